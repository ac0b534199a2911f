package thinking

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// One batch has up to eraseSessions sessions, and ends with the one that takes it past eraseThoughts.
const eraseSessions, eraseThoughts = 500, 4000

const eraseSessionsSQL = `
DELETE FROM thinking_sessions WHERE id = ANY (ARRAY(
	SELECT id FROM (
		SELECT id, sum(thought_count) OVER (ORDER BY created_at DESC, id DESC) - thought_count AS earlier
		FROM thinking_sessions WHERE client_user_id = ? ORDER BY created_at DESC, id DESC LIMIT ?
	) AS session WHERE earlier < ?))`

// Erase deletes one batch of a user's sessions and connections, without events. It reports whether more may be left.
func (s *Store) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user's sessions")
	err = s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		if err := postgres.PlanByIndex(ctx, tx); err != nil {
			return err
		}
		if more, err = postgres.Changed(tx.ExecContext(ctx, eraseSessionsSQL, scope.Owner(), eraseSessions, eraseThoughts)); err == nil && !more {
			_, err = tx.ExecContext(ctx, "DELETE FROM mcp_connections WHERE user_id = ?", scope.Owner())
		}
		return err
	})
	return more, err
}
