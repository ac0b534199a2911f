package stores_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

// These tests count the rows that Postgres reads or writes for some work, and so need no clock.

// plannedRuns is more than the five runs after which Postgres may keep one plan for all values.
const plannedRuns = 8

// withAnyStatistics runs a test once for each state of the planner's statistics. The test calls whenSmall while the
// tables have a few rows, and whenLarge once they are filled.
func withAnyStatistics(t *testing.T, test func(t *testing.T, f *fixture, whenSmall, whenLarge func())) {
	t.Parallel()
	for _, state := range []string{"none", "of small tables", "current"} {
		t.Run(state, func(t *testing.T) {
			t.Parallel()
			f := setup(t)
			for _, table := range []string{"conversations", "chat_nodes", "message_versions", "thinking_sessions"} {
				pgtest.Exec(t, f.database, "ALTER TABLE "+table+" SET (autovacuum_enabled = false)")
			}
			analyseIf := func(wanted string) func() {
				return func() {
					if state == wanted {
						pgtest.Exec(t, f.database, "ANALYZE conversations, chat_nodes, message_versions, thinking_sessions")
					}
				}
			}
			test(t, f, analyseIf("of small tables"), analyseIf("current"))
		})
	}
}

// fill runs a statement whose own reads are then forgotten, and gives the stores new connections.
func (f *fixture) fill(t *testing.T, sql string, args ...any) {
	t.Helper()
	pgtest.Exec(t, f.database, sql, args...)
	f.disconnect(t)
	pgtest.Exec(t, f.database, "SELECT pg_stat_reset()")
	f.open(t)
}

