package engine_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const awkwardText = "needle, a \"quote\", a \\, a NUL \x00, <b>, a line\nand \u2028 中文 😀"

// fixture is a user's data, in which every column has a value somewhere and a null somewhere.
type fixture struct {
	server *apitest.Server
	// ada asks the engine, and reference asks gqlgen.
	ada, reference *apitest.Client
	// start is a cursor from before the data was written, and events lists the kinds of the events since.
	start  string
	events []string
	// values has plausible values for arguments, by "field.argument" or by the argument's name alone.
	values map[string][]any

	session, conversation, question, reply, replyVersion string
}

func asReference(config *server.Config) { config.ReferenceExecutor = true }

func withAdmin(config *server.Config) { config.Admins = []string{"root"} }

func newFixture(t *testing.T) *fixture {
	t.Helper()
	t.Parallel()
	s := apitest.Start(t)
	f := &fixture{server: s, ada: s.User("ada"), reference: s.Replica(asReference).User("ada")}
	f.start = f.ada.Cursor()
	source := f.ada.Must(`mutation { createDataSource(input: {name: "second", metadata: {a: 1}}) { id } }`, nil).Get("id").String()
	f.addConversation(source)
	f.addSessions()
	f.addDeletions()
	f.addKeyAndFeedback()
	plain := f.ada.NewConversation()
	f.ada.AppendMessage(plain, "USER", "another needle")
	f.ada.AppendMessage(plain, "ASSISTANT", "an answer")
	f.ada.NewConversation(V{"title": "empty"})
	f.ada.Data(`mutation($id: ID!) { updateConversation(id: $id, input: {archived: true}) { id } }`, V{"id": f.ada.NewConversation()})

	last := f.ada.NewSession()
	replay := f.ada.Subscribe(`subscription($after: Cursor) { events(after: $after) { kind ... on SessionCreated { session { id } } } }`, V{"after": f.start})
	for done := false; !done; {
		event := replay.Next()
		f.events, done = append(f.events, event.Get("kind").String()), event.Get("session.id").String() == last
	}
	apitest.Eventually(t, "the search index has caught up", func() bool {
		return len(f.ada.Must(`{ search(query: "another needle") { nodes { snippet { text } } } }`, nil).Get("nodes").Array()) == 2
	})
	f.chooseValues(source, plain)
	return f
}

func (f *fixture) appendReply(message V) (node, version string) {
	reply := f.ada.Must(`mutation($input: AppendMessageInput!) { appendMessage(input: $input) { id currentVersion { id } } }`,
		input(V{"conversationId": f.conversation, "role": "ASSISTANT", "message": message}))
	return reply.Get("id").String(), reply.Get("currentVersion.id").String()
}

func (f *fixture) addConversation(source string) {
	ada := f.ada
	f.conversation = ada.NewConversation(V{
		"dataSourceId": source, "externalId": "outside", "title": awkwardText, "systemPrompt": awkwardText, "tags": []string{"red", "blue"}, "metadata": V{"k": []int{1}},
	})
	ada.AppendMessage(f.conversation, "USER", "left behind")
	f.question = ada.Must(apitest.CreateBranch, input(V{
		"conversationId": f.conversation, "externalId": "outside", "role": "USER", "message": V{"content": awkwardText},
	})).Get("id").String()
	f.reply, f.replyVersion = f.appendReply(V{"author": "model", "usage": V{"inputTokens": 3, "outputTokens": 4}, "metadata": V{"k": 1}, "parts": []V{
		{"reasoning": V{"text": "hm", "metadata": V{"signature": "s"}}},
		{"toolCall": V{"callId": "a", "name": "query", "input": V{"sql": awkwardText}, "output": []int{1}}},
		{"text": V{"text": awkwardText}},
		{"toolCall": V{"callId": "b", "name": "schema", "error": "no"}},
		{"attachment": V{"filename": "a.txt", "mediaType": "text/plain", "url": "data:,a", "text": "a"}},
		{"attachment": V{"fileId": ada.Upload(apitest.File{Name: "b.png", MediaType: "image/png", Content: []byte("b")}).Get("id").String()}},
		{"data": V{"type": "widget", "data": V{"x": true}}},
	}})
	ada.AppendMessage(f.conversation, "USER", "a first way")
	ada.CreateBranch(f.conversation, f.reply, "a second way")
	_, failed := f.appendReply(V{"streaming": true})
	ada.Data(`mutation($conversation: ID!, $question: ID!, $reply: ID!, $failed: ID!) {
		addVersion(input: {nodeId: $question, message: {content: "reworded"}}) { id }
		setBookmark(nodeId: $question, label: "here") { label }
		unlabelled: setBookmark(nodeId: $reply) { label }
		hide: updateNode(id: $question, input: {hidden: true, metadata: {colour: "red"}}) { id }
		pin: updateNode(id: $reply, input: {pinned: true}) { id }
		updateConversation(id: $conversation, input: {pinned: true}) { id }
		finishVersion(input: {versionId: $failed, status: FAILED, error: "broke"}) { id }
		appendSeparator(input: {conversationId: $conversation}) { id } }`,
		V{"conversation": f.conversation, "question": f.question, "reply": f.reply, "failed": failed})
	ada.AppendMessage(f.conversation, "USER", "after the separator")
	_, open := f.appendReply(V{"streaming": true})
	ada.Data(`mutation($id: ID!) {
		a: appendChunk(input: {versionId: $id, sequence: 1, part: {text: {text: "so "}}}) { id }
		b: appendChunk(input: {versionId: $id, sequence: 2, part: {text: {text: "far", metadata: {m: 1}}}}) { id } }`, V{"id": open})
}

