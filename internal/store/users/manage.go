package users

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// requireAdmin returns FORBIDDEN unless the scope may change users and keys.
func requireAdmin(scope access.Scope) error {
	return cmp.Or(scope.RequireWrite(), scope.RequireRole(models.UserAdmin))
}

// change locks a user, runs fn, and has every replica forget what it knew of the user.
func (s *Store) change(ctx context.Context, id uuid.UUID, fn func(context.Context, bun.Tx, *models.User) error) error {
	// After a lost connection the change may have been committed.
	defer s.Forget(id)
	return s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		user, err := s.first(ctx, selectUsers(tx).Where("id = ?", id).For(string(postgres.LockForUpdate)))
		if user == nil {
			return cmp.Or[error](err, models.NotFound(models.KindUser, id))
		}
		if err := fn(ctx, tx, user); err != nil {
			return err
		}
		return announce(ctx, tx, id)
	})
}

func errNamedAdmin() error {
	return models.Errorf(models.CodeForbidden, "the user is named in --admins, and cannot be demoted, disabled or erased")
}

// Update changes a user's role, or disables or enables the user. Raising the role revokes the keys that others made.
func (s *Store) Update(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateUserInput) (_ *models.User, err error) {
	defer failure.Wrap(&err, "update a user")
	if err := requireAdmin(scope); err != nil {
		return nil, err
	}
	if err := s.change(ctx, id, func(ctx context.Context, tx bun.Tx, user *models.User) error {
		role := cmp.Or(models.Deref(input.Role), user.Role)
		if s.admins[user.Subject] && (role != models.UserAdmin || models.Deref(input.Disabled)) {
			return errNamedAdmin()
		}
		if !user.Role.Includes(role) {
			if _, err := tx.ExecContext(ctx, "DELETE FROM api_keys WHERE user_id = ?0 AND created_by IS DISTINCT FROM ?0", id); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, "UPDATE users SET role = coalesce(?, role), disabled = coalesce(?, disabled) WHERE id = ?", input.Role, input.Disabled, id)
		return err
	}); err != nil {
		return nil, err
	}
	return s.Require(ctx, id)
}

// RevokeTokens refuses the JWTs that have been issued for the user until now.
func (s *Store) RevokeTokens(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.User, err error) {
	defer failure.Wrap(&err, "revoke a user's tokens")
	if err := requireAdmin(scope); err != nil {
		return nil, err
	}
	if err := s.change(ctx, id, func(ctx context.Context, tx bun.Tx, _ *models.User) error {
		_, err := tx.ExecContext(ctx, "UPDATE users SET tokens_revoked_at = greatest(tokens_revoked_at, clock_timestamp()) WHERE id = ?", id)
		return err
	}); err != nil {
		return nil, err
	}
	return s.Require(ctx, id)
}

// EnsureAsAdmin is Ensure at an administrator's request.
func (s *Store) EnsureAsAdmin(ctx context.Context, scope access.Scope, subject models.Text) (*models.User, error) {
	if err := cmp.Or(requireAdmin(scope), models.CheckSubject("subject", subject)); err != nil {
		return nil, err
	}
	// The cache may still hold a user whom another replica has just erased.
	s.cache.users.Remove(subject)
	return s.Ensure(ctx, subject)
}
