package sequential

import (
	"errors"
	"math"

	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// ThoughtInput checks the call and returns the thought to store. The caller sets its session.
func (c Call) ThoughtInput(limits models.Limits) (models.AddThoughtInput, error) {
	check := limits.Check()
	check.Thought("thought", &c.Thought)
	if tooLong, ok := errors.AsType[*models.Error](check.Err()); ok {
		tooLong.Message += ". It was not stored: send it as several shorter thoughts"
	}
	check.Name("branchId", &c.BranchID)
	metadata, err := models.EncodeJSON(c)
	check.Fail(err)
	return models.AddThoughtInput{
		Content: c.Thought, Metadata: &metadata, EstimatedTotalThoughts: new(min(max(c.TotalThoughts, 1), math.MaxInt32)),
	}, check.Err()
}

// Revises returns the thought that the call revises, by the caller's own number. It returns nil if the call
// names no thought, or names one but says that it is not a revision.
func (c Call) Revises() *thinking.AuthorNumber {
	if c.RevisesThought == 0 || c.IsRevision != nil && !*c.IsRevision {
		return nil
	}
	return &thinking.AuthorNumber{Number: c.RevisesThought, BranchID: c.BranchID}
}

// NewBranch returns the id of the branch that the call starts, or "". As in the reference server, a call
// starts a branch only if it gives both the id and the thought to branch from.
func (c Call) NewBranch() models.Text {
	if c.BranchFromThought == 0 {
		return ""
	}
	return c.BranchID
}
