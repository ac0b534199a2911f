package thinking

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// expiryBatchSize is small because deleting a session also deletes all its thoughts.
const expiryBatchSize = 100

// DeleteSession deletes a session with its thoughts and its descendants. Deleting an unknown id succeeds.
func (s *Store) DeleteSession(ctx context.Context, scope access.Scope, id uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete a session")
	return postgres.IgnoreUnknownID(s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
		deleted, err := deleteSessions(ctx, tx, postgres.Select[models.ThinkingSession](tx, scope).Where("id = ?", id))
		if err == nil && deleted == 0 {
			return postgres.ExplainMissing(ctx, tx, scope, models.KindSession, id)
		}
		return err
	}))
}

// DeleteAttachedToVersions deletes the sessions that are attached to the versions whose ids the query selects.
// The transaction must hold the lock of their conversation.
func DeleteAttachedToVersions(ctx context.Context, tx *events.Tx, scope access.Scope, conversation uuid.UUID, versions *bun.SelectQuery) (err error) {
	defer failure.Wrap(&err, "delete the versions' sessions")
	_, err = deleteSessions(ctx, tx, postgres.Select[models.ThinkingSession](tx, scope).
		Where("conversation_id = ? AND version_id IN (?)", conversation, versions))
	return err
}

// DeleteInConversations deletes the sessions that belong to the conversations. The
// transaction must hold the conversations' locks.
func DeleteInConversations(ctx context.Context, tx *events.Tx, scope access.Scope, conversations []uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete the conversations' sessions")
	_, err = deleteSessions(ctx, tx, postgres.Select[models.ThinkingSession](tx, scope).
		Where("conversation_id = ANY (?)", postgres.IDs(conversations)))
	return err
}

// ExpireAbandoned deletes one batch of any user's sessions that belong to no conversation and were abandoned
// longer ago than the retention. Their children stay, without a parent. It reports whether more may be left.
func (s *Store) ExpireAbandoned(ctx context.Context, retention time.Duration) (more bool, err error) {
	defer failure.Wrap(&err, "expire abandoned sessions")
	err = s.feed.WriteForManyUsers(ctx, func(ctx context.Context, tx *events.Tx) error {
		due := func() *bun.SelectQuery {
			return postgres.Select[models.ThinkingSession](tx, access.Server()).Where("status = ?", models.SessionAbandoned)
		}
		ids := due().Column("id").Where("conversation_id IS NULL AND completed_at < now() - make_interval(secs => ?)", retention.Seconds())
		// A session may join a conversation while the statement waits for its lock.
		expired, err := lockLinks(ctx, due().Where("id = ANY (ARRAY(?)) AND (conversation_id IS NULL) IS TRUE", ids.Limit(expiryBatchSize)), postgres.LockForDelete)
		if more = len(expired) == expiryBatchSize; err != nil || len(expired) == 0 {
			return err
		}
		orphans, err := lockChildren(ctx, tx, expired, postgres.LockForUpdate)
		if err != nil {
			return err
		}
		for _, orphan := range orphans {
			tx.Record(orphan.Event(models.EventSessionUpdated))
		}
		return deleteLocked(ctx, tx, expired)
	})
	return more, err
}

// deleteSessions deletes the sessions with their descendants, and returns their number.
func deleteSessions(ctx context.Context, tx *events.Tx, toDelete *bun.SelectQuery) (int, error) {
	sessions, err := lockLinks(ctx, toDelete, postgres.LockForDelete)
	if err != nil || len(sessions) == 0 {
		return 0, err
	}
	if sessions, err = withDescendants(ctx, tx, sessions, postgres.LockForDelete); err != nil {
		return 0, err
	}
	return len(sessions), deleteLocked(ctx, tx, sessions)
}

func deleteLocked(ctx context.Context, tx *events.Tx, sessions []*models.ThinkingSession) error {
	for _, session := range sessions {
		tx.Record(session.Event(models.EventSessionDeleted))
	}
	_, err := tx.ExecContext(ctx, "DELETE FROM thinking_sessions WHERE id = ANY (?)", postgres.IDs(postgres.Keys(sessions)))
	return err
}
