package stores_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

// These tests call the stores without HTTP, so that the writes arrive close enough together to share commits.

func atOnce(count int, call func(i int)) {
	var calls sync.WaitGroup
	for i := range count {
		calls.Go(func() { call(i) })
	}
	calls.Wait()
}

func (f *fixture) newConversationOf(t *testing.T, scope access.Scope) uuid.UUID {
	t.Helper()
	conversation, err := f.chat.CreateConversation(t.Context(), scope, models.CreateConversationInput{})
	require.NoError(t, err)
	return conversation.ID
}

func message(conversation uuid.UUID, content string) models.AppendMessageInput {
	return models.AppendMessageInput{
		ID: new(uuid.New()), ConversationID: conversation, Role: models.RoleUser, Message: models.MessageInput{Content: new(models.Text(content))},
	}
}

// allEvents has each event once, whether or not it has reached the log.
const allEvents = `(SELECT outbox_id AS id, kind, object_id, conversation_id FROM event_log
	UNION ALL SELECT id, kind, object_id, conversation_id FROM event_outbox) AS event`

func TestAppendsToOneConversationShareCommitsAndFormOneThread(t *testing.T) {
	t.Parallel()
	f := setup(t)
	conversation := f.newConversationOf(t, f.ada)
	const count = 150
	thread := make([]*models.ChatNode, count)
	atOnce(count, func(i int) {
		if node, err := f.chat.AppendMessage(t.Context(), f.ada, message(conversation, fmt.Sprint("message ", i))); assert.NoError(t, err) {
			thread[node.Depth] = node
		}
	})
	assert.Less(t, pgtest.Value[int](t, f.database, `SELECT count(DISTINCT xmin::text) FROM message_versions`), count, "some shared a commit")

	var ids []uuid.UUID
	for depth, answered := range thread {
		require.NotNil(t, answered)
		stored, err := f.chat.Node(t.Context(), f.ada, answered.ID)
		require.NoError(t, err)
		assert.True(t, stored.CreatedAt.Equal(answered.CreatedAt))
		stored.CreatedAt = answered.CreatedAt
		assert.Equal(t, stored, answered)
		if depth > 0 {
			assert.Equal(t, &ids[depth-1], stored.ParentID)
			assert.True(t, stored.CreatedAt.After(thread[depth-1].CreatedAt))
		}
		ids = append(ids, stored.ID)
	}
	assert.Equal(t, append([]uuid.UUID{conversation, ids[0], conversation}, ids[1:]...),
		pgtest.Value[[]uuid.UUID](t, f.database, `SELECT array_agg(object_id ORDER BY id) FROM `+allEvents),
		"the first message titles the conversation, and the events are in the thread's order")
	assert.True(t, pgtest.Value[bool](t, f.database, `
		SELECT (revision, path_length, node_count, last_sequence, leaf_id, last_activity_at) = ($1 + 1, $1, $1, $1, $2::uuid, $3::timestamptz)
			AND title = (SELECT plain_text FROM message_versions WHERE node_id = $4) FROM conversations`,
		count, ids[count-1], thread[count-1].CreatedAt, ids[0]))
}

