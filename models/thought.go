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
	Metadata             JSON
	CreatedAt            time.Time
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
	thought := &Thought{
		Owned: Owned{ID: NewID(in.ID), UserID: user}, SessionID: in.SessionID, Content: in.Content,
		IsRevision: revises != nil, RevisesThoughtNumber: revises, Metadata: check.Metadata(in.Metadata),
	}
	return thought, check.Err()
}
