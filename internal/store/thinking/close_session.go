package thinking

import (
	"bytes"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// ending is how a session closes: completed with an answer, or abandoned, perhaps with a reason. Its JSON form
// is hashed and stored, so it must stay the same across releases.
type ending struct {
	Status models.SessionStatus `json:"status"`
	Answer *models.Text         `json:"answer,omitzero"`
	Reason *models.Text         `json:"reason,omitzero"`
	// truncated says that the answer or the reason is only the start of a reply's.
	truncated bool
}

// truncatedMetadata marks a session whose answer or reason was cut short by the quota.
const truncatedMetadata models.JSON = `{"truncated_by_quota":true}`

func (e ending) hash() ([]byte, error) { return postgres.RequestHash("closeSession", e) }

func (e ending) check(limits models.Limits) error {
	check := limits.Check()
	check.NotEmpty("finalAnswer", e.Answer)
	check.Prose("finalAnswer", e.Answer)
	check.Thought("reason", e.Reason)
	return check.Err()
}

// CompleteSession closes an active session with its answer. A closed session is INVALID_STATE, unless this call
// repeats the one that closed it.
func (s *Store) CompleteSession(ctx context.Context, scope access.Scope, id uuid.UUID, answer models.Text) (*models.ThinkingSession, error) {
	return s.closeSession(ctx, scope, id, ending{Status: models.SessionCompleted, Answer: &answer})
}

// AbandonSession closes an active session without an answer. It fails as CompleteSession does.
func (s *Store) AbandonSession(ctx context.Context, scope access.Scope, id uuid.UUID, reason *models.Text) (*models.ThinkingSession, error) {
	return s.closeSession(ctx, scope, id, ending{Status: models.SessionAbandoned, Reason: reason})
}

func (s *Store) closeSession(ctx context.Context, scope access.Scope, id uuid.UUID, end ending) (_ *models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "close a session")
	if err := end.check(s.limits); err != nil {
		return nil, err
	}
	hash, err := end.hash()
	if err != nil {
		return nil, err
	}
	var session *models.ThinkingSession
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		session, err = postgres.Get[models.ThinkingSession](ctx, tx, scope, id, postgres.LockForUpdate)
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

// CompleteJob completes every active session of the job, and returns those sessions.
func (s *Store) CompleteJob(ctx context.Context, scope access.Scope, jobID, answer models.Text) (_ []*models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "complete a job's sessions")
	end := ending{Status: models.SessionCompleted, Answer: &answer}
	check := s.limits.Check()
	check.Key("jobId", &jobID)
	if check.Fail(end.check(s.limits)); check.Err() != nil {
		return nil, check.Err()
	}
	var sessions []*models.ThinkingSession
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if sessions, err = lockActive(ctx, postgres.Select[models.ThinkingSession](tx, scope).Where("job_key = ?", models.JobKey(&jobID))); err != nil {
			return err
		}
		if err := s.quota.Expect(ctx, scope, len(sessions)*len(answer), quota.Update); err != nil && len(sessions) > 0 {
			return err
		}
		return s.closeLocked(ctx, tx, sessions, end)
	})
	return sessions, err
}

// CloseAttached closes the active sessions that are attached to a version which has just ended. If the version
// is complete, its text becomes their answer. Otherwise they are abandoned with the reason. If the quota has no
// room for a copy in each session, they get its start. The transaction must hold the lock of the version's
// conversation.
func (s *Store) CloseAttached(ctx context.Context, tx *events.Tx, scope access.Scope, version *models.MessageVersion, reason models.Text) (err error) {
	defer failure.Wrap(&err, "close a version's sessions")
	sessions, err := lockActive(ctx, postgres.Select[models.ThinkingSession](tx, scope).Where("version_id = ?", version.ID))
	if err != nil {
		return err
	}
	text := reason
	end := ending{Status: models.SessionAbandoned, Reason: &text}
	if version.Status == models.VersionComplete {
		text, end = version.Content(), ending{Status: models.SessionCompleted, Answer: &text}
	}
	allowed, err := tx.AdmitEnding(ctx, scope, len(sessions)*len(text))
	if err != nil {
		return err
	}
	if end.truncated = allowed < len(sessions)*len(text); end.truncated {
		text = models.Text(strings.ToValidUTF8(string(text[:allowed/len(sessions)]), ""))
	}
	return s.closeLocked(ctx, tx, sessions, end)
}

func lockActive(ctx context.Context, query *bun.SelectQuery) ([]*models.ThinkingSession, error) {
	return postgres.All[*models.ThinkingSession](ctx, query.Where("status = ?", models.SessionActive).Order("id").For(string(postgres.LockForUpdate)))
}

// closeLocked closes active sessions. The transaction must hold their locks.
func (s *Store) closeLocked(ctx context.Context, tx *events.Tx, sessions []*models.ThinkingSession, end ending) error {
	if len(sessions) == 0 {
		return nil
	}
	hash, err := end.hash()
	if err != nil {
		return err
	}
	added := models.EmptyObject
	if end.truncated {
		added = truncatedMetadata
	}
	if end.Reason != nil {
		if added, err = added.WithText(models.AbandonReasonKey, *end.Reason); err != nil {
			return err
		}
	}
	// The metadata is merged here, because SQL would not keep the order of its keys.
	rows := make([]bun.TupleValues, len(sessions))
	for i, session := range sessions {
		var changed *models.JSON
		if added != models.EmptyObject {
			session.Metadata = session.Metadata.Patch(added)
			changed = &session.Metadata
		}
		rows[i] = bun.Tuple([]any{session.ID, changed})
	}
	closedAt, err := postgres.All[time.Time](ctx, tx.NewRaw(`
		UPDATE thinking_sessions AS session SET status = ?, final_answer = ?, metadata = coalesce(closed.metadata::jsonb, session.metadata),
			closing_hash = ?, completed_at = statement_timestamp(), last_activity_at = statement_timestamp()
		FROM (VALUES ?) AS closed (id, metadata) WHERE session.id = closed.id::uuid RETURNING completed_at`,
		end.Status, end.Answer, hash, bun.List(rows)))
	if err != nil {
		return err
	}
	for _, session := range sessions {
		session.Status, session.FinalAnswer, session.CompletedAt, session.LastActivityAt = end.Status, end.Answer, &closedAt[0], closedAt[0]
		tx.Record(session.Event(models.EventSessionClosed))
	}
	if s.onClose == nil {
		return nil
	}
	return s.onClose(ctx, tx, sessions)
}
