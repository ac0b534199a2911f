// Package erasure removes a user and all that they stored. The request hides the user, and a recurring job then
// deletes their data in batches. Every step can be repeated, so the job goes on after a crash.
package erasure

import (
	"context"
	"errors"
	"log/slog"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/search"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

// Service holds everything that keeps a user's data.
type Service struct {
	DB       *postgres.DB
	Users    *users.Store
	Feed     *events.Feed
	Thinking *thinking.Store
	Chat     *chat.Store
	Files    *files.Store
	Usage    *usage.Ledger
	Quota    *quota.Meter
	Search   *search.Service
	Logger   *slog.Logger
}

// DeleteUser refuses the user's credentials and hides their data. It succeeds for a user who is gone already.
func (s *Service) DeleteUser(ctx context.Context, scope access.Scope, id uuid.UUID) (err error) {
	defer failure.Wrap(&err, "erase a user")
	if exists, err := s.Users.Disable(ctx, scope, id); !exists {
		return err
	}
	defer s.Users.Forget(id)
	return s.Feed.WriteForManyUsers(ctx, func(ctx context.Context, tx *events.Tx) error {
		if err := jobs.RemoveOf(ctx, tx, access.OnBehalfOf(id)); err != nil {
			return err
		}
		begun, err := users.BeginErasure(ctx, tx, id)
		if begun {
			tx.Record(&models.Event{Kind: models.EventUserDeleted, UserID: id})
		}
		return err
	})
}

// Batch does one batch of each erasure that has begun, and reports whether more may be left.
func (s *Service) Batch(ctx context.Context) (more bool, err error) {
	erasing, err := s.Users.Erasing(ctx)
	for _, user := range erasing {
		moreOfUser, failed := s.eraseSome(ctx, access.OnBehalfOf(user))
		more, err = more || moreOfUser, errors.Join(err, failed)
	}
	return more, err
}

// A step removes one batch of a user's data, and reports whether more may be left.
type step func(context.Context, access.Scope) (more bool, err error)

func runUntilMore(ctx context.Context, user access.Scope, steps ...step) (more bool, err error) {
	for _, step := range steps {
		if more, err := step(ctx, user); more || err != nil {
			return more, err
		}
	}
	return false, nil
}

func (s *Service) eraseSome(ctx context.Context, user access.Scope) (more bool, err error) {
	if more, err = runUntilMore(ctx, user, s.Thinking.Erase, s.Chat.Erase, s.Files.Erase, s.Usage.Erase); postgres.ViolatesAnyKey(err) {
		// A write that was in flight has added something, which the next run finds.
		return false, nil
	} else if more || err != nil {
		return more, err
	}
	gone, err := s.Users.Remove(ctx, user.Owner())
	if err != nil {
		return false, err
	}
	// No foreign key guards what follows. It is final only if it is removed after the user's row.
	if more, err := runUntilMore(ctx, user, s.Feed.Erase, s.eraseIndex, s.Quota.Erase, s.eraseJobs); more || err != nil || !gone {
		return more, err
	}
	s.Logger.InfoContext(ctx, "erased a user", "user", user.Owner())
	return false, s.Users.EndErasure(ctx, user.Owner())
}

func (s *Service) eraseIndex(ctx context.Context, user access.Scope) (more bool, err error) {
	err = s.Feed.BetweenTurns(ctx, s.Search.Indexer(), func(ctx context.Context, tx bun.Tx) (err error) {
		more, err = search.Erase(ctx, tx, user)
		return err
	})
	return more, err
}

func (s *Service) eraseJobs(ctx context.Context, user access.Scope) (more bool, err error) {
	return false, jobs.RemoveOf(ctx, s.DB.Writes, user)
}
