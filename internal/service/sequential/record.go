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
	input := models.AddThoughtInput{
		Content: c.Thought, Metadata: &metadata, EstimatedTotalThoughts: new(min(max(c.TotalThoughts, 1), math.MaxInt32)),
	}
	if !c.BranchID.IsBlank() {
		input.Branch = &c.BranchID
	}
	return input, check.Err()
}

// Numbers returns the thoughts that the call refers to. It revises none if it says that it is not a revision.
func (c Call) Numbers() thinking.AuthorNumbers {
	numbers := thinking.AuthorNumbers{Revises: c.RevisesThought, BranchesFrom: c.BranchFromThought}
	if c.IsRevision != nil && !*c.IsRevision {
		numbers.Revises = 0
	}
	return numbers
}

// NewBranch returns the id that the call adds to the answer's list of branches, or "". As in the reference server,
// it adds one only if it gives both the id and the thought to branch from.
func (c Call) NewBranch() models.Text {
	if c.BranchFromThought == 0 {
		return ""
	}
	return c.BranchID
}
