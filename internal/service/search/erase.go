package search

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const eraseBatchSize = 5000

const eraseSegmentSQL = `
WITH segment AS (
	DELETE FROM search_segments WHERE id = (SELECT min(id) FROM search_segments WHERE user_id = ?) RETURNING id, runs
), entries AS (
	DELETE FROM search_entries WHERE segment = (SELECT id FROM segment)
), blocks AS (
	DELETE FROM search_blocks WHERE run = ANY (ARRAY(SELECT (listed ->> 'id')::bigint FROM segment, jsonb_array_elements(runs) AS listed))
)
SELECT FROM segment`

// Erase removes one batch of what the index holds of a user, and reports whether more may be left. The indexer must
// have no turn during the transaction, and the user's events must be blank.
func Erase(ctx context.Context, tx bun.Tx, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user's search index")
	for _, statement := range []string{
		"DELETE FROM search_queue WHERE ctid = ANY (ARRAY(SELECT ctid FROM search_queue WHERE user_id = ?0 LIMIT ?1))",
		"DELETE FROM search_documents WHERE ctid = ANY (ARRAY(SELECT ctid FROM search_documents WHERE user_id = ?0 LIMIT ?1))",
	} {
		if more, err := postgres.Changed(tx.ExecContext(ctx, statement, scope.Owner(), eraseBatchSize)); more || err != nil {
			return more, err
		}
	}
	return postgres.Changed(tx.ExecContext(ctx, eraseSegmentSQL, scope.Owner()))
}
