package webhook

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// delivery is a leased row of webhook_deliveries.
type delivery struct {
	SessionID, UserID, MessageID uuid.UUID
	// Attempts counts this one, and so tells this lease from a later one.
	Attempts int
	// LastChance is set once the time for retries has passed.
	LastChance bool
}

// Enqueue is a thinking.Store's Closing: the deliveries commit with the sessions' closing, or not at all.
func (s *Sender) Enqueue(ctx context.Context, tx bun.IDB, closed []*models.ThinkingSession) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO webhook_deliveries (session_id, user_id)
		SELECT id, client_user_id FROM thinking_sessions WHERE id = ANY (?)`, postgres.IDs(postgres.Keys(closed)))
	s.hurry()
	return err
}

// A lease is a value in the row and not a lock, so it holds no connection and works through PgBouncer.
const leaseSQL = `
	UPDATE webhook_deliveries SET attempts = attempts + 1, due_at = now() + make_interval(secs => ?0)
	WHERE session_id = ANY (ARRAY(
		SELECT session_id FROM webhook_deliveries WHERE due_at <= now() ORDER BY due_at LIMIT ?1 FOR UPDATE SKIP LOCKED))
	RETURNING session_id, user_id, message_id, attempts, created_at < now() - make_interval(secs => ?2) AS last_chance`

// lease takes due deliveries for as long as an attempt can last: to load, to post and to record.
func (s *Sender) lease(ctx context.Context, most int) ([]delivery, error) {
	ctx, cancel := context.WithTimeout(ctx, statementLimit)
	defer cancel()
	length := s.Timeout + 3*statementLimit
	return postgres.All[delivery](ctx, s.DB.Writes.NewRaw(leaseSQL, length.Seconds(), most, s.RetryFor.Seconds()))
}

func (s *Sender) remove(ctx context.Context, d delivery) error {
	_, err := s.DB.Writes.ExecContext(ctx, "DELETE FROM webhook_deliveries WHERE session_id = ?", d.SessionID)
	return err
}

func (s *Sender) postpone(ctx context.Context, d delivery, wait time.Duration) error {
	_, err := s.DB.Writes.ExecContext(ctx, `UPDATE webhook_deliveries SET due_at = now() + make_interval(secs => ?)
		WHERE session_id = ? AND attempts = ?`, wait.Seconds(), d.SessionID, d.Attempts)
	return err
}