func (f *fixture) addSessions() {
	ada := f.ada
	f.session = ada.NewSession(V{"name": "n", "problemStatement": awkwardText, "jobId": "job", "agent": "agent", "versionId": f.replyVersion, "metadata": V{"a": nil}})
	ada.AddThought(f.session, awkwardText)
	ada.AddThought(f.session, "second")
	for range 2 {
		ada.Data(`mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { id } }`,
			input(V{"sessionId": f.session, "content": "again", "revisesThoughtNumber": 1, "estimatedTotalThoughts": 9, "metadata": V{"note": awkwardText}}))
	}
	closed := ada.NewSession(V{"jobId": "job"})
	ada.AddThought(closed, "only")
	ada.Data(`mutation($id: ID!) { completeSession(id: $id, finalAnswer: "done") { id } }`, V{"id": closed})
	child := ada.NewSession(V{"parentId": ada.NewSession(), "continuesId": closed})
	ada.Data(`mutation($child: ID!, $version: ID!) { attachSessions(versionId: $version, sessionIds: [$child]) { id }
		addThoughts(input: {sessionId: $child, thoughts: [{content: "a", branch: "first"}, {content: "b"}, {content: "c", branch: "other", confidence: 0.5}]}) { id } }`,
		V{"child": child, "version": f.replyVersion})
}

func (f *fixture) addKeyAndFeedback() {
	f.server.Replica(withAdmin).User("root").Data(`mutation { createApiKey(input: {subject: "ada", name: "agent"}) { secret } }`, nil)
	f.ada.Data(`mutation($id: ID!, $text: String) { setFeedback(versionId: $id, rating: UP, comment: $text) { id } }`, V{"id": f.replyVersion, "text": awkwardText})
}

func (f *fixture) addDeletions() {
	conversation := f.ada.NewConversation()
	f.ada.Data(`mutation($session: ID!, $conversation: ID!, $node: ID!) { deleteSession(id: $session) deleteConversation(id: $conversation) deleteNode(id: $node) { deletedNodeIds } }`,
		V{"session": f.ada.NewSession(), "conversation": conversation, "node": f.ada.AppendMessage(f.conversation, "USER", "to be deleted")})
}

func (f *fixture) chooseValues(source, plain string) {
	found := f.ada.Data(`query($id: ID!) { viewer { id } sessions { edges { cursor node { id thoughts { id } } } } conversations { edges { cursor } }
		conversation(id: $id) { messages { edges { cursor } } nodes { edges { cursor node { id versions { id } } } } } }`, V{"id": f.conversation})
	at := func(path string) []any { return found.Get(path).Value().([]any) }
	nodes, sessions := at("conversation.nodes.edges.#.node.id"), at("sessions.edges.#.node.id")
	foreign, unknown := f.server.User("grace").NewConversation(), uuid.NewString()
	sizes := []any{0, 1, 2, 3, 50, 50, 50, -1, 100_000}
	times := []any{"2020-01-01T00:00:00Z", "2999-01-01T00:00:00Z"}
	f.values = map[string][]any{
		"node.id": append(at("conversation.nodes.edges.#.node.versions.#.id|@flatten")[:4], nodes[1], nodes[2], f.session, f.conversation, source,
			found.Get("viewer.id").String(), at("sessions.edges.#.node.thoughts.#.id|@flatten")[1], foreign, unknown),
		"session.id": append(sessions, f.session, f.session, unknown), "conversation.id": {f.conversation, f.conversation, f.conversation, plain, foreign, f.session},
		"conversationId": {f.conversation, plain, foreign}, "dataSourceId": {source, source, unknown}, "parentId": nodes, "through": nodes, "around": nodes,
		"externalId": {"outside", "outside", "none"}, "jobId": {"job", "none"}, "agent": {"agent"}, "tag": {"red", "green"}, "query": {"needle", "needle", "way", ""},
		"first": sizes, "last": sizes, "size": sizes, "offset": {0, 1}, "number": {1, 2, 3, 99}, "index": {0, 1, 2, 99, -1}, "thoughts.after": {0, 1, -1},
		"sessions.after": at("sessions.edges.#.cursor"), "conversations.after": at("conversations.edges.#.cursor"),
		"messages.after": at("conversation.messages.edges.#.cursor"), "messages.before": at("conversation.messages.edges.#.cursor"),
		"nodes.after": at("conversation.nodes.edges.#.cursor"), "options": {V{"contextSize": 2}, V{}},
		"metadata": {V{"k": []int{1}}, V{"crew_job_id": "job"}, V{}, 1}, "createdAfter": times, "createdBefore": times, "activeAfter": times, "activeBefore": times,
		"from": {time.Now().Add(-time.Hour)}, "to": {time.Now().Add(time.Hour), times[0]}, "timeZone": {"Asia/Tokyo", "UTC", "nowhere"}, "subject": {"ada", "ada", "grace"},
		"userId": {found.Get("viewer.id").String(), found.Get("viewer.id").String(), unknown},
	}
}
