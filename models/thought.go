package models

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Thought is one numbered step of a session. It never changes.
type Thought struct {
	Owned
	SessionID            uuid.UUID
	ThoughtNumber        int
	Content              Text `bun:"thought_content"`
	IsRevision           bool
	RevisesThoughtNumber *int
	// Branch is nil on the main line. BranchFrom counts only on a branch's first thought; see BranchesOf.
	Branch     *Text
	BranchFrom *int
	Confidence *float64
	Metadata   JSON
	CreatedAt  time.Time
}

// ObjectKind implements Node.
func (*Thought) ObjectKind() ObjectKind { return KindThought }

// AfterScanRow charges the row to the context's budget.
func (t *Thought) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, t.Bytes()) }

// Bytes implements Stored.
func (t *Thought) Bytes() int { return len(t.Content) + len(t.Metadata) }

// ThoughtRef identifies a thought by its session and its number.
type ThoughtRef struct {
	SessionID uuid.UUID
	Number    int
}

// Ref returns the thought's own session and number.
func (t *Thought) Ref() ThoughtRef { return ThoughtRef{t.SessionID, t.ThoughtNumber} }

// RevisedRef identifies the thought that this one revises. It is the zero value if there is none.
func (t *Thought) RevisedRef() ThoughtRef {
	if t.RevisesThoughtNumber == nil {
		return ThoughtRef{}
	}
	return ThoughtRef{t.SessionID, *t.RevisesThoughtNumber}
}

// AddThoughtInput describes a session's next thought.
type AddThoughtInput struct {
	ID                     *uuid.UUID `json:"id,omitzero"`
	SessionID              uuid.UUID  `json:"sessionId"`
	Content                Text       `json:"content"`
	EstimatedTotalThoughts *int       `json:"estimatedTotalThoughts,omitzero"`
	Metadata               *JSON      `json:"metadata,omitzero"`

	Branch                  *Text    `json:"branch,omitzero"`
	BranchFromThoughtNumber *int     `json:"branchFromThoughtNumber,omitzero"`
	Confidence              *float64 `json:"confidence,omitzero"`
}

// AddThoughtsInput describes a batch of thoughts.
type AddThoughtsInput struct {
	SessionID uuid.UUID       `json:"sessionId"`
	Thoughts  []*ThoughtInput `json:"thoughts"`
}

// ThoughtInput describes one thought of a batch. The batch supplies its SessionID.
type ThoughtInput struct {
	AddThoughtInput
	RevisesThoughtNumber *int `json:"revisesThoughtNumber,omitzero"`
}

// ReviseThoughtInput describes a next thought that revises an earlier one.
type ReviseThoughtInput struct {
	AddThoughtInput
	RevisesThoughtNumber int `json:"revisesThoughtNumber"`
}

// NewThought validates the input and returns the thought. It gets its number when it is stored.
func (in AddThoughtInput) NewThought(user uuid.UUID, revises *int, limits Limits) (*Thought, error) {
	check := limits.Check()
	check.NotEmpty("content", &in.Content)
	check.Thought("content", &in.Content)
	check.AtLeast("estimatedTotalThoughts", in.EstimatedTotalThoughts, 1)
	check.AtLeast("revisesThoughtNumber", revises, 1)
	check.Key("branch", in.Branch)
	if in.Branch == nil && in.BranchFromThoughtNumber != nil {
		check.Fail(BadInput("branchFromThoughtNumber", "branchFromThoughtNumber needs a branch, which names the line of thought"))
	}
	if confidence := Deref(in.Confidence); !(confidence >= 0 && confidence <= 1) {
		check.Fail(BadInput("confidence", "confidence must be from 0 to 1, not %v", confidence))
	}
	thought := &Thought{
		Owned: Owned{ID: NewID(in.ID), UserID: user}, SessionID: in.SessionID, Content: in.Content,
		IsRevision: revises != nil, RevisesThoughtNumber: revises, Metadata: check.Metadata(in.Metadata),
		Branch: in.Branch, BranchFrom: in.BranchFromThoughtNumber, Confidence: in.Confidence,
	}
	return thought, check.Err()
}
