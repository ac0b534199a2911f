package thinking

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// AuthorNumbers names earlier thoughts by the numbers that their author gave them, which a thought's metadata holds
// as `thoughtNumber`. Such numbers may repeat, skip or start again, so they can differ from the stored ones. Zero
// names no thought.
type AuthorNumbers struct{ Revises, BranchesFrom int }

// AddAuthorNumberedThought is AddThought for a thought that refers to others by their AuthorNumbers.
func (s *Store) AddAuthorNumberedThought(ctx context.Context, scope access.Scope, input models.AddThoughtInput, numbers AuthorNumbers) (*models.Thought, error) {
	revises, err := numbers.resolve(ctx, s.db.Reads, scope, &input)
	if err != nil {
		return nil, err
	}
	return s.addThought(ctx, scope, input, revises)
}

// resolve sets the thought's origin, and returns the stored number of the thought that it revises. A model's
// mistake must not lose its thought, so a number that the session lacks counts as none.
func (n AuthorNumbers) resolve(ctx context.Context, db bun.IDB, scope access.Scope, input *models.AddThoughtInput) (revises *int, err error) {
	if input.Branch != nil {
		if input.BranchFromThoughtNumber, err = findByAuthorNumber(ctx, db, scope, *input, n.BranchesFrom, ""); err != nil {
			return nil, err
		}
	}
	return findByAuthorNumber(ctx, db, scope, *input, n.Revises, models.Deref(input.Branch))
}

// findByAuthorNumber returns the stored number of a thought before the new one, or nil. Branches reuse numbers, so
// it prefers the given branch, then the main line, then the latest thought. A thought without an author's number is
// matched by its stored number.
func findByAuthorNumber(ctx context.Context, db bun.IDB, scope access.Scope, input models.AddThoughtInput, number int, branch models.Text) (_ *int, err error) {
	if number == 0 {
		return nil, nil
	}
	defer failure.Wrap(&err, "find a thought by its author's number")
	// A retry must see only the thoughts that the first try saw, or it would count as a different request.
	firstTry := postgres.Select[models.Thought](db, scope).Column("thought_number").Where("id = ?", models.Deref(input.ID))
	return postgres.First[int](ctx, postgres.Select[models.Thought](db, scope).Column("thought_number").
		Where("session_id = ? AND thought_number < ALL (?)", input.SessionID, firstTry).
		Where("coalesce(metadata -> 'thoughtNumber', to_jsonb(thought_number)) = to_jsonb(?::bigint)", number).
		OrderExpr("coalesce(branch, '') = ? DESC, branch IS NULL DESC, thought_number DESC", branch).
		Limit(1))
}
