package compat

import (
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

type V = apitest.V

// Every dump has these users. A subject that is a UUID is stored differently from a name.
const (
	owner     = "ada"
	neighbour = "6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0"
	// operator is named in --admins. Release 0.1.0 has no such user.
	operator = "operator"
)

const awkwardText = "NUL \x00, its escape \\u0000, \x01 \uFFFF 'single' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا e\u0301"

var awkwardJSON = V{
	awkwardText: awkwardText,
	"numbers":   []json.Number{"12345678901234567890", "-0.12345678901234567891", "0"},
	"nested":    V{"list": []any{nil, true, V{}, []any{}, ""}},
}

var everyPart = []V{
	{"reasoning": V{"text": awkwardText, "metadata": V{"signature": "c2lnbmVk"}}},
	{"text": V{"text": awkwardText, "metadata": awkwardJSON}},
	{"toolCall": V{"callId": "succeeded", "name": "run_query", "input": awkwardJSON, "output": awkwardJSON, "metadata": V{"ms": 12}}},
	{"toolCall": V{"callId": "failed", "name": "run_query", "error": awkwardText}},
	{"toolCall": V{"callId": "empty", "name": "notify", "step": 2, "output": nil}},
	{"toolCall": V{"callId": "pending", "name": "ask_user", "input": "Go on?"}},
	{"attachment": V{"filename": "tides.csv", "mediaType": "text/csv", "url": "data:text/csv,hour%2Cheight", "metadata": V{"rows": 0}}},
	{"data": V{"type": "chart", "data": awkwardJSON, "metadata": V{"width": 2}}},
}

// sampleData is invented data of every kind, written through the API. What a release adds to the database belongs here.
type sampleData struct {
	*apitest.Client
	// retries holds the requests that are safe to repeat, each with the code that a repeat must give.
	retries []exchange

	conversation, inactiveRoot string
	// keys and files are recorded as the fields of answers that have those names.
	keys, files map[string]string
}

func writeSampleData(site *apitest.Site) *sampleData {
	other := site.User(neighbour)
	other.AddThought(other.NewSession(), "Kept apart")
	other.AppendMessage(other.NewConversation(), "USER", "Kept apart")

	d := &sampleData{Client: site.User(owner)}
	d.writeSessions()
	d.writeConversations()
	d.writeStreams()
	d.writeAgentRun()
	d.writeDeletions()
	d.writeTeam(site)
	return d
}

func withInput(name, inputType string) string {
	return fmt.Sprintf(`mutation($input: %s!) { %s(input: $input) { id } }`, inputType, name)
}

// repeatable sends a mutation, and records it so that it can be retried.
func (d *sampleData) repeatable(query string, variables V) {
	d.Must(query, variables)
	d.expect("", query, variables)
}

func (d *sampleData) expect(code, query string, variables V) {
	d.retries = append(d.retries, exchange{request: request{Query: query, Variables: variables}, Code: code})
}

// create creates an object with an id that the client chose, and returns that id.
func (d *sampleData) create(name, inputType string, input V) string {
	id := uuid.NewString()
	d.repeatable(withInput(name, inputType), apitest.Input(input, V{"id": id}))
	return id
}

func (d *sampleData) update(name, inputType, id string, input V) {
	d.Must(fmt.Sprintf(`mutation($id: ID!, $input: %s!) { %s(id: $id, input: $input) { id } }`, inputType, name), V{"id": id, "input": input})
}

func (d *sampleData) writeSessions() {
	active := d.create("createSession", "CreateSessionInput",
		V{"name": awkwardText, "problemStatement": awkwardText, "jobId": awkwardText, "agent": "navigator", "metadata": awkwardJSON})
	d.create("addThought", "AddThoughtInput", V{"sessionId": active, "content": awkwardText, "estimatedTotalThoughts": 3, "metadata": awkwardJSON})
	d.AddThought(active, "High tide is at noon.")
	d.create("reviseThought", "ReviseThoughtInput",
		V{"sessionId": active, "revisesThoughtNumber": 2, "content": "No, at one.", "estimatedTotalThoughts": 5, "metadata": V{"sure": true}})
	d.expect("ID_REUSED", apitest.CreateSession, apitest.Input(V{"id": active, "name": "Another request"}))

	completed := d.create("createSession", "CreateSessionInput", nil)
	d.create("addThought", "AddThoughtInput", V{"sessionId": completed, "content": "Retried after its session has closed."})
	d.repeatable(apitest.CompleteSession, V{"id": completed, "answer": awkwardText})
	d.expect("INVALID_STATE", apitest.CompleteSession, V{"id": completed, "answer": "Another answer"})

	d.repeatable(`mutation($id: ID!, $reason: String) { abandonSession(id: $id, reason: $reason) { status } }`,
		V{"id": d.NewSession(), "reason": awkwardText})

	d.NewSession(V{"jobId": "nightly"})
	d.Must(`mutation { completeJob(jobId: "nightly", finalAnswer: "All charted") { id } }`, nil)
}

func (d *sampleData) writeConversations() {
	source := d.create("createDataSource", "CreateDataSourceInput", V{"name": "harbour", "metadata": awkwardJSON})
	d.update("updateDataSource", "UpdateDataSourceInput", source, V{"name": awkwardText})
	d.conversation = d.create("createConversation", "CreateConversationInput", V{
		"dataSourceId": source, "externalId": awkwardText, "title": awkwardText, "systemPrompt": awkwardText,
		"tags": []string{"tides", awkwardText}, "metadata": awkwardJSON,
	})
	d.update("updateConversation", "UpdateConversationInput", d.conversation, V{"pinned": true})
	d.writeInactiveTree()
	answer := d.writeActiveTree()
	d.create("forkConversation", "ForkConversationInput", V{"nodeId": answer, "title": "A fork"})

	d.NewConversation()
	archived := d.NewConversation()
	d.AppendMessage(archived, "USER", "A title is made from this")
	d.update("updateConversation", "UpdateConversationInput", archived, V{"archived": true})
}

// writeInactiveTree ends with the older of two children as the one last active.
func (d *sampleData) writeInactiveTree() {
	d.inactiveRoot = d.create("appendMessage", "AppendMessageInput",
		V{"conversationId": d.conversation, "role": "SYSTEM", "expectedLeafId": nil, "message": V{"content": "Be brief."}})
	older := d.AppendMessage(d.conversation, "USER", "When is low tide?")
	d.CreateBranch(d.conversation, d.inactiveRoot, "When is slack water?")
	d.Must(apitest.SwitchWorldLine, V{"id": older})
}

// writeActiveTree returns the node that has several versions.
func (d *sampleData) writeActiveTree() string {
	question := d.create("createBranch", "CreateBranchInput", V{
		"conversationId": d.conversation, "externalId": awkwardText, "role": "USER", "message": V{"content": awkwardText}, "bookmarkPrevious": true,
	})
	d.update("updateNode", "UpdateNodeInput", question, V{"pinned": true, "metadata": awkwardJSON})

	version := uuid.NewString()
	answer := d.create("appendMessage", "AppendMessageInput", V{
		"conversationId": d.conversation, "externalId": "answer", "role": "ASSISTANT", "expectedLeafId": question,
		"message": V{"id": version, "parts": everyPart, "author": "navigator", "usage": V{"inputTokens": 120, "outputTokens": 45}, "metadata": awkwardJSON},
	})
	d.AddThought(d.create("createSession", "CreateSessionInput", V{"versionId": version}), "Look at the tables first.")
	reworded := uuid.NewString()
	d.repeatable(withInput("addVersion", "AddVersionInput"), apitest.Input(V{"nodeId": answer, "message": V{"id": reworded, "content": "At one."}}))
	d.update("updateVersion", "UpdateVersionInput", reworded, V{"parts": []V{{"text": V{"text": "At one o'clock."}}}, "metadata": V{"edited": true}})
	d.Must(`mutation($id: ID!) { switchVersion(versionId: $id) { id } }`, V{"id": version})
	d.Must(`mutation($id: ID!, $label: String) { setBookmark(nodeId: $id, label: $label) { label } }`, V{"id": answer, "label": awkwardText})

	d.AppendMessage(d.conversation, "USER", "A branch that is left")
	d.create("createBranch", "CreateBranchInput", V{"conversationId": d.conversation, "parentId": answer, "role": "USER", "message": V{"content": "Thanks"}})
	d.create("appendSeparator", "AppendSeparatorInput", V{"conversationId": d.conversation})
	d.update("updateNode", "UpdateNodeInput", d.AppendMessage(d.conversation, "USER", "Off the record"), V{"hidden": true})
	d.AppendMessage(d.conversation, "USER", "And tomorrow?")
	return answer
}

// writeAgentRun leaves no unused file, since that would later be deleted.
func (d *sampleData) writeAgentRun() {
	conversation := d.create("ensureConversation", "CreateConversationInput", V{"externalId": "thread_1"})
	first := d.create("createSession", "CreateSessionInput", V{"name": "planner"})
	helper := d.create("createSession", "CreateSessionInput", V{"name": "helper", "parentId": first})
	d.repeatable(withInput("addThoughts", "AddThoughtsInput"), apitest.Input(V{"sessionId": helper, "thoughts": []V{
		{"id": uuid.NewString(), "content": "By sea."}, {"id": uuid.NewString(), "content": "By land.", "branch": awkwardText, "confidence": 0.25},
	}}))
	d.Must(apitest.CompleteSession, V{"id": helper, "answer": "By sea."})
	d.create("createSession", "CreateSessionInput", V{"conversationId": conversation, "continuesId": helper})

	version, chart := uuid.NewString(), d.Upload(apitest.File{Name: "chart.png", MediaType: "image/png", Content: []byte("a chart")})
	d.files = map[string]string{chart.Get("id").String(): "a chart"}
	d.repeatable(withInput("appendMessages", "AppendMessagesInput"), apitest.Input(V{"conversationId": conversation, "messages": []V{
		{"id": uuid.NewString(), "role": "USER", "createdAt": "2020-01-01T00:00:00Z", "message": V{"parts": []V{
			{"attachment": V{"fileId": chart.Get("id").String()}}, {"attachment": V{"filename": "notes.txt", "text": awkwardText}},
		}}},
		// A tool's arguments reach a model as a string, in which the order of the keys and the spelling of the number can be seen.
		{"id": uuid.NewString(), "role": "ASSISTANT", "message": V{"parts": []V{
			{"toolCall": V{"callId": "exact", "name": "pay", "input": json.RawMessage(`{"zebra":10.50,"a":1e2}`), "output": "Paid"}},
		}}},
		{"id": uuid.NewString(), "role": "ASSISTANT", "message": V{"id": version, "content": "Paused"}},
	}}))
	d.repeatable(`mutation($version: ID!, $session: ID!) { attachSessions(versionId: $version, sessionIds: [$session]) { id } }`, V{"version": version, "session": first})
	d.Must(`mutation($id: ID!) { reopenVersion(id: $id, expectedRevision: 1) { id } }`, V{"id": version})
	d.repeatable(withInput("finishVersion", "FinishVersionInput"), apitest.Input(V{"versionId": version, "expectedRevision": 2}))
}

// writeStreams leaves no version open, since an open one would later time out.
func (d *sampleData) writeStreams() {
	conversation := d.NewConversation()
	for _, ending := range []V{{"status": "COMPLETE"}, {"status": "CANCELLED"}, {"status": "FAILED", "error": awkwardText}} {
		version := uuid.NewString()
		d.create("appendMessage", "AppendMessageInput", V{"conversationId": conversation, "role": "ASSISTANT", "message": V{"id": version, "streaming": true}})
		for i, part := range []V{everyPart[1], everyPart[1], everyPart[5]} {
			d.repeatable(withInput("appendChunk", "AppendChunkInput"), apitest.Input(V{"versionId": version, "sequence": i + 1, "part": part}))
		}
		d.repeatable(withInput("setToolResult", "SetToolResultInput"), apitest.Input(V{"versionId": version, "callId": "pending", "output": awkwardJSON}))
		d.repeatable(withInput("finishVersion", "FinishVersionInput"), apitest.Input(ending, V{"versionId": version}))
	}
}

// writeDeletions deletes objects. A late retry of the request that created one must not bring it back.
func (d *sampleData) writeDeletions() {
	for _, kind := range []struct {
		create, remove string
		input          V
	}{
		{apitest.CreateSession, `deleteSession(id: $id)`, nil},
		{apitest.CreateConversation, `deleteConversation(id: $id)`, nil},
		{withInput("createDataSource", "CreateDataSourceInput"), `deleteDataSource(id: $id)`, V{"name": "passing"}},
		{apitest.AppendMessage, `deleteNode(id: $id) { __typename }`, V{"conversationId": d.conversation, "role": "USER", "message": V{"content": "Oops"}}},
	} {
		id := V{"id": uuid.NewString()}
		d.Must(kind.create, apitest.Input(kind.input, id))
		d.expect("NOT_FOUND", kind.create, apitest.Input(kind.input, id))
		d.repeatable(`mutation($id: ID!) { `+kind.remove+` }`, id)
	}
}

// writeTeam rates a reply, gives a role, makes and revokes keys, and disables and erases users.
func (d *sampleData) writeTeam(site *apitest.Site) {
	reply := d.Must(apitest.AppendMessage, apitest.Input(V{"conversationId": d.NewConversation(), "role": "ASSISTANT", "message": V{
		"content": "Rated", "author": "navigator", "usage": V{"inputTokens": 9, "cachedInputTokens": 4, "cacheWriteTokens": 1, "outputTokens": 5, "reasoningTokens": 2, "cost": 0.25},
	}}))
	d.Must(`mutation($id: ID!, $text: String) { setFeedback(versionId: $id, rating: DOWN, comment: $text) { id } }`,
		V{"id": reply.Get("currentVersion.id").String(), "text": awkwardText})

	erased := site.User("erased")
	erased.NewSession()
	admin := site.User(operator)
	made := admin.Data(`mutation($viewer: ID!, $owner: String, $name: String!, $erased: ID!) { updateUser(id: $viewer, input: {role: VIEWER}) { id }
		createApiKey(input: {subject: $owner, name: $name, readOnly: true}) { secret } deleteUser(id: $erased) }`,
		V{"viewer": neighbour, "owner": owner, "name": awkwardText, "erased": erased.Must(`{ viewer { id } }`, nil).Get("id").String()})

	refused := admin.Data(`mutation {
		revoked: createApiKey(input: {name: "revoked"}) { secret apiKey { id } }
		disabled: createApiKey(input: {subject: "disabled", name: "kept"}) { secret user { id } }
		backend: createApiKey(input: {name: "backend", actingOnly: true, expiresAt: "2200-01-01T00:00:00Z"}) { secret } }`, nil)
	admin.Data(`mutation($key: ID!, $user: ID!) { revokeApiKey(id: $key) revokeTokens(userId: $user) { id } updateUser(id: $user, input: {disabled: true}) { id } }`,
		V{"key": refused.Get("revoked.apiKey.id").String(), "user": refused.Get("disabled.user.id").String()})
	d.keys = map[string]string{made.Get("createApiKey.secret").String(): owner}
	for _, secret := range apitest.Strings(refused.Get("@values.#.secret")) {
		d.keys[secret] = ""
	}
}
