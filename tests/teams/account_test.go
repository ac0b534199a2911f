package teams_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// account is a user with one of everything. All its text has the marker, which no other account's has.
type account struct {
	*apitest.Client
	subject, marker string
	// ids has the account's objects by what an argument calls them.
	ids map[string]string
	// since is a cursor from before the objects were made.
	since string
}

const fillAccount = `mutation($text: String!, $json: JSON!, $file: ID!, $dataSource: ID!, $conversation: ID!, $node: ID!, $reply: ID!, $version: ID!,
		$open: ID!, $closed: ID!, $session: ID!, $thought: ID!, $revision: ID!, $loose: ID!, $spareNode: ID!, $spareChat: ID!, $spareSession: ID!) {
	createDataSource(input: {id: $dataSource, name: $text, metadata: $json}) { id }
	createConversation(input: {id: $conversation, dataSourceId: $dataSource, externalId: $text, title: $text, systemPrompt: $text, tags: [$text], metadata: $json}) { id }
	first: appendMessage(input: {id: $node, externalId: $text, conversationId: $conversation, role: USER, message: {content: $text}}) { id }
	spare: appendMessage(input: {id: $spareNode, conversationId: $conversation, role: USER, message: {content: $text}}) { id }
	createBranch(input: {id: $reply, conversationId: $conversation, parentId: $node, role: ASSISTANT, message: {
		id: $version, author: $text, usage: {inputTokens: 7, outputTokens: 3, cost: 0.5}, metadata: $json, parts: [
			{reasoning: {text: $text}}, {toolCall: {callId: "done", name: $text, input: $json, output: $json}}, {text: {text: $text}},
			{attachment: {fileId: $file}}, {data: {type: $text, data: $json}}]}}) { id }
	addVersion(input: {nodeId: $reply, message: {id: $open, streaming: true, parts: [{toolCall: {callId: "call", name: "look"}}]}}) { id }
	appendChunk(input: {versionId: $open, sequence: 1, part: {text: {text: $text}}}) { id }
	switchVersion(versionId: $version) { id }
	setBookmark(nodeId: $reply, label: $text) { label }
	setFeedback(versionId: $version, rating: DOWN, comment: $text) { id }
	earlier: createSession(input: {id: $closed, name: $text}) { id }
	completeSession(id: $closed, finalAnswer: $text) { id }
	createSession(input: {id: $session, continuesId: $closed, jobId: $text, agent: $text, problemStatement: $text, metadata: $json}) { id }
	child: createSession(input: {parentId: $session}) { id }
	addThoughts(input: {sessionId: $session, thoughts: [
		{id: $thought, content: $text}, {id: $revision, content: $text, branch: $text, revisesThoughtNumber: 1}]}) { id }
	attachSessions(versionId: $version, sessionIds: [$session]) { id }
	loose: createSession(input: {id: $loose}) { id }
	spareChat: createConversation(input: {id: $spareChat}) { id }
	spareSession: createSession(input: {id: $spareSession}) { id }
	deleteNode(id: $spareNode) { deletedNodeIds }
	deleteSession(id: $spareSession)
	deleteConversation(id: $spareChat)
}`

func newMarker() string { return "q" + strings.ReplaceAll(uuid.NewString(), "-", "")[:15] }

// fill gives the user one more of everything.
func fill(user *apitest.Client) account {
	user.T.Helper()
	who := user.Data(`{ cursor viewer { id subject } }`, nil)
	a := account{Client: user, subject: who.Get("viewer.subject").String(), marker: newMarker(), since: who.Get("cursor").String()}
	a.ids = map[string]string{"file": user.Upload(apitest.File{Name: a.marker + ".txt", Content: []byte(a.marker)}).Get("id").String()}
	variables := V{"text": a.marker, "json": V{"note": a.marker}, "file": a.ids["file"]}
	for _, name := range strings.Fields("dataSource conversation node reply version open closed session thought revision loose spareNode spareChat spareSession") {
		a.ids[name] = uuid.NewString()
		variables[name] = a.ids[name]
	}
	user.Data(fillAccount, variables)
	a.ids["user"] = who.Get("viewer.id").String()
	return a
}

func (a account) awaitIndex(t *testing.T) {
	t.Helper()
	// The hits are the title, a question, a reply, two sessions and two thoughts.
	apitest.Eventually(t, "the account is searchable", func() bool {
		return a.Must(`query($q: String!) { search(query: $q) { nodes { __typename } } }`, V{"q": a.marker}).Get("nodes.#").Int() == 7
	})
}
