package thinking

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// This file holds what search reads of sessions and thoughts.

// These subqueries are what other packages may join in their own statements, where a round trip for each
// row would be too slow. They expose ids and sizes, and no text.
const (
	// SessionSummaries has the columns id, version_id, thought_count, text_bytes and thought_bytes.
	SessionSummaries bun.Safe = `(SELECT id, version_id, thought_count, thought_bytes,
		coalesce(octet_length(problem_statement), 0) + coalesce(octet_length(final_answer), 0) AS text_bytes FROM thinking_sessions)`
	// ThoughtSummaries has the columns id, session_id and text_bytes.
	ThoughtSummaries bun.Safe = `(SELECT id, session_id, octet_length(thought_content) AS text_bytes FROM thoughts)`
)

// The problem gets only an eighth of the room, so that a long one cannot push the answer out.
// OFFSET 0 keeps the planner to one index look-up for each thought.
const documentsSQL = `
SELECT 'session' AS kind, id, client_user_id AS user_id, id AS root_id, id AS node_id, created_at,
	concat_ws(E'\n\n', session_name, left(problem_statement, ?0 / 8), left(final_answer, ?0)) AS text,
	data_source_id, conversation_id, version_id, id AS session_id, NULL::uuid AS thought_id
FROM thinking_sessions WHERE id = ANY (?1) AND (?3) IS TRUE
UNION ALL
SELECT 'thought', id, user_id, session_id, session_id, created_at, concat_ws(E'\n\n', left(thought_content, ?0), branch), session.*, session_id, id
FROM thoughts, LATERAL (
	SELECT data_source_id, conversation_id, version_id FROM thinking_sessions WHERE id = session_id OFFSET 0) AS session
WHERE id = ANY (?2) AND (?4) IS TRUE`

// Documents implements document.Source for sessions and thoughts.
func (*Store) Documents(ctx context.Context, db bun.IDB, scope access.Scope, ids document.IDs, maxChars int) (_ []*document.Document, err error) {
	if len(ids[document.Session])+len(ids[document.Thought]) == 0 {
		return nil, nil
	}
	defer failure.Wrap(&err, "load the text of sessions and thoughts")
	return postgres.All[*document.Document](ctx, postgres.Prepared(db, db.NewRaw(documentsSQL, maxChars,
		postgres.IDs(ids[document.Session]), postgres.IDs(ids[document.Thought]),
		postgres.InScope(scope, "client_user_id"), postgres.InScope(scope, "user_id"))))
}
