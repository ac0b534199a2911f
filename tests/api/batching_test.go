package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// seedConversations gives the user conversations with that many messages. Each message has a second
// version, a bookmark, and an attached session with thoughts.
func seedConversations(ada *apitest.Client, conversations, messages int) {
	ada.T.Helper()
	for i := range conversations {
		c := ada.NewConversation(V{"dataSourceId": newDataSource(ada, fmt.Sprint(i%5))})
		for range messages {
			reply := appendMessage(ada, c, "ASSISTANT", V{"content": "reply"})
			session := ada.NewSession(V{"versionId": reply.version})
			ada.Data(`mutation($node: ID!, $session: ID!) {
				addVersion(input: {nodeId: $node, message: {content: "again"}}) { id }
				setBookmark(nodeId: $node) { label }
				addThought(input: {sessionId: $session, content: "first"}) { id }
				reviseThought(input: {sessionId: $session, content: "second", revisesThoughtNumber: 1}) { id } }`, V{"node": reply.node, "session": session})
		}
	}
}

func TestStatementsDoNotGrowWithRows(t *testing.T) {
	s, few := setup(t)
	many := s.User("grace")
	seedConversations(few, 2, 2)
	seedConversations(many, 50, 3)
	measure := func(client *apitest.Client, query string) (statements int, size int) {
		before := s.Metric("thoughtline_database_statements_total", `pool="reads"`)
		size = len(client.Data(query, nil).Raw)
		return int(s.Metric("thoughtline_database_statements_total", `pool="reads"`) - before), size
	}

	const nested = `{ conversations { nodes { title messages { nodes { versions { content thinkingSessions { thoughts { content } } } } } } } }`
	statements, _ := measure(many, nested)
	assert.Equal(t, 5, statements, "one each for conversations, messages, versions, sessions and thoughts")
	assert.Len(t, many.Must(nested, nil).Get("nodes.#.messages.nodes.#.versions.0.thinkingSessions.0.thoughts|@flatten:{\"deep\":true}").Array(), 50*3*2)

	statements, _ = measure(many, `{ conversations(first: 1) { nodes { messages { nodes { conversation {
		messages(through: `+many.Must(`{ conversations { nodes { leaf { id } } } }`, nil).Get("nodes.0.leaf.id").Raw+`) { totalCount } } } } } } }`)
	assert.Equal(t, 7, statements, "the three messages have their conversation already, and share one read of the path, which takes five")

	for _, query := range []string{
		nested,
		`{ dataSources { conversations { totalCount edges { node {
			dataSource { name } worldLine leaf { currentVersion { content } } messageAt(index: 1) { parent { id } } roots { children { id } }
			nodeByExternalId(externalId: "x") { id } leaves { totalCount nodes { siblingIds } } nodes { totalCount nodes { conversation { id } } }
			bookmarks { node { versions { node { id } } } } context { openAIMessages nodes { currentVersion { id } } }
			sessions { totalCount nodes { version { id } } } } } } } }`,
		`{ sessions { nodes { currentThought { revises { revisions { session { id } } } } thought(number: 1) { id }
			thoughts(last: 1) { id } statistics { revisedThoughtNumbers } version { node { conversation { title } } } } } }`,
	} {
		forFew, small := measure(few, query)
		forMany, large := measure(many, query)
		assert.Equal(t, forFew, forMany, query)
		assert.Greater(t, large, 10*small)
	}
}
