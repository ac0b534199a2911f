package search

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
)

// The arguments are the events (?0) and the stores' summaries of versions (?1), sessions (?2) and thoughts (?3).
// The deletion of a version is announced as an update of its node. OFFSET 0 keeps the planner to one index
// look-up for each event.
const queueChangesSQL = `
WITH batch AS MATERIALIZED (?0), deleted AS (
	DELETE FROM search_documents WHERE ctid = ANY (ARRAY(
		SELECT gone.ctid FROM batch, LATERAL (SELECT ctid FROM search_documents WHERE root_id = object_id OFFSET 0) AS gone
		WHERE kind IN ('CONVERSATION_DELETED', 'SESSION_DELETED')
		UNION ALL
		SELECT gone.ctid FROM batch, jsonb_array_elements_text(details->'nodeIds') AS node, LATERAL (
			SELECT ctid FROM search_documents WHERE root_id = conversation_id AND node_id = node::uuid OFFSET 0) AS gone
		WHERE kind = 'NODES_DELETED'
		UNION ALL
		SELECT gone.ctid FROM batch, LATERAL (
			SELECT ctid FROM search_documents AS indexed WHERE root_id = conversation_id AND node_id = object_id
				AND NOT EXISTS (SELECT FROM ?1 AS version WHERE id = indexed.id) OFFSET 0) AS gone
		WHERE kind = 'NODE_UPDATED'))
), changed (position, user_id, object_id, priority, kind, bytes) AS (
	SELECT position, user_id, object_id, task.*, 0 FROM batch, (VALUES (0, 'title'), (2, 'tree')) AS task
	WHERE kind IN ('CONVERSATION_CREATED', 'CONVERSATION_UPDATED')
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
)
INSERT INTO search_queue (user_id, object_id, priority, kind, bytes)
SELECT user_id, object_id, priority, kind, bytes FROM changed GROUP BY 1, 2, 3, 4, 5 ORDER BY min(position)
ON CONFLICT DO NOTHING`

// queueChanges removes from the index what the events deleted, and queues what they wrote. Going through a
// queue keeps one user's large import from delaying the other users' new writing.
func queueChanges(ctx context.Context, tx bun.Tx, changes events.Batch) (err error) {
	if changes.IsEmpty() {
		return nil
	}
	defer failure.Wrap(&err, "queue changed documents")
	_, err = tx.ExecContext(ctx, queueChangesSQL, changes.Events(tx), chat.VersionSummaries, thinking.SessionSummaries, thinking.ThoughtSummaries)
	return err
}
