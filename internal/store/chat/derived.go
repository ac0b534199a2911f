package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/internal/store/quota"
)

// This file holds what search and the quota read of conversations.

// These subqueries are what other packages may join in their own statements, where a round trip for each
// row would be too slow. They expose ids and sizes, and no text.
const (
	// NodeSummaries has the columns id, conversation_id and sequence.
	NodeSummaries bun.Safe = `(SELECT id, conversation_id, sequence FROM chat_nodes)`
	// VersionSummaries has the columns id, conversation_id, node_id, text_bytes and finished.
	VersionSummaries bun.Safe = `(SELECT id, conversation_id, node_id, stored_bytes AS text_bytes, deadline IS NULL AS finished FROM message_versions)`
)

// A version's text is its text and reasoning, the names of its tools, and the names and text of its files. A
// version that is still being written is left out.
const documentsSQL = `
SELECT 'title' AS kind, id, user_id, id AS root_id, id AS node_id, created_at, title AS text,
	data_source_id, id AS conversation_id, NULL::uuid AS version_id
FROM conversations WHERE id = ANY (?1) AND (?3) IS TRUE
UNION ALL
SELECT 'version', id, user_id, conversation_id, node_id, created_at, left(coalesce(plain_text, (
		SELECT string_agg(nullif(concat_ws(E'\n\n', part->>'name', part->>'filename', part->>'text'), ''), E'\n\n' ORDER BY place)
		FROM jsonb_array_elements(parts) WITH ORDINALITY AS listed (part, place))), ?0),
	(SELECT data_source_id FROM conversations WHERE id = conversation_id), conversation_id, id
FROM message_versions WHERE id = ANY (?2) AND deadline IS NULL AND (?3) IS TRUE`

// Documents implements document.Source for titles and message versions.
func (*Store) Documents(ctx context.Context, db bun.IDB, scope access.Scope, ids document.IDs, maxChars int) (_ []*document.Document, err error) {
	if len(ids[document.Title])+len(ids[document.Version]) == 0 {
		return nil, nil
	}
	defer failure.Wrap(&err, "load the text of titles and messages")
	return postgres.All[*document.Document](ctx, db.NewRaw(documentsSQL, maxChars,
		postgres.IDs(ids[document.Title]), postgres.IDs(ids[document.Version]), postgres.InScope(scope, "user_id")))
}

// OFFSET 0 keeps the planner to one index look-up for each id.
const sizesSQL = `
SELECT conversation.* FROM unnest(?1) AS changed (id), LATERAL (
	SELECT id, user_id, ?0 + octet_length(metadata::text) + octet_length(tags::text) + coalesce(octet_length(system_prompt), 0) + (
		SELECT coalesce(sum(?0 + octet_length(node.metadata::text) + (
			SELECT coalesce(sum(?0 + stored_bytes + CASE WHEN chunk_count > folded_count THEN content_bytes ELSE 0 END), 0)
			FROM message_versions WHERE node_id = node.id)), 0)::bigint
		FROM chat_nodes AS node WHERE conversation_id = changed.id) AS bytes
	FROM conversations WHERE id = changed.id OFFSET 0) AS conversation
UNION ALL
SELECT id, user_id, ?0 + octet_length(metadata::text) FROM data_sources WHERE id = ANY (?2)`

// Sizes implements quota.Sizer for data sources and for conversations, with their messages.
func (*Store) Sizes(ctx context.Context, db bun.IDB, changed quota.Changed) (_ []quota.Size, err error) {
	defer failure.Wrap(&err, "measure conversations")
	return postgres.All[quota.Size](ctx, db.NewRaw(sizesSQL, quota.RowBytes, postgres.IDs(changed.Conversations), postgres.IDs(changed.DataSources)))
}
