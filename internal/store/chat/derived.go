package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/internal/store/files"
)

// This file holds what search reads of conversations.

// These subqueries are what other packages may join in their own statements, where a round trip for each
// row would be too slow. They expose ids and sizes, and no text.
const (
	// NodeSummaries has the columns id, conversation_id and sequence.
	NodeSummaries bun.Safe = `(SELECT id, conversation_id, sequence FROM chat_nodes)`
	// VersionSummaries has the columns id, conversation_id, node_id, text_bytes and finished.
	VersionSummaries bun.Safe = `(SELECT id, conversation_id, node_id, stored_bytes AS text_bytes, deadline IS NULL AS finished FROM message_versions)`
)

// A placeholder title has no text. A version's text is its text and reasoning, and the names of its tools and
// files. Its JSON has the rest, so that a long file or result cannot push those out. A version that is still
// being written is left out.
const documentsSQL = `
SELECT 'title' AS kind, id, user_id, id AS root_id, id AS node_id, created_at,
	CASE WHEN title_source = 'NONE' THEN '' ELSE title END AS text, NULL AS json,
	data_source_id, id AS conversation_id, NULL::uuid AS version_id
FROM conversations WHERE id = ANY (?1) AND (?3) IS TRUE
UNION ALL
SELECT 'version', id, user_id, conversation_id, node_id, created_at, left(coalesce(plain_text, content.text), ?0), left(content.json, ?0),
	(SELECT data_source_id FROM conversations WHERE id = conversation_id), conversation_id, id
FROM message_versions LEFT JOIN LATERAL (
	SELECT string_agg(nullif(concat_ws(E'\n\n', part->>'name', part->>'filename',
			CASE WHEN part->>'kind' <> 'attachment' THEN part->>'text' END), ''), E'\n\n' ORDER BY place) AS text,
		string_agg(nullif(concat_ws(',', CASE WHEN part->>'kind' = 'attachment' THEN part->'text' END,
			(SELECT to_jsonb(excerpt) FROM ?4 AS file WHERE id = (part->>'fileId')::uuid AND part->'text' IS NULL),
			part->'input', part->'output', part->'error'), ''), ',' ORDER BY place) AS json
	FROM jsonb_array_elements(parts) WITH ORDINALITY AS listed (part, place) HAVING parts IS NOT NULL
) AS content ON true
WHERE id = ANY (?2) AND deadline IS NULL AND (?3) IS TRUE`

// Documents implements document.Source for titles and message versions.
func (*Store) Documents(ctx context.Context, db bun.IDB, scope access.Scope, ids document.IDs, maxChars int) (_ []*document.Document, err error) {
	if len(ids[document.Title])+len(ids[document.Version]) == 0 {
		return nil, nil
	}
	defer failure.Wrap(&err, "load the text of titles and messages")
	return postgres.All[*document.Document](ctx, postgres.Prepared(db, db.NewRaw(documentsSQL, maxChars,
		postgres.IDs(ids[document.Title]), postgres.IDs(ids[document.Version]), postgres.InScope(scope, "user_id"), files.Excerpts)))
}
