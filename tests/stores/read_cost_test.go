package stores_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

const fillShortChatsSQL = `
	WITH chats AS (
		INSERT INTO conversations (id, user_id, data_source_id, revision, title, title_source, leaf_id, path_length, node_count, last_sequence)
		SELECT gen_random_uuid(), user_id, id, 1, 'short', 'USER', gen_random_uuid(), 1, 1, 1
		FROM data_sources, generate_series(1, $2) WHERE user_id = $1 RETURNING *
	), nodes AS (
		INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, depth, sequence, position, on_world_line, version_count)
		SELECT leaf_id, user_id, id, 'MESSAGE', 'USER', 0, 1, 1, true, 1 FROM chats RETURNING *
	)
	INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, plain_text)
	SELECT gen_random_uuid(), user_id, conversation_id, id, 1, true, 1, 'COMPLETE', 'Hello' FROM nodes`

// Postgres plans a prepared statement for the average conversation, which here has about two messages.
func TestSmallReadsOfALongConversationStaySmall(t *testing.T) {
	withAnyStatistics(t, func(t *testing.T, f *fixture, whenSmall, whenLarge func()) {
		const nodes = 2000
		ctx, short := t.Context(), f.addShortChats(t)
		whenSmall()
		long := f.newConversation(t)
		pgtest.Exec(t, f.database, fillTreeSQL, long, nodes, true)
		f.fill(t, fillShortChatsSQL, f.ada.Owner(), nodes)
		whenLarge()

		type subject struct {
			conversations []*models.Conversation
			ids           []uuid.UUID
			leaf          *models.ChatNode
		}
		subjectOf := func(id uuid.UUID) subject {
			conversation, err := f.chat.Conversation(ctx, f.ada, id)
			require.NoError(t, err)
			leaf, err := f.chat.Node(ctx, f.ada, *conversation.LeafID)
			require.NoError(t, err)
			// The extra id makes the stores use their statements for several parents.
			return subject{[]*models.Conversation{conversation}, []uuid.UUID{id, short}, leaf}
		}
		usual, large := subjectOf(short), subjectOf(long)
		page := func(request func(leaf *models.ChatNode) chat.PathRequest) func(subject) (any, error) {
			return func(s subject) (any, error) { return f.chat.Messages(ctx, f.ada, s.conversations, request(s.leaf)) }
		}
		for name, read := range map[string]func(subject) (any, error){
			"first page": page(func(*models.ChatNode) chat.PathRequest { return chat.PathRequest{First: new(3)} }),
			"last page":  page(func(*models.ChatNode) chat.PathRequest { return chat.PathRequest{Last: new(3)} }),
			"around":     page(func(leaf *models.ChatNode) chat.PathRequest { return chat.PathRequest{First: new(3), Around: &leaf.ID} }),
			"before": page(func(leaf *models.ChatNode) chat.PathRequest {
				return chat.PathRequest{Last: new(3), Before: new(models.Text(leaf.PathCursor()))}
			}),
			"current version": func(s subject) (any, error) { return f.chat.CurrentVersions(ctx, f.ada, []*models.ChatNode{s.leaf}) },
			"versions":        func(s subject) (any, error) { return f.chat.Versions(ctx, f.ada, []uuid.UUID{s.leaf.ID}) },
			"children": func(s subject) (any, error) {
				return f.chat.Children(ctx, f.ada, []uuid.UUID{s.leaf.SiblingGroup(), models.Deref(large.leaf.ParentID)})
			},
			"sibling ids": func(s subject) (any, error) { return f.chat.ChildIDs(ctx, f.ada, s.ids) },
			"roots":       func(s subject) (any, error) { return f.chat.Roots(ctx, f.ada, s.ids) },
			"leaf":        func(s subject) (any, error) { return f.chat.WorldLineEnds(ctx, f.ada, s.ids) },
			"by id":       func(s subject) (any, error) { return f.chat.ConversationsByID(ctx, f.ada, s.ids) },
			"message at":  func(s subject) (any, error) { return f.chat.MessagesAt(ctx, f.ada, s.ids, 0) },
			"context":     func(s subject) (any, error) { return f.chat.ContextNodes(ctx, f.ada, s.ids, 3) },
			"nodes": func(s subject) (any, error) {
				return f.chat.AllNodes(ctx, f.ada, s.ids, models.PageRequest{First: new(3)})
			},
			"marked or named": func(s subject) (any, error) {
				if _, err := f.chat.Bookmarked(ctx, f.ada, s.ids); err != nil {
					return nil, err
				}
				if _, err := f.chat.NodesByExternalID(ctx, f.ada, s.ids, "none"); err != nil {
					return nil, err
				}
				return f.chat.Node(ctx, f.ada, s.leaf.ID)
			},
		} {
			for i := range plannedRuns + 1 {
				_, err := read(map[bool]subject{false: usual, true: large}[i == plannedRuns])
				require.NoError(t, err, name)
			}
		}
		assert.Less(t, f.rowsRead(t, "conversations", "chat_nodes", "message_versions"), nodes, pgtest.Value[string](t, f.database, `
			SELECT string_agg(name || ' ' || rows, ', ' ORDER BY rows DESC) FROM (
				SELECT relname, seq_tup_read FROM pg_stat_user_tables UNION ALL SELECT indexrelname, idx_tup_read FROM pg_stat_user_indexes
			) AS reads (name, rows) WHERE rows > 0`))
	})
}
