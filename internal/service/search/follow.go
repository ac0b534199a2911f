package search

import (
	"context"

	"github.com/uptrace/bun"
)

const followBatch = 2000

// Deleting a version is announced as an update of its node. OFFSET 0 keeps the planner to one probe an event.
const followSQL = `
	WITH batch AS MATERIALIZED (
		SELECT * FROM event_log WHERE position > (SELECT position FROM search_progress) ORDER BY position LIMIT ?
	), deleted AS (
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
					AND NOT EXISTS (SELECT FROM message_versions WHERE id = indexed.id) OFFSET 0) AS gone
			WHERE kind = 'NODE_UPDATED'))
	), changed (position, user_id, object_id, priority, kind, bytes) AS (
		SELECT position, user_id, object_id, task.*, 0 FROM batch, (VALUES (0, 'title'), (2, 'tree')) AS task
		WHERE kind IN ('CONVERSATION_CREATED', 'CONVERSATION_UPDATED')
		UNION ALL
		SELECT position, user_id, version.id, 0, 'version', stored_bytes FROM batch, LATERAL (
			SELECT id, stored_bytes FROM message_versions WHERE node_id = object_id AND deadline IS NULL OFFSET 0) AS version
		WHERE kind = 'NODE_ADDED'
		UNION ALL
		SELECT position, user_id, object_id, 0, 'version', stored_bytes FROM batch, LATERAL (
			SELECT stored_bytes FROM message_versions WHERE id = object_id AND deadline IS NULL OFFSET 0) AS version
		WHERE kind IN ('VERSION_ADDED', 'VERSION_UPDATED')
		UNION ALL
		SELECT position, user_id, object_id, 0, 'session', bytes FROM batch, LATERAL (
			SELECT ` + sessionBytes + ` AS bytes FROM thinking_sessions WHERE id = object_id OFFSET 0) AS session
		WHERE kind IN ('SESSION_CREATED', 'SESSION_CLOSED')
		UNION ALL
		SELECT position, user_id, object_id, 2, 'thoughts', 0 FROM batch
		WHERE kind = 'SESSION_CREATED' AND (SELECT thought_count > 0 FROM thinking_sessions WHERE id = object_id)
		UNION ALL
		SELECT position, user_id, object_id, 0, 'thought', bytes FROM batch, LATERAL (
			SELECT octet_length(thought_content) AS bytes FROM thoughts WHERE id = object_id OFFSET 0) AS thought
		WHERE kind = 'THOUGHT_ADDED'
	), queued AS (
		INSERT INTO search_queue (user_id, object_id, priority, kind, bytes)
		SELECT user_id, object_id, priority, kind, bytes FROM changed GROUP BY 1, 2, 3, 4, 5 ORDER BY min(position)
		ON CONFLICT DO NOTHING
	), progressed AS (
		UPDATE search_progress SET position = (SELECT max(position) FROM batch) WHERE EXISTS (SELECT FROM batch)
	)
	SELECT count(*) FROM batch`

const sessionBytes = "coalesce(octet_length(problem_statement), 0) + coalesce(octet_length(final_answer), 0)"

// follow reads the next events. It takes what they deleted out of the index, and
// queues what they wrote, so one user's backlog does not hold the log up for the others.
func follow(ctx context.Context, tx bun.Tx) (more bool, err error) {
	var followed int
	err = tx.NewRaw(followSQL, followBatch).Scan(ctx, &followed)
	return followed == followBatch, err
}
