package api_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// fixture holds the ids of one object of every kind, all belonging to one user.
type fixture struct{ user, source, conversation, node, version, session, thought string }

func newFixture(ada *apitest.Client) fixture {
	ada.T.Helper()
	w := fixture{user: ada.Must(`{ viewer { id } }`, nil).Get("id").String(), source: newDataSource(ada, "sales")}
	w.conversation = ada.NewConversation(V{"dataSourceId": w.source})
	reply := appendMessage(ada, w.conversation, "USER", V{"content": "private"})
	w.node, w.version = reply.node, reply.version
	w.session = ada.NewSession(V{"versionId": w.version, "jobId": "job"})
	w.thought = ada.AddThought(w.session, "private")
	return w
}

// snapshot returns all of the user's data and the feed's cursor, so that a test can check that
// nothing changed.
func snapshot(ada *apitest.Client) string {
	ada.T.Helper()
	return ada.Data(`{ cursor dataSources { id name metadata } sessions { nodes { id status metadata thoughts { id } } }
		conversations(archived: null) { nodes { id revision title worldLine nodes { nodes { id hidden bookmark { label } versions { id revision } } } } } }`, nil).Raw
}

// operationsByID returns every operation that takes an object's id, aimed at the objects in theirs.
// An operation that also needs one of the caller's own ids takes it from mine.
func operationsByID(theirs, mine fixture) []string {
	operations := []string{
		`{ node(id: USER) { id } }`, `{ node(id: SOURCE) { id } }`, `{ node(id: CONVERSATION) { id } }`, `{ node(id: NODE) { id } }`,
		`{ node(id: VERSION) { id } }`, `{ node(id: SESSION) { id } }`, `{ node(id: THOUGHT) { id } }`,
		`{ session(id: SESSION) { id } }`, `{ conversation(id: CONVERSATION) { id } }`, `{ conversations(dataSourceId: SOURCE) { totalCount } }`,
		`{ conversation(id: MINE) { messages(through: NODE) { totalCount } } }`, `{ conversation(id: MINE) { messages(around: NODE) { totalCount } } }`,
		`mutation { createSession(input: {versionId: VERSION}) { id } }`,
		`mutation { addThought(input: {sessionId: SESSION, content: "x"}) { id } }`,
		`mutation { reviseThought(input: {sessionId: SESSION, content: "x", revisesThoughtNumber: 1}) { id } }`,
		`mutation { completeSession(id: SESSION, finalAnswer: "x") { id } }`, `mutation { abandonSession(id: SESSION) { id } }`,
		`mutation { updateDataSource(id: SOURCE, input: {name: "x"}) { id } }`,
		`mutation { createConversation(input: {dataSourceId: SOURCE}) { id } }`,
		`mutation { updateConversation(id: CONVERSATION, input: {title: "x"}) { id } }`,
		`mutation { forkConversation(input: {nodeId: NODE}) { id } }`,
		`mutation { appendMessage(input: {conversationId: CONVERSATION, role: ASSISTANT, message: {content: "x"}}) { id } }`,
		`mutation { appendSeparator(input: {conversationId: CONVERSATION}) { id } }`,
		`mutation { createBranch(input: {conversationId: CONVERSATION, role: ASSISTANT, message: {content: "x"}}) { id } }`,
		`mutation { createBranch(input: {conversationId: MINE, parentId: NODE, role: ASSISTANT, message: {content: "x"}}) { id } }`,
		`mutation { switchWorldLine(nodeId: NODE) { id } }`, `mutation { updateNode(id: NODE, input: {hidden: true}) { id } }`,
		`mutation { addVersion(input: {nodeId: NODE, message: {content: "x"}}) { id } }`,
		`mutation { switchVersion(versionId: VERSION) { id } }`, `mutation { updateVersion(id: VERSION, input: {parts: []}) { id } }`,
		`mutation { setBookmark(nodeId: NODE) { label } }`, `mutation { removeBookmark(nodeId: NODE) { id } }`,
		`mutation { createSession(input: {conversationId: CONVERSATION}) { id } }`, `mutation { createSession(input: {parentId: SESSION}) { id } }`,
		`mutation { createSession(input: {continuesId: SESSION}) { id } }`, `mutation { attachSessions(versionId: VERSION, sessionIds: []) { id } }`,
		`mutation { addThoughts(input: {sessionId: SESSION, thoughts: [{content: "x"}]}) { id } }`,
		`mutation { addThoughts(input: {sessionId: SESSION, thoughts: []}) { id } }`,
		`mutation { appendMessages(input: {conversationId: CONVERSATION, messages: [{role: ASSISTANT, message: {content: "x"}}]}) { id } }`,
		`mutation { updateConversation(id: MINE, input: {dataSourceId: SOURCE}) { id } }`, `mutation { deleteConversations(ids: [CONVERSATION]) }`,
		`mutation { keepAlive(versionId: VERSION) { id } }`, `mutation { reopenVersion(id: VERSION, expectedRevision: 1) { id } }`,
		`mutation { deleteSession(id: SESSION) }`, `mutation { deleteVersion(id: VERSION) { id } }`,
		`mutation { deleteNode(id: NODE) { deletedNodeIds } }`, `mutation { deleteConversation(id: CONVERSATION) }`,
		`mutation { deleteDataSource(id: SOURCE, withConversations: true) }`,
		`subscription { thoughtAdded(sessionId: SESSION) { kind } }`, `subscription { worldLineSwitched(conversationId: CONVERSATION) { kind } }`,
		`subscription { events(sessionId: SESSION) { kind } }`, `subscription { events(conversationId: CONVERSATION) { kind } }`,
		`subscription { events(dataSourceId: SOURCE) { kind } }`,
	}
	var pairs []string
	for name, id := range map[string]string{
		"USER": theirs.user, "SOURCE": theirs.source, "CONVERSATION": theirs.conversation, "NODE": theirs.node,
		"VERSION": theirs.version, "SESSION": theirs.session, "THOUGHT": theirs.thought, "MINE": mine.conversation,
	} {
		pairs = append(pairs, name, `"`+id+`"`)
	}
	for i, operation := range operations {
		operations[i] = strings.NewReplacer(pairs...).Replace(operation)
	}
	return operations
}

