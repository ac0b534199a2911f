package sequential

import (
	"context"
	"math"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// Record adds the call's thought to the session, which stays open. An id makes
// it safe to retry. It fails as Store.AddThought does, but never for the
// caller's numbering: a revision of an unknown thought is stored as a plain one.
func Record(ctx context.Context, store *thinking.Store, user, session uuid.UUID, id *uuid.UUID, call Call) (*models.Thought, error) {
	input, revises, err := call.Input(ctx, store.DB.Reads, store.Limits, user, session, id)
	switch {
	case err != nil:
		return nil, err
	case revises == nil:
		return store.AddThought(ctx, user, input)
	default:
		return store.ReviseThought(ctx, user, models.ReviseThoughtInput{AddThoughtInput: input, RevisesThoughtNumber: *revises})
	}
}

// Input is the thought that Record adds, and the stored number of the one that it revises.
func (c Call) Input(ctx context.Context, db bun.IDB, limits models.Limits, user, session uuid.UUID, id *uuid.UUID) (input models.AddThoughtInput, revises *int, err error) {
	if length, limit := c.Thought.Length(), limits.ThoughtChars; length > limit {
		return input, nil, models.LimitExceeded(limit,
			"thought has %d characters; the limit is %d. It was not stored: send it as several shorter thoughts", length, limit).With("field", "thought")
	}
	check := limits.Check()
	check.Name("branchId", &c.BranchID)
	metadata, err := models.EncodeJSON(c)
	if check.Fail(err); check.Err() != nil {
		return input, nil, check.Err()
	}
	input = models.AddThoughtInput{
		ID: id, SessionID: session, Content: c.Thought, Metadata: &metadata,
		EstimatedTotalThoughts: new(min(max(c.TotalThoughts, 1), math.MaxInt32)),
	}
	if c.revises() {
		revises, err = c.revisedNumber(ctx, db, user, session, id)
	}
	return input, revises, err
}

// revisedNumber finds the thought that the caller means. Branches reuse numbers,
// so it prefers the caller's branch, then the main line, then the latest. A
// thought that did not come through this tool goes by its stored number.
func (c Call) revisedNumber(ctx context.Context, db bun.IDB, user, session uuid.UUID, id *uuid.UUID) (*int, error) {
	return postgres.First[int](ctx, postgres.Owned[models.Thought](db, user).Column("thought_number").
		Where("session_id = ?", session).
		Where("coalesce(metadata -> 'thoughtNumber', to_jsonb(thought_number)) = to_jsonb(?::bigint)", c.RevisesThought).
		// A retry must see only what the first try saw, or it would be a different request.
		Where("thought_number < ALL (SELECT thought_number FROM thoughts WHERE id = ? AND user_id = ?)", models.Deref(id), user).
		OrderExpr("coalesce(metadata ->> 'branchId', '') = ? DESC, metadata -> 'branchId' IS NULL DESC, thought_number DESC", c.BranchID).
		Limit(1))
}
