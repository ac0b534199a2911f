package thinking

import (
	"bytes"
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// ending is how a session closes: with an answer, or abandoned with perhaps a reason.
type ending struct {
	Status models.SessionStatus `json:"status"`
	Answer *models.Text         `json:"answer,omitzero"`
	Reason *models.Text         `json:"reason,omitzero"`
}

func (e ending) hash() ([]byte, error) { return postgres.RequestHash("closeSession", e) }

func (e ending) check(check *models.Checker) {
	check.NotEmpty("finalAnswer", e.Answer)
	check.Prose("finalAnswer", e.Answer)
	check.Thought("reason", e.Reason)
}

// CompleteSession closes an active session with its answer. A closed one is
// INVALID_STATE, unless this very call closed it.
func (s *Store) CompleteSession(ctx context.Context, user, id uuid.UUID, answer models.Text) (*models.ThinkingSession, error) {
	return s.closeSession(ctx, user, id, ending{Status: models.SessionCompleted, Answer: &answer})
}

// AbandonSession is CompleteSession for giving up.
func (s *Store) AbandonSession(ctx context.Context, user, id uuid.UUID, reason *models.Text) (*models.ThinkingSession, error) {
	return s.closeSession(ctx, user, id, ending{Status: models.SessionAbandoned, Reason: reason})
}

func (s *Store) closeSession(ctx context.Context, user, id uuid.UUID, end ending) (*models.ThinkingSession, error) {
	check := s.Limits.Check()
	end.check(check)
	hash, err := end.hash()
	if check.Fail(err); check.Err() != nil {
		return nil, check.Err()
	}
	var session *models.ThinkingSession
	err = s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		session, err = postgres.Get[models.ThinkingSession](ctx, tx, user, id, postgres.ToChange)
		switch {
		case err != nil:
			return err
		case session.Status == models.SessionActive:
			return s.closeLocked(ctx, tx, []*models.ThinkingSession{session}, end)
		case bytes.Equal(session.ClosingHash, hash):
			return nil
		default:
			return session.ErrClosed()
		}
	})
	return session, err
}

// CompleteJob completes every active session of the job, and returns those.
func (s *Store) CompleteJob(ctx context.Context, user uuid.UUID, jobID, answer models.Text) ([]*models.ThinkingSession, error) {
	end := ending{Status: models.SessionCompleted, Answer: &answer}
	check := s.Limits.Check()
	check.Key("jobId", &jobID)
	if end.check(check); check.Err() != nil {
		return nil, check.Err()
	}
	var sessions []*models.ThinkingSession
	err := s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		sessions, err = s.closeActive(ctx, tx, postgres.Owned[models.ThinkingSession](tx, user).Where("job_key = ?", models.JobKey(&jobID)), end)
		return err
	})
	return sessions, err
}

// CloseBehind closes the active sessions behind a version that has just ended:
// with its content if it is complete, and otherwise with the reason. The caller
// holds the lock of its conversation.
func (s *Store) CloseBehind(ctx context.Context, tx *events.Tx, version *models.MessageVersion, reason models.Text) error {
	end := ending{Status: models.SessionAbandoned, Reason: &reason}
	if version.Status == models.VersionComplete {
		end = ending{Status: models.SessionCompleted, Answer: new(version.Content())}
	}
	_, err := s.closeActive(ctx, tx, postgres.Owned[models.ThinkingSession](tx, version.UserID).Where("version_id = ?", version.ID), end)
	return err
}

func (s *Store) closeActive(ctx context.Context, tx *events.Tx, among *bun.SelectQuery, end ending) ([]*models.ThinkingSession, error) {
	sessions, err := postgres.All[*models.ThinkingSession](ctx,
		among.Where("status = ?", models.SessionActive).Order("id").For(string(postgres.ToChange)))
	if err != nil {
		return nil, err
	}
	return sessions, s.closeLocked(ctx, tx, sessions, end)
}

// closeLocked closes active sessions whose locks the transaction holds.
func (s *Store) closeLocked(ctx context.Context, tx *events.Tx, sessions []*models.ThinkingSession, end ending) error {
	if len(sessions) == 0 {
		return nil
	}
	hash, err := end.hash()
	if err != nil {
		return err
	}
	added := models.EmptyObject
	if end.Reason != nil {
		if added, err = added.WithText(models.AbandonReasonKey, *end.Reason); err != nil {
			return err
		}
	}
	closed, err := postgres.Indexed(ctx, tx.NewRaw(`
		UPDATE thinking_sessions SET status = ?, final_answer = ?, metadata = metadata || ?::jsonb, closing_hash = ?,
			completed_at = statement_timestamp(), last_activity_at = statement_timestamp()
		WHERE id = ANY (?) RETURNING id, metadata, completed_at`,
		end.Status, end.Answer, added, hash, postgres.IDs(postgres.Keys(sessions))), (*models.ThinkingSession).Key)
	if err != nil {
		return err
	}
	for _, session := range sessions {
		now := closed[session.ID]
		session.Status, session.FinalAnswer, session.Metadata = end.Status, end.Answer, now.Metadata
		session.CompletedAt, session.LastActivityAt = now.CompletedAt, *now.CompletedAt
		tx.Record(session.Event(models.EventSessionClosed))
	}
	if s.Closing == nil {
		return nil
	}
	return s.Closing(ctx, tx, sessions)
}