func requireRefused(caller *apitest.Client, code, operation string) {
	caller.T.Helper()
	if strings.HasPrefix(operation, "subscription") {
		caller.Subscribe(operation, nil).Fails(code)
	} else {
		caller.Fails(code, operation, nil)
	}
}

func TestAnotherUsersIDIsForbidden(t *testing.T) {
	s, ada := setup(t)
	grace := s.User("grace")
	adas, graces := newFixture(ada), newFixture(grace)
	before := snapshot(ada)
	for _, operation := range operationsByID(adas, graces) {
		requireRefused(grace, "FORBIDDEN", operation)
	}
	assert.JSONEq(t, before, snapshot(ada))
}

func TestAnUnknownIDIsNotFound(t *testing.T) {
	_, ada := setup(t)
	mine, id := newFixture(ada), uuid.NewString()
	before := snapshot(ada)
	for _, operation := range operationsByID(fixture{id, id, id, id, id, id, id}, mine) {
		if strings.Contains(operation, "{ delete") {
			ada.Must(operation, nil)
		} else {
			requireRefused(ada, "NOT_FOUND", operation)
		}
	}
	assert.Contains(t, ada.Fails("NOT_FOUND", deleteSession, V{"id": mine.conversation}).Get("message").String(), "the id of a conversation")
	assert.JSONEq(t, before, snapshot(ada))
}

func TestNodeFetchesEveryKind(t *testing.T) {
	_, ada := setup(t)
	w := newFixture(ada)
	for want, id := range map[string]string{
		"User": w.user, "DataSource": w.source, "Conversation": w.conversation, "ChatNode": w.node,
		"MessageVersion": w.version, "ThinkingSession": w.session, "Thought": w.thought,
	} {
		assert.JSONEq(t, `{"__typename":"`+want+`","id":"`+id+`"}`, ada.Must(`query($id: ID!) { node(id: $id) { __typename id } }`, V{"id": id}).Raw)
	}
}

func TestListsAndFeedsHoldOnlyTheCallersData(t *testing.T) {
	s, ada := setup(t)
	grace := s.User("grace")
	start := grace.Cursor()
	const subscription = `subscription($after: Cursor) { events(jobId: "job", after: $after) { ... on SessionCreated { session { id } } } }`
	live, all := grace.Subscribe(subscription, nil), grace.Subscribe(`subscription { events { kind } }`, nil)
	newFixture(ada)
	pageCursor := ada.Must(`{ sessions { pageInfo { endCursor } } }`, nil).Get("pageInfo.endCursor").Raw
	assert.JSONEq(t, `{"sessions":{"totalCount":0},"paged":{"nodes":[]},"conversations":{"totalCount":0},"dataSources":[{"name":"Default"}]}`,
		grace.Data(`{ sessions(jobId: "job") { totalCount } paged: sessions(after: `+pageCursor+`) { nodes { id } }
			conversations { totalCount } dataSources { name } }`, nil).Raw)

	own := grace.NewSession(V{"jobId": "job"})
	assert.Equal(t, own, live.Next().Get("session.id").String())
	assert.Equal(t, "SESSION_CREATED", all.Next().Get("kind").String())
	assert.Equal(t, own, grace.Subscribe(subscription, V{"after": start}).Next().Get("session.id").String())
}

func TestAReadOnlyTokenCannotWrite(t *testing.T) {
	s, ada := setup(t)
	w := newFixture(ada)
	reader := s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true}))
	before := snapshot(reader)
	for _, operation := range operationsByID(w, w) {
		if strings.HasPrefix(operation, "mutation") {
			reader.Fails("FORBIDDEN", operation, nil)
		}
	}
	socket, err := reader.Connect(t.Context())
	require.NoError(t, err)
	defer func() { _ = socket.Close() }()
	require.NoError(t, socket.Start("1", deleteSession, V{"id": w.session}))
	answer, err := socket.Read()
	require.NoError(t, err)
	assert.Equal(t, "FORBIDDEN", answer.Get("payload.errors.0.extensions.code").String())
	assert.JSONEq(t, before, snapshot(ada))

	thoughts := reader.Subscribe(thoughtAdded, nil)
	ada.AddThought(w.session, "seen")
	assert.Equal(t, "seen", thoughts.Next().Get("thought.content").String())
}
