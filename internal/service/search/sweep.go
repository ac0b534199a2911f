package search

import (
	"context"

	"github.com/uptrace/bun"
)

const (
	// sweepNodes is how many nodes one statement looks at, and about how many one step does.
	sweepNodes = 1000
	// sweepOverhead is what a statement costs, in nodes.
	sweepOverhead = 20
)

// A fork or an import announces a whole tree with one event. A sweep compares
// ids alone, so after a mere rename it reads no text and queues nothing.
const sweepSQL = `
	WITH nodes AS MATERIALIZED (
		SELECT id, sequence FROM chat_nodes WHERE ?1 = 'tree' AND conversation_id = ?2 AND sequence > ?3
		ORDER BY sequence LIMIT ?0
	), versions AS MATERIALIZED (
		SELECT version.* FROM nodes, LATERAL (
			SELECT id, node_id, stored_bytes, deadline FROM message_versions WHERE node_id = nodes.id OFFSET 0) AS version
	), sessions AS MATERIALIZED (
		SELECT session.* FROM versions, LATERAL (
			SELECT id, ` + sessionBytes + ` AS bytes FROM thinking_sessions WHERE version_id = versions.id OFFSET 0) AS session
		UNION ALL
		SELECT id, ` + sessionBytes + ` FROM thinking_sessions WHERE ?1 = 'thoughts' AND id = ?2
	), stored (root_id, node_id, id, kind, bytes) AS (
		SELECT ?2::uuid, node_id, id, 'version', stored_bytes FROM versions WHERE deadline IS NULL
		UNION ALL
		SELECT id, id, id, 'session', bytes FROM sessions
		UNION ALL
		SELECT id, id, thought.* FROM sessions, LATERAL (
			SELECT id AS thought_id, 'thought', octet_length(thought_content) FROM thoughts WHERE session_id = sessions.id OFFSET 0) AS thought
	), queued AS (
		INSERT INTO search_queue (user_id, object_id, priority, kind, bytes)
		SELECT ?4, id, 1, kind, bytes FROM stored WHERE NOT EXISTS (
			SELECT FROM search_documents WHERE (root_id, node_id, id) = (stored.root_id, stored.node_id, stored.id) OFFSET 0)
	), paused AS (
		UPDATE search_queue SET swept = (SELECT max(sequence) FROM nodes) WHERE ctid = ?5 AND (SELECT count(*) FROM nodes) = ?0
	), ended AS (
		DELETE FROM search_queue WHERE ctid = ?5 AND (SELECT count(*) FROM nodes) < ?0
	)
	SELECT count(*) FROM stored`

// sweep queues what the first few of the sweeps find unindexed, and reports whether there were any.
func sweep(ctx context.Context, tx bun.Tx, sweeps []task) (more bool, err error) {
	spent := 0
	for _, t := range sweeps {
		if spent >= sweepNodes {
			break
		}
		var seen int
		if err := tx.NewRaw(sweepSQL, sweepNodes, t.Kind, t.ObjectID, t.Swept, t.UserID, t.Row).Scan(ctx, &seen); err != nil {
			return false, err
		}
		spent += sweepOverhead + seen
	}
	return len(sweeps) > 0, nil
}
