package events

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const eraseBatchSize = 5000

// A blank event keeps its position and its tag, so cursors still resume from it. Its kind is never delivered.
const blankSQL = `
UPDATE event_log SET kind = 'ERASED', user_id = ?1, object_id = ?1, details = '{}',
	session_id = NULL, job_key = NULL, conversation_id = NULL, data_source_id = NULL
WHERE position = ANY (ARRAY(SELECT position FROM event_log WHERE user_id = ?0 AND kind <> 'USER_DELETED' LIMIT ?2))`

// Erase blanks one batch of a user's events, except that of the erasure itself. It reports whether more may be left.
func (f *Feed) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "blank a user's events")
	// The outbox goes first, so that an event which is being moved is found in one table or the other.
	if _, err := f.db.Writes.ExecContext(ctx, "DELETE FROM event_outbox WHERE user_id = ? AND kind <> 'USER_DELETED'", scope.Owner()); err != nil {
		return false, err
	}
	return postgres.Changed(f.db.Writes.ExecContext(ctx, blankSQL, scope.Owner(), uuid.Nil, eraseBatchSize))
}

// BetweenTurns runs fn in a transaction during which the consumer has no turn on any replica.
func (f *Feed) BetweenTurns(ctx context.Context, consumer Consumer, fn func(context.Context, bun.Tx) error) error {
	return f.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		if _, err := tx.ExecContext(ctx, "SELECT FROM event_consumers WHERE name = ? FOR UPDATE", consumer.Name); err != nil {
			return fmt.Errorf("wait for a turn of %s: %w", consumer.Name, err)
		}
		return fn(ctx, tx)
	})
}
