package thinking

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// AddLocked adds a thought, as part of a larger change, to a session whose lock
// the transaction holds. The thought's event is written at once, ahead of those
// that the transaction has recorded, so the session must have been committed before.
func (s *Store) AddLocked(ctx context.Context, tx *events.Tx, session *models.ThinkingSession, input models.AddThoughtInput, revises *int) error {
	thought, err := input.NewThought(session.UserID, revises, s.Limits)
	switch limit := s.Limits.ThoughtsPerSession; {
	case err != nil:
		return err
	case session.Status != models.SessionActive:
		return session.ErrClosed()
	case session.ThoughtCount >= limit:
		return models.LimitExceeded(limit, "the session has reached its limit of %d thoughts", limit)
	}
	adding := &newThought{Thought: thought, estimate: input.EstimatedTotalThoughts}
	if err := s.insertThoughts(ctx, tx, []*newThought{adding}, true); err != nil {
		return err
	}
	if !adding.added() {
		return errNothingToRevise(thought, session)
	}
	session.ThoughtCount, session.LastActivityAt = thought.ThoughtNumber, thought.CreatedAt
	return nil
}

// CompleteLocked completes an active session whose lock the transaction holds.
func (s *Store) CompleteLocked(ctx context.Context, tx *events.Tx, session *models.ThinkingSession, answer models.Text) error {
	end := ending{Status: models.SessionCompleted, Answer: &answer}
	check := s.Limits.Check()
	if end.check(check); check.Err() != nil {
		return check.Err()
	}
	return s.closeLocked(ctx, tx, []*models.ThinkingSession{session}, end)
}
