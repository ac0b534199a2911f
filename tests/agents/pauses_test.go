package agents_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const keepAlive = `mutation($id: ID!) { keepAlive(versionId: $id) { status revision } }`

func (a agent) stream(version string, sequence int, part V) {
	a.T.Helper()
	a.Must(appendChunk, input(V{"versionId": version, "sequence": sequence, "part": part}))
}

func text(content string) V { return V{"text": V{"text": content}} }

func revisionOf(version gjson.Result) int64 { return version.Get("revision").Int() }

func TestAReplyPausesForAnApprovalAndGoesOn(t *testing.T) {
	llm := model.Start(t)
	_, ada := setup(t, func(config *server.Config) { config.LLM.BaseURL, config.LLM.Models = llm.URL, []string{"m"} })
	conversation, start := ada.NewConversation(V{"title": "t"}), ada.Cursor()
	_, id := ada.reply(conversation, V{"streaming": true})
	session := ada.NewSession(V{"versionId": id})
	ada.stream(id, 1, text("May I?"))
	ada.stream(id, 2, V{"toolCall": V{"callId": "c", "name": "pay"}})
	pause := input(V{"versionId": id, "status": "AWAITING_TOOLS", "expectedRevision": 3})
	paused := ada.Must(finish, pause)
	assert.Equal(t, `{"status":"AWAITING_TOOLS","revision":4}`, paused.Raw)
	assert.Equal(t, paused.Raw, ada.Must(finish, pause).Raw)
	ada.Fails("INVALID_STATE", appendChunk, input(V{"versionId": id, "sequence": 3, "part": text("no")}))

	answered := ada.Must(setToolResult, input(V{"versionId": id, "callId": "c", "output": "paid"}))
	assert.Equal(t, "AWAITING_TOOLS", answered.Get("status").String())
	assert.Equal(t, "ACTIVE", ada.session(session, "status").Get("status").String())
	ada.Fails("INVALID_STATE", reopen, V{"id": id, "revision": revisionOf(paused)})
	for range 2 {
		assert.Equal(t, `{"status":"STREAMING","revision":6,"error":null,"chunkCount":2}`, ada.Must(reopen, V{"id": id, "revision": revisionOf(answered)}).Raw)
	}
	assert.Equal(t, `{"status":"STREAMING","revision":6}`, ada.Must(finish, pause).Raw, "a late repeat does not pause it again")
	ada.stream(id, 3, text("Done"))
	ada.stream(id, 4, text("."))
	ada.Must(finish, input(V{"versionId": id, "expectedRevision": 6}))

	assert.Equal(t, "May I?\n\nDone.", ada.session(session, "finalAnswer").Get("finalAnswer").String())
	replay := ada.Subscribe(`subscription($after: Cursor) { events(kinds: [VERSION_UPDATED], after: $after) { ... on VersionUpdated { statusThen } } }`, V{"after": start})
	assert.Equal(t, []string{"AWAITING_TOOLS", "AWAITING_TOOLS", "STREAMING", "COMPLETE"}, replay.Take(4, "statusThen"))
	assert.Zero(t, llm.Unanswered())
	ada.awaitHits(t, 2, `query: "done"`)

	generated := ada.Must(`mutation($id: ID!) { generateReply(input: {parentId: $id}) { id } }`, V{"id": ada.AppendMessage(conversation, "USER", "And now?")}).Get("id").String()
	ada.Fails("INVALID_STATE", finish, input(V{"versionId": generated, "status": "AWAITING_TOOLS"}))
	ada.Fails("INVALID_STATE", reopen, V{"id": generated, "revision": revisionOf(ada.Must(finish, input(V{"versionId": generated, "status": "CANCELLED"})))})
}

func TestALateCallNeverUndoesAStop(t *testing.T) {
	_, ada := setup(t)
	_, id := ada.reply(ada.NewConversation(), V{"streaming": true})
	paused := revisionOf(ada.Must(finish, input(V{"versionId": id, "status": "AWAITING_TOOLS"})))
	ada.Must(reopen, V{"id": id, "revision": paused})
	stopped := ada.Must(finish, input(V{"versionId": id, "status": "CANCELLED"}))

	for _, revision := range []int64{paused, paused + 1, paused + 3} {
		ada.Fails("INVALID_STATE", reopen, V{"id": id, "revision": revision})
	}
	assert.Equal(t, stopped.Raw, ada.Must(keepAlive, V{"id": id}).Raw)
	assert.Equal(t, stopped.Raw, ada.Must(finish, input(V{"versionId": id, "status": "AWAITING_TOOLS"})).Raw)
	ada.Fails("BAD_INPUT", finish, input(V{"versionId": id, "status": "AWAITING_TOOLS", "error": "x"}))
}

