package search

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
)

// A fork or an import announces a whole tree with one event. A sweep is the task that then looks through a
// conversation or a session for documents that are not in the index. It compares only ids, so after a mere
// rename it reads no text and queues nothing.

// sweepKinds are stored in the queue beside the kinds of document. A "moved" sweep queues the indexed documents too,
// because the index holds the data source and the conversation of each.
var sweepKinds = []document.Kind{"tree", "thoughts", "moved tree", "moved thoughts"}

const (
	// sweepNodes is how many nodes one statement looks at, and about how many one turn does.
	sweepNodes = 1000
	// sweepOverhead is the fixed cost of a statement, counted in nodes.
	sweepOverhead = 20
)

const sweepSQL = `
WITH nodes AS MATERIALIZED (
	SELECT id, sequence FROM ?nodes AS node WHERE ?kind LIKE '%tree' AND conversation_id = ?object_id AND sequence > ?swept
	ORDER BY sequence LIMIT ?max_nodes
), versions AS MATERIALIZED (
	SELECT version.* FROM nodes, LATERAL (
		SELECT id, node_id, text_bytes, finished FROM ?versions AS version WHERE node_id = nodes.id OFFSET 0) AS version
), sessions AS MATERIALIZED (
	SELECT session.* FROM versions, LATERAL (
		SELECT id, text_bytes FROM ?sessions AS session WHERE version_id = versions.id OFFSET 0) AS session
	UNION ALL
	SELECT id, text_bytes FROM ?sessions AS session WHERE ?kind LIKE '%thoughts' AND id = ?object_id
), stored (root_id, node_id, id, kind, bytes) AS (
	SELECT ?object_id::uuid, node_id, id, 'version', text_bytes FROM versions WHERE finished
	UNION ALL
	SELECT id, id, id, 'session', text_bytes FROM sessions
	UNION ALL
	SELECT id, id, thought.* FROM sessions, LATERAL (
		SELECT id AS thought_id, 'thought', text_bytes FROM ?thoughts AS thought WHERE session_id = sessions.id OFFSET 0) AS thought
), queued AS (
	INSERT INTO search_queue (user_id, object_id, priority, kind, bytes)
	SELECT ?user_id, id, 1, kind, bytes FROM stored WHERE ?kind LIKE 'moved%' OR NOT EXISTS (
		SELECT FROM search_entries WHERE (root_id, node_id, id) = (stored.root_id, stored.node_id, stored.id) OFFSET 0)
	RETURNING true
), paused AS (
	UPDATE search_queue SET swept = (SELECT max(sequence) FROM nodes) WHERE ctid = ?row AND (SELECT count(*) FROM nodes) = ?max_nodes
), ended AS (
	DELETE FROM search_queue WHERE ctid = ?row AND (SELECT count(*) FROM nodes) < ?max_nodes
)
SELECT count(*), EXISTS (SELECT FROM queued) OR (SELECT count(*) FROM nodes) = ?max_nodes FROM stored`

// sweepArgs holds the named values of sweepSQL.
type sweepArgs struct {
	task
	MaxNodes                            int
	Nodes, Versions, Sessions, Thoughts bun.Safe
}

// sweep runs the first few of the sweeps, and queues the documents that they find. It reports whether it has
// left any work in the queue.
func sweep(ctx context.Context, tx bun.Tx, sweeps []task) (more bool, err error) {
	defer failure.Wrap(&err, "look for documents that are not indexed")
	args := &sweepArgs{
		MaxNodes: sweepNodes, Nodes: chat.NodeSummaries, Versions: chat.VersionSummaries,
		Sessions: thinking.SessionSummaries, Thoughts: thinking.ThoughtSummaries,
	}
	for spent := 0; len(sweeps) > 0 && spent < sweepNodes; sweeps = sweeps[1:] {
		var seen int
		var leftWork bool
		args.task = sweeps[0]
		if err := tx.NewRaw(sweepSQL, args).Scan(ctx, &seen, &leftWork); err != nil {
			return false, err
		}
		spent, more = spent+sweepOverhead+seen, more || leftWork
	}
	return more || len(sweeps) > 0, nil
}
