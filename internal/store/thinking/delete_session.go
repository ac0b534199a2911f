package thinking

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// expiryBatch is small because each session takes up to a full session of thoughts with it.
const expiryBatch = 100

// DeleteSession removes a session and its thoughts.
func (s *Store) DeleteSession(ctx context.Context, user, id uuid.UUID) error {
	return postgres.IgnoreGone(s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
		deleted, err := deleteSessions(ctx, tx, postgres.Owned[models.ThinkingSession](tx, user).Where("id = ?", id))
		if err == nil && deleted == 0 {
			return postgres.Missing(ctx, tx, user, models.KindSession, id)
		}
		return err
	}))
}

// DeleteBehindVersions removes the sessions behind the versions whose ids the
// query selects. The caller holds the lock of their conversation.
func DeleteBehindVersions(ctx context.Context, tx *events.Tx, user, conversation uuid.UUID, versions *bun.SelectQuery) error {
	_, err := deleteSessions(ctx, tx, postgres.Owned[models.ThinkingSession](tx, user).
		Where("conversation_id = ? AND version_id IN (?)", conversation, versions))
	return err
}

// DeleteInConversations removes the sessions behind any message of the
// conversations, whose locks the caller holds.
func DeleteInConversations(ctx context.Context, tx *events.Tx, user uuid.UUID, conversations []uuid.UUID) error {
	_, err := deleteSessions(ctx, tx, postgres.Owned[models.ThinkingSession](tx, user).
		Where("conversation_id = ANY (?)", postgres.IDs(conversations)))
	return err
}

// ExpireAbandoned removes one batch of anyone's sessions that were abandoned
// longer ago than the retention and are behind no message. It reports whether more may be left.
func (s *Store) ExpireAbandoned(ctx context.Context, retention time.Duration) (more bool, err error) {
	var deleted int
	err = s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		sessions := func() *bun.SelectQuery { return tx.NewSelect().Model((*models.ThinkingSession)(nil)) }
		due := sessions().Column("id").Where("status = ? AND version_id IS NULL", models.SessionAbandoned).
			Where("completed_at < now() - make_interval(secs => ?)", retention.Seconds()).Limit(expiryBatch)
		deleted, err = deleteSessions(ctx, tx, sessions().Where("id = ANY (ARRAY(?))", due))
		return err
	})
	return deleted == expiryBatch, err
}

func deleteSessions(ctx context.Context, tx *events.Tx, doomed *bun.SelectQuery) (int, error) {
	sessions, err := postgres.All[*models.ThinkingSession](ctx, doomed.
		Column("id", "client_user_id", "job_key", "conversation_id", "data_source_id").Order("id").For(string(postgres.ToDelete)))
	if err != nil || len(sessions) == 0 {
		return 0, err
	}
	for _, session := range sessions {
		tx.Record(session.Event(models.EventSessionDeleted))
	}
	_, err = tx.ExecContext(ctx, "DELETE FROM thinking_sessions WHERE id = ANY (?)", postgres.IDs(postgres.Keys(sessions)))
	return len(sessions), err
}
