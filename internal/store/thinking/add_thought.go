package thinking

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// AddThought gives an active session its next thought. A closed session is
// INVALID_STATE, and a full one LIMIT_EXCEEDED.
func (s *Store) AddThought(ctx context.Context, user uuid.UUID, input models.AddThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, user, input, nil)
}

// ReviseThought is AddThought for a thought that revises an earlier one, which must exist.
func (s *Store) ReviseThought(ctx context.Context, user uuid.UUID, input models.ReviseThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, user, input.AddThoughtInput, &input.RevisesThoughtNumber)
}

func (s *Store) addThought(ctx context.Context, user uuid.UUID, input models.AddThoughtInput, revises *int) (*models.Thought, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.Thought]{
		User: user, Name: "addThought", Input: []any{input, revises}, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Thought, error) {
			thought, err := input.NewThought(user, revises, s.Limits)
			if err != nil {
				return nil, err
			}
			if err := s.Storage.Admit(ctx, user); err != nil {
				return nil, err
			}
			return thought, s.insertThought(ctx, &newThought{thought, input.EstimatedTotalThoughts, hash})
		},
		Recall: func(made postgres.Identity) (*models.Thought, error) { return s.Thought(ctx, user, made.ID) },
	})
}

// insertThought tries the cheap way first. On its own, a thought can wait for its session and be told what it broke.
func (s *Store) insertThought(ctx context.Context, thought *newThought) error {
	if added, err := s.insertWithOthers(ctx, thought); added || err != nil {
		return err
	}
	for {
		if err := s.insertThoughts(ctx, s.DB.Writes, []*newThought{thought}, true); err != nil {
			return err
		}
		if thought.added() {
			s.Feed.Written()
			return nil
		}
		if err := s.whyRefused(ctx, thought.Thought); err != nil {
			return err
		}
	}
}

// whyRefused names the rule that the thought breaks. It is nil where the session
// or the revised thought has appeared since, so that another try will do.
func (s *Store) whyRefused(ctx context.Context, thought *models.Thought) error {
	session, err := s.Session(ctx, thought.UserID, thought.SessionID)
	switch limit := s.Limits.ThoughtsPerSession; {
	case err != nil:
		return err
	case session.Status != models.SessionActive:
		return session.ErrClosed()
	case session.ThoughtCount < models.Deref(thought.RevisesThoughtNumber):
		return errNothingToRevise(thought, session)
	case session.ThoughtCount >= limit:
		return models.LimitExceeded(limit, "the session has reached its limit of %d thoughts", limit)
	default:
		return nil
	}
}

func errNothingToRevise(thought *models.Thought, session *models.ThinkingSession) error {
	return models.BadInput("revisesThoughtNumber", "there is no thought number %d to revise; the session has %d",
		models.Deref(thought.RevisesThoughtNumber), session.ThoughtCount)
}