func TestAppendsThatShareACommitKeepTheirOwnOutcomes(t *testing.T) {
	t.Parallel()
	f := setup(t)
	shared := f.newConversationOf(t, f.ada)
	first := message(shared, "first")
	first.ExternalID = new(models.Text("taken"))
	_, err := f.chat.AppendMessage(t.Context(), f.ada, first)
	require.NoError(t, err)

	type attempt struct {
		by    access.Scope
		input models.AppendMessageInput
		code  models.ErrorCode
	}
	changed := func(change func(*models.AppendMessageInput)) models.AppendMessageInput {
		input := message(shared, "changed")
		change(&input)
		return input
	}
	rounds := map[string]attempt{
		"a stale leaf":        {f.ada, changed(func(in *models.AppendMessageInput) { in.ExpectedLeafID = graphql.OmittableOf(new(uuid.New())) }), models.CodeStaleLeaf},
		"no conversation":     {f.ada, message(uuid.New(), "astray"), models.CodeNotFound},
		"another user's":      {f.grace, message(shared, "not hers"), models.CodeForbidden},
		"a node's id":         {f.ada, changed(func(in *models.AppendMessageInput) { in.ID = first.ID }), models.CodeIDReused},
		"a conversation's id": {f.ada, changed(func(in *models.AppendMessageInput) { in.Message.ID = &shared }), models.CodeIDReused},
		"an external id":      {f.ada, changed(func(in *models.AppendMessageInput) { in.ExternalID = first.ExternalID }), models.CodeIDReused},
		"a retry":             {f.ada, first, ""},
	}
	const others = 20
	hers := f.newConversationOf(t, f.grace)
	for name, odd := range rounds {
		atOnce(others+1, func(i int) {
			try := attempt{f.ada, message(shared, "fine"), ""}
			if i == others/2 {
				try = odd
			} else if i%2 == 1 {
				try = attempt{f.grace, message(hers, "fine"), ""}
			}
			_, err := f.chat.AppendMessage(t.Context(), try.by, try.input)
			assert.Equal(t, try.code, models.CodeOf(err), "beside %s: %v", name, err)
		})
	}
	stored := 1 + len(rounds)*others
	assert.Equal(t, []int{stored, stored, stored, stored}, pgtest.Value[[]int](t, f.database, `SELECT ARRAY[
		(SELECT count(*) FROM chat_nodes), (SELECT count(*) FROM message_versions), (SELECT sum(node_count) FROM conversations),
		(SELECT count(*) FROM `+allEvents+` WHERE kind = 'NODE_ADDED')]`))
}

func TestRetriesInOneGroupStoreOneObject(t *testing.T) {
	t.Parallel()
	f := setup(t)
	appended := message(f.newConversationOf(t, f.ada), "once")
	thought := models.AddThoughtInput{ID: new(uuid.New()), SessionID: f.newSession(t, f.ada), Content: "once"}
	atOnce(20, func(int) {
		if node, err := f.chat.AppendMessage(t.Context(), f.ada, appended); assert.NoError(t, err) {
			assert.Zero(t, node.Depth)
		}
	})
	atOnce(20, func(int) {
		if added, err := f.thinking.AddThought(t.Context(), f.ada, thought); assert.NoError(t, err) {
			assert.Equal(t, 1, added.ThoughtNumber)
		}
	})
	assert.Equal(t, 2, pgtest.Value[int](t, f.database, `SELECT count(*) FROM `+allEvents+` WHERE kind IN ('NODE_ADDED', 'THOUGHT_ADDED')`))
}

func TestALockedConversationHoldsUpOnlyItsOwnAppends(t *testing.T) {
	t.Parallel()
	f := setup(t)
	locked, free := f.newConversationOf(t, f.ada), f.newConversationOf(t, f.ada)
	locker := pgtest.Connect(t, f.database)
	_, err := locker.Exec(t.Context(), fmt.Sprintf("BEGIN; SELECT FROM conversations WHERE id = '%s' FOR UPDATE", locked))
	require.NoError(t, err)

	waited := make(chan error, 1)
	go func() {
		_, err := f.chat.AppendMessage(t.Context(), f.ada, message(locked, "waited"))
		waited <- err
	}()
	atOnce(20, func(int) {
		_, err := f.chat.AppendMessage(t.Context(), f.ada, message(free, "passing"))
		assert.NoError(t, err)
	})
	assert.Empty(t, waited)
	_, err = locker.Exec(t.Context(), "COMMIT")
	require.NoError(t, err)
	assert.NoError(t, <-waited)
}

