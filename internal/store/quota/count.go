package quota

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	countBatch = 20_000
	// rowBytes is charged for each object, for its ids, times, names and index entries.
	rowBytes = 256
)

// recount sizes afresh each session, conversation and data source that the next
// events touch, and moves its owner's total by the difference. A mistake in one
// count is therefore gone with the next. An import announces a conversation alone,
// so such an event touches the sessions behind it too.
const recount = `
	WITH batch AS (
		SELECT position, kind, user_id, coalesce(session_id, conversation_id, data_source_id) AS id
		FROM event_log WHERE position > ?0 ORDER BY position LIMIT ?1
	), named AS (
		SELECT position, user_id, id FROM batch
		UNION ALL
		SELECT position, user_id, behind.id FROM batch, LATERAL (
			SELECT id FROM thinking_sessions WHERE conversation_id = batch.id OFFSET 0) AS behind
		WHERE kind IN ('CONVERSATION_CREATED', 'CONVERSATION_UPDATED')
	), sized AS MATERIALIZED (
		SELECT touched.*, (SELECT bytes FROM storage_shares WHERE id = touched.id) AS was, coalesce(
			(SELECT ?2 * (1 + thought_count::bigint) + thought_bytes + octet_length(metadata::text)
				+ coalesce(octet_length(problem_statement), 0) + coalesce(octet_length(final_answer), 0)
			FROM thinking_sessions WHERE id = touched.id),
			(SELECT ?2 + octet_length(metadata::text) + octet_length(tags::text) + coalesce(octet_length(system_prompt), 0) + (
				SELECT coalesce(sum(?2 + octet_length(node.metadata::text)
					+ (SELECT coalesce(sum(?2 + stored_bytes + CASE WHEN chunk_count > folded_count THEN content_bytes ELSE 0 END), 0) FROM message_versions WHERE node_id = node.id)), 0)::bigint
				FROM chat_nodes AS node WHERE conversation_id = touched.id)
			FROM conversations WHERE id = touched.id),
			(SELECT ?2 + octet_length(metadata::text) FROM data_sources WHERE id = touched.id)
		) AS bytes
		FROM (SELECT DISTINCT ON (id) id, user_id FROM named ORDER BY id, position DESC) AS touched
	), kept AS (
		INSERT INTO storage_shares (id, bytes) SELECT id, bytes FROM sized WHERE bytes IS NOT NULL
		ON CONFLICT (id) DO UPDATE SET bytes = excluded.bytes
	), dropped AS (
		DELETE FROM storage_shares WHERE id = ANY (ARRAY(SELECT id FROM sized WHERE bytes IS NULL))
	), totalled AS (
		INSERT INTO storage_totals (user_id, bytes)
		SELECT user_id, sum(coalesce(bytes, 0) - coalesce(was, 0)) FROM sized GROUP BY user_id
		ON CONFLICT (user_id) DO UPDATE SET bytes = storage_totals.bytes + excluded.bytes
	), progressed AS (
		UPDATE storage_progress SET position = (SELECT max(position) FROM batch) WHERE EXISTS (SELECT FROM batch)
	)
	SELECT count(*) FROM batch`

// Count brings the totals forward by one batch of events, and reports whether more may be left.
func Count(ctx context.Context, db *postgres.DB) (more bool, err error) {
	var counted int
	err = db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		var from int64
		if err := tx.NewRaw("SELECT position FROM storage_progress FOR UPDATE").Scan(ctx, &from); err != nil {
			return err
		}
		return tx.NewRaw(recount, from, countBatch, rowBytes).Scan(ctx, &counted)
	})
	return counted == countBatch, err
}

// CountedThrough is the last event that the totals include. Later ones must not be pruned yet.
func CountedThrough(ctx context.Context, db bun.IDB) (int64, error) {
	var position int64
	err := db.NewRaw("SELECT position FROM storage_progress").Scan(ctx, &position)
	return position, err
}
