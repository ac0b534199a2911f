package search

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
)

// deletedRowsSQL finds the rows of an index table (?0) whose documents the events in "batch" deleted. It takes the
// summaries of versions (?1). The deletion of a version is announced as an update of its node. OFFSET 0 keeps the
// planner to one index look-up for each event.
const deletedRowsSQL = `
	SELECT gone.ctid FROM batch, LATERAL (SELECT ctid FROM ?0 WHERE root_id = object_id OFFSET 0) AS gone
	WHERE kind IN ('CONVERSATION_DELETED', 'SESSION_DELETED')
	UNION ALL
	SELECT gone.ctid FROM batch, jsonb_array_elements_text(details->'nodeIds') AS node, LATERAL (
		SELECT ctid FROM ?0 WHERE root_id = conversation_id AND node_id = node::uuid OFFSET 0) AS gone
	WHERE kind = 'NODES_DELETED'
	UNION ALL
	SELECT gone.ctid FROM batch, LATERAL (
		SELECT ctid FROM ?0 AS indexed WHERE root_id = conversation_id AND node_id = object_id
			AND NOT EXISTS (SELECT FROM ?1 AS version WHERE id = indexed.id) OFFSET 0) AS gone
	WHERE kind = 'NODE_UPDATED'`

func deletedRows(tx bun.Tx, table bun.Safe) *bun.RawQuery {
	return tx.NewRaw(deletedRowsSQL, table, chat.VersionSummaries)
}

// The arguments are the events (?0), the stores' summaries of versions (?1), sessions (?2) and thoughts (?3), the
// deleted rows (?4), and how many documents (?5) and bytes (?6) may bypass the queue.
const followSQL = `
WITH batch AS MATERIALIZED (?0), removed AS (
	DELETE FROM search_entries WHERE ctid = ANY (ARRAY(?4)) RETURNING segment, ordinal
), scheduled AS (` + compactAfterRemovalSQL + `
), changed (position, user_id, object_id, priority, kind, bytes) AS (
	SELECT position, user_id, object_id, task.*, 0 FROM batch, (VALUES (0, 'title'), (2, 'tree')) AS task
	WHERE kind IN ('CONVERSATION_CREATED', 'CONVERSATION_UPDATED')
	UNION ALL
	SELECT position, user_id, object_id, 2, CASE kind WHEN 'SESSION_UPDATED' THEN 'moved thoughts' ELSE 'moved tree' END, 0 FROM batch
	WHERE kind = 'SESSION_UPDATED' OR details -> 'previousDataSourceId' IS NOT NULL
	UNION ALL
	SELECT position, user_id, version.id, 0, 'version', text_bytes FROM batch, LATERAL (
		SELECT id, text_bytes FROM ?1 AS version WHERE node_id = object_id AND finished OFFSET 0) AS version
	WHERE kind = 'NODE_ADDED'
	UNION ALL
	SELECT position, user_id, object_id, 0, 'version', text_bytes FROM batch, LATERAL (
		SELECT text_bytes FROM ?1 AS version WHERE id = object_id AND finished OFFSET 0) AS version
	WHERE kind IN ('VERSION_ADDED', 'VERSION_UPDATED')
	UNION ALL
	SELECT position, user_id, object_id, 0, 'session', text_bytes FROM batch, LATERAL (
		SELECT text_bytes FROM ?2 AS session WHERE id = object_id OFFSET 0) AS session
	WHERE kind IN ('SESSION_CREATED', 'SESSION_CLOSED')
	UNION ALL
	SELECT position, user_id, object_id, 2, 'thoughts', 0 FROM batch
	WHERE kind = 'SESSION_CREATED' AND (SELECT thought_count > 0 FROM ?2 AS session WHERE id = object_id)
	UNION ALL
	SELECT position, user_id, object_id, 0, 'thought', text_bytes FROM batch, LATERAL (
		SELECT text_bytes FROM ?3 AS thought WHERE id = object_id OFFSET 0) AS thought
	WHERE kind = 'THOUGHT_ADDED'
), tasks AS MATERIALIZED (
	SELECT *, priority = 0 AND count(*) OVER so_far <= ?5 AND sum(bytes) OVER so_far <= ?6 AS at_once FROM (
		SELECT user_id, object_id, priority, kind, bytes, min(position) AS position FROM changed GROUP BY 1, 2, 3, 4, 5) AS merged
	WINDOW so_far AS (ORDER BY priority, position ROWS UNBOUNDED PRECEDING)
), queued AS (
	INSERT INTO search_queue (user_id, object_id, priority, kind, bytes)
	SELECT user_id, object_id, priority, kind, bytes FROM tasks WHERE NOT at_once ORDER BY position
	ON CONFLICT DO NOTHING
)
SELECT object_id, kind FROM tasks WHERE at_once ORDER BY position`

// follow removes from the index what the events deleted. Of the documents that they wrote, it returns as many as
// one turn indexes, and queues the rest. The queue keeps one user's large import from delaying the other users'
// new writing.
func (t turn) follow(ctx context.Context, changes events.Batch) (_ []task, err error) {
	if changes.IsEmpty() {
		return nil, nil
	}
	defer failure.Wrap(&err, "find the changed documents")
	if t.rebuild != nil {
		const sql = "WITH batch AS MATERIALIZED (?) DELETE FROM search_documents WHERE ctid = ANY (ARRAY(?))"
		if _, err := t.tx.ExecContext(ctx, sql, changes.Events(t.tx), deletedRows(t.tx, "search_documents")); err != nil {
			return nil, err
		}
	}
	return postgres.All[task](ctx, prepared(t.tx, followSQL, changes.Events(t.tx),
		chat.VersionSummaries, thinking.SessionSummaries, thinking.ThoughtSummaries,
		deletedRows(t.tx, "search_entries"), maxBatchTasks, maxBatchBytes))
}
