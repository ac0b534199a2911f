package thinking

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// AuthorNumber names a thought by the number that its author gave it, which the thought's metadata holds as
// `thoughtNumber`. Such numbers may repeat, skip or start again, so they can differ from the stored ones.
type AuthorNumber struct {
	Number int
	// BranchID is the branch that the author is on now. It is empty for the main line.
	BranchID models.Text
}

// AddAuthorNumberedThought is AddThought for a thought that may revise another by its AuthorNumber.
// If the session has no such thought, the new one is stored as a plain thought.
func (s *Store) AddAuthorNumberedThought(ctx context.Context, scope access.Scope, input models.AddThoughtInput, revises *AuthorNumber) (*models.Thought, error) {
	number, err := findByAuthorNumber(ctx, s.db.Reads, scope, input, revises)
	if err != nil {
		return nil, err
	}
	return s.addThought(ctx, scope, input, number)
}

// findByAuthorNumber returns the stored number of the thought that the new thought revises, or nil.
// Branches reuse numbers, so it prefers the author's branch, then the main line, then the latest thought.
// A thought without an author's number is matched by its stored number.
func findByAuthorNumber(ctx context.Context, db bun.IDB, scope access.Scope, input models.AddThoughtInput, wanted *AuthorNumber) (_ *int, err error) {
	if wanted == nil {
		return nil, nil
	}
	defer failure.Wrap(&err, "find the revised thought")
	// A retry must see only the thoughts that the first try saw, or it would count as a different request.
	firstTry := postgres.Select[models.Thought](db, scope).Column("thought_number").Where("id = ?", models.Deref(input.ID))
	return postgres.First[int](ctx, postgres.Select[models.Thought](db, scope).Column("thought_number").
		Where("session_id = ? AND thought_number < ALL (?)", input.SessionID, firstTry).
		Where("coalesce(metadata -> 'thoughtNumber', to_jsonb(thought_number)) = to_jsonb(?::bigint)", wanted.Number).
		OrderExpr("coalesce(metadata ->> 'branchId', '') = ? DESC, metadata -> 'branchId' IS NULL DESC, thought_number DESC", wanted.BranchID).
		Limit(1))
}