// A large message goes alone, so this compares the two ways of storing one.
func TestAMessageIsStoredAlikeInAGroupAndAlone(t *testing.T) {
	t.Parallel()
	f := setup(t)
	const awkward = "NUL \x00, \uFDD00, \\u0000, \", ?0 and \u2028"
	metadata, err := models.EmptyObject.WithText("note", awkward)
	require.NoError(t, err)
	for _, streaming := range []bool{false, true} {
		var rows []string
		for _, padding := range []int{1, 100_000} {
			input := message(f.newConversationOf(t, f.ada), "")
			input.ExternalID, input.Message = new(models.Text("outside")), models.MessageInput{
				Parts:  []*models.PartInput{{Text: &models.TextInput{Text: awkward + models.Text(strings.Repeat("~", padding)), Metadata: &metadata}}},
				Author: new(models.Text("Ada")), Usage: &models.TokenUsage{InputTokens: new(0)}, Metadata: &metadata, Streaming: streaming,
			}
			_, err := f.chat.AppendMessage(t.Context(), f.ada, input)
			require.NoError(t, err)
			rows = append(rows, pgtest.Value[string](t, f.database, `
				SELECT regexp_replace(jsonb_build_array(
					to_jsonb(node) - '{id,conversation_id,created_at,request_hash}'::text[], length(node.request_hash),
					to_jsonb(version) - '{id,conversation_id,node_id,created_at,deadline,stored_bytes,content_bytes}'::text[],
					stored_bytes - $2, content_bytes - $2, deadline > now(), version.created_at = node.created_at)::text, '~+', '', 'g')
				FROM chat_nodes AS node JOIN message_versions AS version ON node_id = node.id WHERE node.id = $1`, input.ID, padding))
		}
		assert.JSONEq(t, rows[1], rows[0])
	}
}

func TestOneStatementAddsSeveralThoughtsToASession(t *testing.T) {
	t.Parallel()
	f := setup(t)
	long, broken := f.newSession(t, f.ada), f.newSession(t, f.ada)
	var requests []map[string]any
	add := func(by access.Scope, session uuid.UUID, revises, estimate any) {
		requests = append(requests, map[string]any{
			"id": uuid.New(), "user_id": by.Owner(), "session_id": session, "thought_content": fmt.Sprint(len(requests)), "metadata": struct{}{},
			"is_revision": revises != nil, "revises_thought_number": revises, "estimate": estimate, "char_count": 1, "byte_count": 3,
		})
	}
	add(f.grace, long, nil, nil)
	add(f.ada, long, nil, 9)
	add(f.ada, broken, nil, nil)
	add(f.ada, long, 1, 5)
	add(f.ada, broken, 2, nil)
	add(f.ada, long, nil, nil)
	add(f.ada, broken, nil, nil)
	add(f.ada, long, nil, 7)
	encoded, err := json.Marshal(requests)
	require.NoError(t, err)

	assert.Equal(t, []string{"unavailable", "1", "1", "2", "nothing to revise", "3", "unavailable", "full"}, pgtest.Value[[]string](t, f.database,
		`SELECT array_agg(coalesce(refusal, session_thoughts::text) ORDER BY request_number) FROM append_thoughts(false, 3, $1)`, string(encoded)))
	assert.Equal(t, []int{3, 1, 3, 9, 5}, pgtest.Value[[]int](t, f.database,
		`SELECT ARRAY[thought_count, revision_count, thought_chars, thought_bytes, estimated_total_thoughts] FROM thinking_sessions WHERE id = $1`, long))
	assert.Equal(t, []string{"1", "2", "3", "5"}, pgtest.Value[[]string](t, f.database,
		`SELECT array_agg(thought_content ORDER BY event.id) FROM `+allEvents+` JOIN thoughts ON thoughts.id = object_id`))
}

func TestTheLatestCursorFollowsTheCallersOwnWrite(t *testing.T) {
	t.Parallel()
	f := setup(t)
	session := f.newSession(t, f.ada)
	atOnce(20, func(int) {
		for range 10 {
			if thought, err := f.thinking.AddThought(t.Context(), f.ada, models.AddThoughtInput{SessionID: session, Content: "mine"}); assert.NoError(t, err) {
				// The session's own event is the first.
				assert.GreaterOrEqual(t, f.feed.Latest(t.Context()).Position, int64(1+thought.ThoughtNumber))
			}
		}
	})
}
