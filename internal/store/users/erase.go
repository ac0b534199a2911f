package users

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Disable is the first step of an erasure. It reports false if the user is gone already. The next step needs a
// stronger lock, which the user's own writes could otherwise keep from it for ever.
func (s *Store) Disable(ctx context.Context, scope access.Scope, id uuid.UUID) (exists bool, err error) {
	_, err = s.Update(ctx, scope, id, models.UpdateUserInput{Disabled: new(true)})
	if models.CodeOf(err) == models.CodeNotFound {
		return false, s.requireUnknown(ctx, models.KindUser, id)
	}
	return err == nil, err
}

const beginErasureSQL = `
UPDATE users SET subject = NULL WHERE id = ?0;
DELETE FROM api_keys WHERE user_id = ?0;
INSERT INTO erasures (user_id) VALUES (?0);
INSERT INTO erased_subjects VALUES (subject_digest(?1), clock_timestamp()) ON CONFLICT (digest) DO UPDATE SET erased_at = excluded.erased_at`

// BeginErasure removes the user's subject and keys, and hides their data. It reports false if another call has done
// so. The caller must have called Disable, and must call Forget after the commit.
func BeginErasure(ctx context.Context, tx bun.IDB, id uuid.UUID) (begun bool, err error) {
	defer failure.Wrap(&err, "begin an erasure")
	user, err := postgres.First[models.User](ctx, selectUsers(tx).Where("id = ?", id).For(string(postgres.LockForDelete)))
	if user == nil {
		return false, err
	}
	if err := lockSubject(ctx, tx, user.Subject); err != nil {
		return false, err
	}
	if _, err := tx.ExecContext(ctx, beginErasureSQL, id, user.Subject); err != nil {
		return false, err
	}
	return true, announce(ctx, tx, id)
}

// Erasing lists the users whose erasure has begun and not ended, oldest first.
func (s *Store) Erasing(ctx context.Context) (_ []uuid.UUID, err error) {
	defer failure.Wrap(&err, "list the erasures")
	return postgres.All[uuid.UUID](ctx, s.db.Writes.NewRaw("SELECT user_id FROM erasures ORDER BY started_at"))
}

// Remove deletes the row of a user who is being erased. It reports false while anything still refers to the row.
// Once it has succeeded, the foreign keys refuse every late write.
func (s *Store) Remove(ctx context.Context, id uuid.UUID) (gone bool, err error) {
	defer failure.Wrap(&err, "delete a user")
	if _, err = s.db.Writes.ExecContext(ctx, "DELETE FROM users WHERE id = ? AND subject IS NULL", id); postgres.ViolatesAnyKey(err) {
		return false, nil
	}
	return err == nil, err
}

// EndErasure notes that nothing of the user is left.
func (s *Store) EndErasure(ctx context.Context, id uuid.UUID) (err error) {
	defer failure.Wrap(&err, "end an erasure")
	_, err = s.db.Writes.ExecContext(ctx, "DELETE FROM erasures WHERE user_id = ?", id)
	return err
}
