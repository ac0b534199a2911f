// Package search_test checks search from outside, through a real server and real Postgres.
package search_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/service/search/postings"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

const (
	searchQuery = `query($query: String!, $source: ID, $conversation: ID, $first: Int, $after: String) {
		search(query: $query, dataSourceId: $source, conversationId: $conversation, first: $first, after: $after) {
			nodes { snippet { text matched } conversation { id } version { id node { id } } session { id } thought { id } }
			edges { cursor } pageInfo { hasNextPage endCursor } } }`
	overwrite = `mutation($id: ID!, $text: String!) { updateVersion(id: $id, input: {parts: [{text: {text: $text}}]}) { id } }`
	rename    = `mutation($id: ID!, $title: String!) { updateConversation(id: $id, input: {title: $title}) { id } }`
)

// searcher is a user with a conversation to write in. No test searches for that conversation's
// title.
type searcher struct {
	*apitest.Client
	t            *testing.T
	server       *apitest.Server
	database     string
	conn         *pgx.Conn
	conversation string
}

func setup(t *testing.T, options ...func(*server.Config)) *searcher {
	t.Helper()
	t.Parallel()
	return signIn(t, apitest.Start(t, options...), "ada")
}

func signIn(t *testing.T, s *apitest.Server, name string) *searcher {
	t.Helper()
	client := s.User(name)
	return &searcher{client, t, s, s.Config.DatabaseURL, pgtest.Connect(t, s.Config.DatabaseURL), client.NewConversation(V{"title": "Untitled"})}
}

type message struct{ node, version string }

func (s *searcher) appendMessage(fields V) message {
	s.t.Helper()
	node := s.Must(apitest.AppendMessage, apitest.Input(V{"conversationId": s.conversation, "role": "ASSISTANT", "message": fields}))
	return message{node.Get("id").String(), node.Get("currentVersion.id").String()}
}

func (s *searcher) write(content string) message {
	s.t.Helper()
	return s.appendMessage(V{"content": content})
}

func (s *searcher) addVersion(node, content string) string {
	s.t.Helper()
	return s.Must(`mutation($node: ID!, $content: String!) { addVersion(input: {nodeId: $node, message: {content: $content}}) { id } }`,
		V{"node": node, "content": content}).Get("id").String()
}

// awaitIndexed waits until everything written so far is indexed.
func (s *searcher) awaitIndexed() {
	s.t.Helper()
	s.await("the index is up to date", `NOT EXISTS (SELECT FROM event_outbox) AND NOT EXISTS (SELECT FROM search_queue)
		AND (SELECT position FROM event_consumers WHERE name = 'index-search') = (SELECT position FROM event_head)`)
}

// await waits until a condition in SQL holds.
func (s *searcher) await(what, condition string) {
	s.t.Helper()
	apitest.Eventually(s.t, what, func() (holds bool) {
		require.NoError(s.t, s.conn.QueryRow(s.t.Context(), "SELECT "+condition).Scan(&holds))
		return holds
	})
}

// pauseIndexing takes the lock that a replica needs in order to index, which stops all of them.
func (s *searcher) pauseIndexing() (release func()) {
	run := func(sql string) {
		_, err := s.conn.Exec(s.t.Context(), sql)
		require.NoError(s.t, err)
	}
	run(`BEGIN; SELECT FROM event_consumers WHERE name = 'index-search' FOR UPDATE`)
	return func() { run(`COMMIT`) }
}

func (s *searcher) page(query string, arguments ...V) gjson.Result {
	s.t.Helper()
	variables := V{"query": query}
	for _, more := range arguments {
		maps.Copy(variables, more)
	}
	return s.Must(searchQuery, variables)
}

// find returns the snippets of a page, with their matches in brackets.
func (s *searcher) find(query string, arguments ...V) []string {
	s.t.Helper()
	return snippets(s.page(query, arguments...))
}

func snippets(page gjson.Result) (all []string) {
	for _, hit := range page.Get("nodes").Array() {
		var shown strings.Builder
		for _, span := range hit.Get("snippet").Array() {
			if span.Get("matched").Bool() {
				fmt.Fprintf(&shown, "[%s]", span.Get("text"))
			} else {
				shown.WriteString(span.Get("text").String())
			}
		}
		all = append(all, shown.String())
	}
	return all
}

func (s *searcher) count(rows string) int {
	s.t.Helper()
	return pgtest.Value[int](s.t, s.database, "SELECT count(*) FROM "+rows)
}

// closeSegments closes the index's segments, so that the next documents start new ones. It waits until each
// closed segment is one run.
func (s *searcher) closeSegments() {
	s.t.Helper()
	s.awaitIndexed()
	pgtest.Exec(s.t, s.database, `UPDATE search_segments SET closed = true, compact_at = now()`)
	s.awaitCompacted()
}

// awaitCompacted cuts short the wait for the compactions that are scheduled.
func (s *searcher) awaitCompacted() {
	s.t.Helper()
	s.awaitIndexed()
	pgtest.Exec(s.t, s.database, `UPDATE search_segments SET compact_at = now() WHERE compact_at > now()`)
	s.await("the segments are compacted", `NOT EXISTS (SELECT FROM search_segments WHERE compact_at IS NOT NULL)`)
}

// pendingAndInRuns runs the check while the newest documents are matched by their text, and again once they are in runs.
func (s *searcher) pendingAndInRuns(check func()) {
	s.t.Helper()
	s.awaitIndexed()
	check()
	s.closeSegments()
	check()
}

// storedTerms lists the terms of all the index's runs that begin with the prefix.
func (s *searcher) storedTerms(prefix string) (lists []postings.Match) {
	s.t.Helper()
	for _, block := range pgtest.Value[[][]byte](s.t, s.database, "SELECT array_agg(terms) FROM search_blocks") {
		found, err := postings.Run{{Bound: []byte{0xff}, Terms: block}}.Find(postings.Range{Term: prefix, Prefix: true})
		require.NoError(s.t, err)
		lists = append(lists, found...)
	}
	return lists
}

// A node's id follows from its conversation and depth, so that a child can name its parent.
const storeTreeSQL = `
	WITH grown AS (
		UPDATE conversations SET node_count = $2, path_length = $2, last_sequence = $2, leaf_id = md5(id::text || ($2 - 1))::uuid
		WHERE id = $1 RETURNING *
	), nodes AS (
		INSERT INTO chat_nodes (id, user_id, conversation_id, kind, role, parent_id, depth, sequence, position, on_world_line, version_count)
		SELECT md5(id::text || depth)::uuid, user_id, id, 'MESSAGE', 'USER',
			CASE WHEN depth > 0 THEN md5(id::text || (depth - 1))::uuid END, depth, depth + 1, depth + 1, true, 1
		FROM grown, generate_series(0, $2 - 1) AS depth RETURNING *
	), versions AS (
		INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, plain_text)
		SELECT gen_random_uuid(), user_id, conversation_id, id, 1, true, 1, 'COMPLETE', $3 || ' n' || depth FROM nodes
	)
	INSERT INTO event_outbox (kind, user_id, object_id, conversation_id, data_source_id)
	SELECT 'CONVERSATION_UPDATED', user_id, id, id, data_source_id FROM grown`

// storeTree inserts a conversation of numbered messages with a single event, as an import does.
func (s *searcher) storeTree(length int, text string) string {
	s.t.Helper()
	conversation := s.NewConversation(V{"title": "Untitled"})
	pgtest.Exec(s.t, s.database, storeTreeSQL, conversation, length, text)
	return conversation
}