func TestAnyEndedVersionOfAClientCanBeReopened(t *testing.T) {
	_, ada := setup(t)
	node, failed := ada.reply(ada.NewConversation(), V{"streaming": true, "content": "So "})
	ada.Must(finish, input(V{"versionId": failed, "status": "FAILED", "error": "cut"}))
	forked := ada.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { leaf { currentVersion { id } } } }`, V{"id": node}).Get("leaf.currentVersion.id").String()
	for _, id := range []string{failed, forked} {
		assert.Equal(t, "null", ada.Must(reopen, V{"id": id, "revision": revisionOf(ada.version(id, "revision"))}).Get("error").Raw)
		ada.stream(id, 1, text("far"))
		assert.JSONEq(t, `{"content":"So far","parts":[{"index":0}]}`, ada.version(id, "content parts { index }").Raw)
	}
}

func TestKeepAliveMovesOnlyTheDeadline(t *testing.T) {
	s, ada := setup(t)
	_, id := ada.reply(ada.NewConversation(), V{"streaming": true})
	pgtest.Exec(t, s.Config.DatabaseURL, "UPDATE message_versions SET deadline = now() + interval '2 minutes'")
	isRenewed := func() bool {
		return pgtest.Value[bool](t, s.Config.DatabaseURL, "SELECT deadline > now() + interval '3 minutes' FROM message_versions")
	}
	start := ada.Cursor()
	s.User("grace").Fails("FORBIDDEN", keepAlive, V{"id": id})
	assert.False(t, isRenewed())
	assert.Equal(t, `{"status":"STREAMING","revision":1}`, ada.Must(keepAlive, V{"id": id}).Raw)
	assert.True(t, isRenewed())
	assert.Equal(t, start, ada.Cursor())
}

// A reader follows the schema's rule for chunks, and takes a version that is newer than its own.
type reader struct {
	revision, chunks int64
	texts            []string
}

const (
	readerFields = `revision chunkCount parts { ...Shown }`
	shown        = ` fragment Shown on MessagePart { ... on TextPart { shown: text } ... on ToolCall { shown: name } }`
	readerEvents = `subscription($after: Cursor) { events(after: $after) { cursor ... on SessionCreated { end: kind }
		... on VersionUpdated { version { ` + readerFields + ` } } ... on ChunkAppended { sequence partIndex text newPart { ...Shown } } } }` + shown
)

func (r *reader) take(version gjson.Result) {
	if revisionOf(version) > r.revision {
		*r = reader{revisionOf(version), version.Get("chunkCount").Int(), strs(version.Get("parts.#.shown"))}
	}
}

func (r *reader) follow(t *testing.T, events *apitest.Subscription) []string {
	for event := events.Next(); !event.Get("end").Exists(); event = events.Next() {
		r.take(event.Get("version"))
		if sequence := event.Get("sequence").Int(); sequence > r.chunks {
			require.Equal(t, r.chunks+1, sequence)
			if r.chunks, r.revision = sequence, r.revision+1; event.Get("newPart").IsObject() {
				r.texts = append(r.texts, event.Get("newPart.shown").String())
			} else {
				r.texts[event.Get("partIndex").Int()] += event.Get("text").String()
			}
		}
	}
	return r.texts
}

func TestAReplayFromAnyCursorEndsWithTheSameParts(t *testing.T) {
	_, ada := setup(t)
	_, id := ada.reply(ada.NewConversation(), V{"streaming": true})
	live := ada.Subscribe(readerEvents, nil)
	resume := func(status string) func() {
		return func() {
			ada.Must(finish, input(V{"versionId": id, "status": status}))
			if status == "COMPLETE" {
				ada.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{text: {text: "reset"}}]}) { id } }`, V{"id": id})
			}
			ada.Must(reopen, V{"id": id, "revision": revisionOf(ada.version(id, "revision"))})
		}
	}
	sequence := 0
	send := func(part V) func() { return func() { sequence++; ada.stream(id, sequence, part) } }
	var snapshots []gjson.Result
	for _, step := range []func(){
		send(text("a")), send(text("b")), resume("COMPLETE"), send(text(" c")), send(V{"toolCall": V{"callId": "1", "name": "tool"}}),
		resume("AWAITING_TOOLS"), send(text("d")), resume("CANCELLED"), send(text("e")),
	} {
		snapshots = append(snapshots, ada.Data(`query($id: ID!) { cursor node(id: $id) { ... on MessageVersion { `+readerFields+` } } }`+shown, V{"id": id}))
		step()
	}
	ada.NewSession()

	want := []string{"reset c", "tool", "de"}
	assert.Equal(t, want, new(reader).follow(t, live))
	for _, snapshot := range snapshots {
		late := new(reader)
		late.take(snapshot.Get("node"))
		assert.Equal(t, want, late.follow(t, ada.Subscribe(readerEvents, V{"after": snapshot.Get("cursor").String()})))
	}
}
