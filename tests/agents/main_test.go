// Package agents_test checks what agent frameworks need: branches, sub-agents, batches, pauses and exact JSON.
package agents_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

var (
	input = apitest.Input
	strs  = apitest.Strings
)

const (
	addThoughts    = `mutation($input: AddThoughtsInput!) { addThoughts(input: $input) { id thoughtNumber content branch } }`
	appendMessages = `mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { id depth createdAt currentVersion { id content createdAt } } }`
	attach         = `mutation($version: ID!, $sessions: [ID!]!) { attachSessions(versionId: $version, sessionIds: $sessions) { thinkingSessions { id } } }`
	deleteSession  = `mutation($id: ID!) { deleteSession(id: $id) }`
	abandon        = `mutation($id: ID!, $reason: String) { abandonSession(id: $id, reason: $reason) { id metadata } }`
	deleteChats    = `mutation($ids: [ID!]!) { deleteConversations(ids: $ids) }`
	update         = `mutation($id: ID!, $input: UpdateConversationInput!) { updateConversation(id: $id, input: $input) { dataSource { id } metadata } }`
	appendChunk    = `mutation($input: AppendChunkInput!) { appendChunk(input: $input) { chunkCount revision } }`
	finish         = `mutation($input: FinishVersionInput!) { finishVersion(input: $input) { status revision } }`
	reopen         = `mutation($id: ID!, $revision: Int!) { reopenVersion(id: $id, expectedRevision: $revision) { status revision error chunkCount } }`
	setToolResult  = `mutation($input: SetToolResultInput!) { setToolResult(input: $input) { status revision } }`
)

type agent struct{ *apitest.Client }

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, agent) {
	t.Helper()
	t.Parallel()
	s := apitest.Start(t, options...)
	return s, agent{s.User("ada")}
}

// read returns fields of any object.
func (a agent) read(id, typeName, fields string) gjson.Result {
	a.T.Helper()
	return a.Must(`query($id: ID!) { node(id: $id) { ... on `+typeName+` { `+fields+` } } }`, V{"id": id})
}

func (a agent) session(id, fields string) gjson.Result {
	a.T.Helper()
	return a.read(id, "ThinkingSession", fields)
}

func (a agent) version(id, fields string) gjson.Result {
	a.T.Helper()
	return a.read(id, "MessageVersion", fields)
}

func (a agent) think(session string, thoughts ...V) gjson.Result {
	a.T.Helper()
	return a.Must(addThoughts, input(V{"sessionId": session, "thoughts": thoughts}))
}

// reply appends a message of the assistant, and returns the ids of its node and its version.
func (a agent) reply(conversation string, message V) (node, version string) {
	a.T.Helper()
	added := a.Must(apitest.AppendMessage, input(V{"conversationId": conversation, "role": "ASSISTANT", "message": message}))
	return added.Get("id").String(), added.Get("currentVersion.id").String()
}

func (a agent) sessionIDs(arguments string) []string {
	a.T.Helper()
	return strs(a.Must(`{ sessions(first: 1000, `+arguments+`) { nodes { id } } }`, nil).Get("nodes.#.id"))
}

func (a agent) newDataSource(name string) string {
	a.T.Helper()
	return a.Must(`mutation($name: String!) { createDataSource(input: {name: $name}) { id } }`, V{"name": name}).Get("id").String()
}

// failsAt requires an error with that code about that element of a batch.
func (a agent) failsAt(index int, code, query string, variables V) {
	a.T.Helper()
	failure := a.Fails(code, query, variables)
	require.Equal(a.T, fmt.Sprint(index), failure.Get("extensions.index").Raw, failure.Raw)
	require.Contains(a.T, failure.Get("message").String(), fmt.Sprintf("[%d]", index))
}

// awaitHits waits until a search with those arguments has that many hits.
func (a agent) awaitHits(t *testing.T, count int, arguments string) {
	t.Helper()
	apitest.Eventually(t, fmt.Sprint("the search ", arguments, " has ", count, " hits"), func() bool {
		return len(a.Must(`{ search(`+arguments+`) { nodes { __typename } } }`, nil).Get("nodes").Array()) == count
	})
}
