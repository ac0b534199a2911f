package thinking

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// AddThought adds the next thought to an active session. A closed session is INVALID_STATE, and a full one
// is LIMIT_EXCEEDED.
func (s *Store) AddThought(ctx context.Context, scope access.Scope, input models.AddThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, scope, input, nil)
}

// ReviseThought is AddThought for a thought that revises an earlier one, which must exist.
func (s *Store) ReviseThought(ctx context.Context, scope access.Scope, input models.ReviseThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, scope, input.AddThoughtInput, &input.RevisesThoughtNumber)
}

func (s *Store) addThought(ctx context.Context, scope access.Scope, input models.AddThoughtInput, revises *int) (_ *models.Thought, err error) {
	defer failure.Wrap(&err, "add a thought")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.Thought]{
		Scope: scope, Name: "addThought", Input: []any{input, revises}, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Thought, error) {
			thought, err := s.newThought(scope, input, revises, hash)
			if err != nil {
				return nil, err
			}
			if _, err := checkOrigins(ctx, s.db.Reads, scope, input.SessionID, []*pendingThought{thought}); err != nil {
				return nil, err
			}
			bytes := s.storedBytes(thought.Thought)
			return thought.Thought, s.quota.Spend(ctx, scope, bytes, func() error {
				// Sharing a commit is cheaper, but only a thought that goes alone can wait for its session's lock.
				if grouped, err := s.additions.Commit(ctx, scope, thought, bytes); err != nil {
					return err
				} else if grouped && thought.outcome.Refusal != refusedUnavailable {
					return s.refusalError(thought)
				}
				defer s.feed.WakeSequencer()
				return s.insertAlone(ctx, s.db.Writes, scope, thought)
			})
		},
		LoadExisting: func(existing postgres.Object) (*models.Thought, error) { return s.Thought(ctx, scope, existing.ID) },
	})
}

// storedBytes measures the metadata as Postgres stores it, with its numbers written out.
func (s *Store) storedBytes(thought *models.Thought) int {
	return quota.RowBytes + len(thought.Content) + s.limits.Check().JSON("metadata", &thought.Metadata)
}

func (s *Store) commitThoughts(ctx context.Context, group []*pendingThought) error {
	defer s.feed.WakeSequencer()
	return s.insertThoughts(ctx, s.db.Writes, group, false)
}

// insertAlone waits for the session's lock, and inserts the thought or returns why it was refused.
func (s *Store) insertAlone(ctx context.Context, db bun.IDB, scope access.Scope, thought *pendingThought) error {
	turn, err := fair.TakeAt(ctx, fair.Locks, thought.SessionID)
	if err != nil {
		return err
	}
	defer turn.Release()
	if err := s.insertThoughts(ctx, db, []*pendingThought{thought}, true); err != nil {
		return err
	}
	if thought.outcome.Refusal == refusedUnavailable {
		return postgres.ExplainMissing(ctx, db, scope, models.KindSession, thought.SessionID)
	}
	return s.refusalError(thought)
}
