package search

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// maxTextBytes is how much of a document is searchable.
const maxTextBytes = 1 << 20

// kind says what an id in the index or in its queue stands for.
type kind string

// The kinds of document, and then of sweep.
const (
	kindTitle   kind = "title"
	kindVersion kind = "version"
	kindSession kind = "session"
	kindThought kind = "thought"

	kindTree     kind = "tree"
	kindThoughts kind = "thoughts"
)

// A document is something that can be found, as it is stored now.
type document struct {
	Kind                       kind
	RootID, NodeID, ID, UserID uuid.UUID
	CreatedAt                  time.Time
	Text                       models.Text
	// These are zero where they do not apply.
	DataSourceID, ConversationID, VersionID, SessionID, ThoughtID uuid.UUID
}

// Of a message's parts, the text, the reasoning and the names of tools and files count.
const documentsSQL = `
	SELECT 'title' AS kind, id AS root_id, id AS node_id, id, user_id, created_at, title AS text,
		data_source_id, id AS conversation_id, NULL::uuid AS version_id, NULL::uuid AS session_id, NULL::uuid AS thought_id
	FROM conversations WHERE id = ANY (?1)
	UNION ALL
	SELECT 'version', conversation_id, node_id, id, user_id, created_at, left(coalesce(plain_text, (
			SELECT string_agg(coalesce(part->>'text', part->>'name', part->>'filename'), E'\n\n' ORDER BY place)
			FROM jsonb_array_elements(parts) WITH ORDINALITY AS listed (part, place))), ?0),
		(SELECT data_source_id FROM conversations WHERE id = conversation_id), conversation_id, id, NULL, NULL
	FROM message_versions WHERE id = ANY (?2) AND deadline IS NULL
	UNION ALL
	SELECT 'session', id, id, id, client_user_id, created_at,
		concat_ws(E'\n\n', session_name, left(problem_statement, ?0 / 8), left(final_answer, ?0)),
		data_source_id, conversation_id, version_id, id, NULL
	FROM thinking_sessions WHERE id = ANY (?3)
	UNION ALL
	SELECT 'thought', session_id, session_id, id, user_id, created_at, left(thought_content, ?0), session.*, session_id, id
	FROM thoughts, LATERAL (
		SELECT data_source_id, conversation_id, version_id FROM thinking_sessions WHERE id = session_id OFFSET 0) AS session
	WHERE id = ANY (?4)`

// wanted lists the ids of each kind of document.
type wanted map[kind][]uuid.UUID

func (w wanted) add(k kind, id uuid.UUID) { w[k] = append(w[k], id) }

// load leaves out what is deleted, and versions that are still being written.
// With a user, it leaves out anyone else's too.
func (w wanted) load(ctx context.Context, db bun.IDB, user *uuid.UUID) ([]*document, error) {
	documents, err := postgres.All[*document](ctx, db.NewRaw(
		"SELECT * FROM ("+documentsSQL+") AS document WHERE ?5::uuid IS NULL OR user_id = ?5", maxTextBytes,
		postgres.IDs(w[kindTitle]), postgres.IDs(w[kindVersion]), postgres.IDs(w[kindSession]), postgres.IDs(w[kindThought]), user))
	for _, d := range documents {
		d.Text = models.Text(head(string(d.Text), maxTextBytes))
	}
	return documents, err
}

// scopes drops the ids that are zero.
func scopes(dataSource, conversation uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc([]uuid.UUID{dataSource, conversation}, func(id uuid.UUID) bool { return id == uuid.Nil })
}

// byIndexOnly keeps the planner from scanning a table whose statistics lag behind a large import.
func byIndexOnly(ctx context.Context, tx bun.Tx) error {
	_, err := tx.ExecContext(ctx, `SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off;
		SET LOCAL enable_mergejoin = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0`)
	return err
}