// disconnect ends the connections to the test's database, which makes them report their counts.
func (f *fixture) disconnect(t *testing.T) {
	t.Helper()
	pgtest.Exec(t, f.database, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`)
}

// rowsRead counts the rows of the tables and of their indexes that have been read.
func (f *fixture) rowsRead(t *testing.T, tables ...string) int {
	t.Helper()
	f.disconnect(t)
	rows := pgtest.Value[int](t, f.database, `
		SELECT (SELECT sum(seq_tup_read) FROM pg_stat_user_tables WHERE relname = ANY ($1))
			+ (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname = ANY ($1))`, tables)
	require.Positive(t, rows)
	t.Logf("%d rows were read", rows)
	return rows
}

func (f *fixture) newConversation(t *testing.T) uuid.UUID {
	t.Helper()
	conversation, err := f.chat.CreateConversation(t.Context(), f.ada, models.CreateConversationInput{})
	require.NoError(t, err)
	return conversation.ID
}

// appendPrompt returns the ids of the new node and its version.
func (f *fixture) appendPrompt(t *testing.T, conversation uuid.UUID, message models.MessageInput) (node, version uuid.UUID) {
	t.Helper()
	node, version = uuid.New(), uuid.New()
	message.ID = &version
	_, err := f.chat.AppendMessage(t.Context(), f.ada, models.AppendMessageInput{ID: &node, ConversationID: conversation, Role: models.RoleUser, Message: message})
	require.NoError(t, err)
	return node, version
}

// The arguments are an empty conversation, a number of prompts that are only a picture, and whether they form one
// path. Otherwise they are all children of the first.
const fillTreeSQL = `
	WITH shape AS (
		SELECT n, md5($1::uuid::text || n)::uuid AS id, CASE WHEN $3 THEN n ELSE least(n, 1) END AS depth, $3 OR n < 2 AS active
		FROM generate_series(0, $2 - 1) AS n
	), grown AS (
		UPDATE conversations SET node_count = $2, last_sequence = $2, path_length = (SELECT count(*) FROM shape WHERE active),
			leaf_id = (SELECT id FROM shape WHERE active ORDER BY n DESC LIMIT 1)
		WHERE id = $1 RETURNING user_id
	), nodes AS (
		INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count)
		SELECT id, user_id, $1, 'MESSAGE', 'USER', CASE WHEN depth > 0 THEN md5($1::uuid::text || (depth - 1))::uuid END, depth, n + 1, n + 1, active, 1
		FROM grown, shape RETURNING *
	)
	INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, parts)
	SELECT gen_random_uuid(), user_id, $1, id, 1, true, 1, 'COMPLETE', '[{"kind": "attachment", "filename": "a.png"}]' FROM nodes`

func (f *fixture) fork(t *testing.T, conversation uuid.UUID) uuid.UUID {
	t.Helper()
	original, err := f.chat.Conversation(t.Context(), f.ada, conversation)
	require.NoError(t, err)
	fork, err := f.chat.ForkConversation(t.Context(), f.ada, models.ForkConversationInput{NodeID: *original.LeafID})
	require.NoError(t, err)
	return fork.ID
}

// addShortChats returns the last of some conversations that have one message each.
func (f *fixture) addShortChats(t *testing.T) (conversation uuid.UUID) {
	t.Helper()
	for range 3 {
		conversation = f.newConversation(t)
		f.appendPrompt(t, conversation, models.MessageInput{Content: new(models.Text("Hello"))})
	}
	return conversation
}

func TestForkingAndDeletingReadEachNodeAFewTimes(t *testing.T) {
	withAnyStatistics(t, func(t *testing.T, f *fixture, whenSmall, whenLarge func()) {
		const nodes = 600
		short := f.addShortChats(t)
		whenSmall()
		for range plannedRuns {
			require.NoError(t, f.chat.DeleteConversation(t.Context(), f.ada, f.fork(t, short)))
		}
		// The store's connections stay open, with the plans that they have made.
		long := f.newConversation(t)
		pgtest.Exec(t, f.database, fillTreeSQL, long, nodes, true)
		whenLarge()
		require.NoError(t, f.chat.DeleteConversation(t.Context(), f.ada, f.fork(t, long)))
		root := pgtest.Value[uuid.UUID](t, f.database, "SELECT md5($1::uuid::text || 0)::uuid", long)
		deleted, err := f.chat.DeleteNode(t.Context(), f.ada, root, true)
		require.NoError(t, err)
		require.Len(t, deleted.DeletedNodeIDs, nodes)
		assert.Less(t, f.rowsRead(t, "chat_nodes", "message_versions"), 60*nodes)
	})
}

func TestLeavesReadEachNodeAFewTimes(t *testing.T) {
	withAnyStatistics(t, func(t *testing.T, f *fixture, whenSmall, whenLarge func()) {
		const nodes = 1000
		f.addShortChats(t)
		whenSmall()
		conversation := f.newConversation(t)
		f.fill(t, fillTreeSQL, conversation, nodes, false)
		whenLarge()
		for range plannedRuns {
			pages, err := f.chat.Leaves(t.Context(), f.ada, []uuid.UUID{conversation}, models.PageRequest{First: new(nodes)})
			require.NoError(t, err)
			require.Len(t, pages[conversation].Nodes, nodes-1)
		}
		assert.Less(t, f.rowsRead(t, "chat_nodes"), plannedRuns*4*nodes)
	})
}

func TestFinishingAPromptInAnUntitledConversationReadsNoOthers(t *testing.T) {
	withAnyStatistics(t, func(t *testing.T, f *fixture, whenSmall, whenLarge func()) {
		const nodes = 2000
		f.addShortChats(t)
		whenSmall()
		conversation := f.newConversation(t)
		f.fill(t, fillTreeSQL, conversation, nodes, true)
		whenLarge()
		finish := func(message models.MessageInput) models.TitleSource {
			message.Streaming = true
			_, version := f.appendPrompt(t, conversation, message)
			_, err := f.chat.FinishVersion(t.Context(), f.ada, models.FinishVersionInput{VersionID: version, Status: models.VersionComplete})
			require.NoError(t, err)
			finished, err := f.chat.Conversation(t.Context(), f.ada, conversation)
			require.NoError(t, err)
			return finished.TitleSource
		}
		for range plannedRuns {
			require.Equal(t, models.TitleNone, finish(models.MessageInput{}))
		}
		require.Equal(t, models.TitleExcerpt, finish(models.MessageInput{Content: new(models.Text("At last some words"))}))
		assert.Less(t, f.rowsRead(t, "chat_nodes", "message_versions"), nodes/4)
	})
}

func TestAnAgentsSessionsAreReadByThePage(t *testing.T) {
	withAnyStatistics(t, func(t *testing.T, f *fixture, whenSmall, whenLarge func()) {
		const sessions, page = 10_000, 5
		rare, busy := new(models.Text("rare")), new(models.Text("busy"))
		for _, agent := range []*models.Text{rare, rare, nil} {
			_, err := f.thinking.CreateSession(t.Context(), f.ada, models.CreateSessionInput{Agent: agent})
			require.NoError(t, err)
		}
		_, err := f.thinking.CreateSession(t.Context(), f.grace, models.CreateSessionInput{Agent: rare})
		require.NoError(t, err)
		whenSmall()
		f.fill(t, `INSERT INTO thinking_sessions (id, client_user_id, agent) SELECT gen_random_uuid(), $1, 'busy' FROM generate_series(1, $2)`,
			f.ada.Owner(), sessions)
		whenLarge()
		count := func(filter thinking.SessionFilter) int {
			found, err := f.thinking.Sessions(t.Context(), f.ada, filter, models.PageRequest{First: new(page)})
			require.NoError(t, err)
			return len(found.Nodes)
		}
		for range plannedRuns {
			require.Equal(t, page, count(thinking.SessionFilter{Agent: busy}))
		}
		require.Equal(t, 2, count(thinking.SessionFilter{Agent: rare}))
		require.Equal(t, 2, count(thinking.SessionFilter{Agent: rare, Status: new(models.SessionActive)}))
		require.Zero(t, count(thinking.SessionFilter{Agent: rare, Status: new(models.SessionCompleted)}))
		assert.Less(t, f.rowsRead(t, "thinking_sessions"), 200)
	})
}

func TestToolResultsWriteTheirMessageAFewTimes(t *testing.T) {
	const calls, resultBytes, toastRowBytes = 60, 4096, 1996
	call := func(n int) *models.PartInput {
		return &models.PartInput{ToolCall: &models.ToolCallInput{CallID: models.Text(fmt.Sprint(n)), Name: "query"}}
	}
	for _, streaming := range []bool{false, true} {
		t.Run(fmt.Sprint("streaming ", streaming), func(t *testing.T) {
			t.Parallel()
			f := setup(t)
			message := models.MessageInput{Streaming: streaming}
			for n := 0; n < calls && !streaming; n++ {
				message.Parts = append(message.Parts, call(n))
			}
			_, version := f.appendPrompt(t, f.newConversation(t), message)
			// Without compression, the rows that hold a long value follow from its length.
			f.fill(t, "ALTER TABLE message_versions ALTER parts SET STORAGE EXTERNAL")
			pgtest.Exec(t, f.database, "ALTER TABLE tool_results ALTER part SET STORAGE EXTERNAL")
			for n := range calls {
				if streaming {
					require.NoError(t, f.chat.AppendChunk(t.Context(), f.ada, models.AppendChunkInput{VersionID: version, Sequence: n + 1, Part: call(n)}))
				}
				_, _, err := f.chat.SetToolResult(t.Context(), f.ada, models.SetToolResultInput{
					VersionID: version, CallID: call(n).ToolCall.CallID, Error: new(models.Text(strings.Repeat("x", resultBytes))),
				})
				require.NoError(t, err)
			}
			_, err := f.chat.FinishVersion(t.Context(), f.ada, models.FinishVersionInput{VersionID: version, Status: models.VersionComplete})
			require.NoError(t, err)
			f.disconnect(t)
			written := toastRowBytes * pgtest.Value[int](t, f.database, "SELECT sum(n_tup_ins) FROM pg_stat_all_tables WHERE schemaname = 'pg_toast'")
			assert.Greater(t, written, calls*resultBytes)
			assert.Less(t, written, 4*calls*resultBytes)
			assert.Zero(t, pgtest.Value[int](t, f.database, "SELECT count(*) FROM tool_results"))
		})
	}
}

func TestNoRowCanPointIntoAnotherConversation(t *testing.T) {
	t.Parallel()
	f := setup(t)
	other := f.newConversation(t)
	node, _ := f.appendPrompt(t, f.newConversation(t), models.MessageInput{Content: new(models.Text("Hello"))})
	for _, insert := range []string{
		`INSERT INTO chat_nodes (id, user_id, conversation_id, kind, parent_id, depth, sequence, position, on_world_line, version_count)
		VALUES (gen_random_uuid(), $1, $2, 'SEPARATOR', $3, 1, 1, 1, false, 0)`,
		`INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, plain_text)
		VALUES (gen_random_uuid(), $1, $2, $3, 2, false, 1, 'COMPLETE', '')`,
	} {
		_, err := pgtest.Connect(t, f.database).Exec(t.Context(), insert, f.ada.Owner(), other, node)
		assert.ErrorContains(t, err, "a node of another conversation")
	}
}
