package replies_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

const chunkEvents = `subscription($id: ID, $after: Cursor) { events(conversationId: $id, after: $after, kinds: [CHUNK_APPENDED, VERSION_UPDATED]) { kind
	... on ChunkAppended { conversationId versionId sequence partIndex text partMetadata newPart { __typename index ... on TextPart { text } } } } }`

// openVersion appends an assistant's message for the client to stream, and returns its version's
// id.
func (c *chat) openVersion(message V) string {
	c.T.Helper()
	message["streaming"] = true
	return c.Must(apitest.AppendMessage, input(V{"conversationId": c.conversation, "role": "ASSISTANT", "message": message})).Get("currentVersion.id").String()
}

func chunk(version string, sequence int, text string) V {
	return input(V{"versionId": version, "sequence": sequence, "part": V{"text": V{"text": text}}})
}

func TestAnAgentStreamsAVersion(t *testing.T) {
	c := setup(t)
	version := c.openVersion(V{})
	session := c.NewSession(V{"versionId": version})
	live := c.Subscribe(chunkEvents, V{"id": c.conversation})
	for i, fields := range []V{
		{"part": V{"reasoning": V{"text": "Hm", "metadata": V{"a": 1, "b": 2}}}},
		{"part": V{"reasoning": V{"text": "m.", "metadata": V{"a": nil, "signature": "s"}}}},
		{"part": V{"toolCall": V{"callId": "1", "name": "look"}}},
		{"part": V{"toolCall": V{"callId": "2", "name": "look", "output": 2}}},
		{"part": V{"text": V{"text": "As\x00"}}},
		{"part": V{"text": V{"text": "sam."}}},
		{"part": V{"text": V{"text": "Enjoy."}}, "startsPart": true},
	} {
		assert.EqualValues(t, i+1, c.Must(appendChunk, input(V{"versionId": version, "sequence": i + 1}, fields)).Get("chunkCount").Int())
	}
	c.Must(setToolResult, input(V{"versionId": version, "callId": "1", "error": "no"}))
	assert.Equal(t, "As\x00sam.\n\nEnjoy.!", c.Must(`mutation($input: AppendChunkInput!) { appendChunk(input: $input) { ...F } }
		fragment F on MessageVersion { text: content }`, chunk(version, 8, "!")).Get("text").String())
	c.Must(finishVersion, input(V{"versionId": version, "usage": V{"outputTokens": 7}}))

	got := c.awaitStatus(version, "COMPLETE")
	assert.JSONEq(t, `[
		{"__typename":"ReasoningPart","text":"Hmm.","metadata":{"b":2,"signature":"s"}},
		{"__typename":"ToolCall","metadata":{},"callId":"1","name":"look","step":0,"input":null,"callStatus":"FAILED","output":null,"callError":"no"},
		{"__typename":"ToolCall","metadata":{},"callId":"2","name":"look","step":0,"input":null,"callStatus":"SUCCEEDED","output":2,"callError":null},
		{"__typename":"TextPart","text":"As\u0000sam.","metadata":{}},{"__typename":"TextPart","text":"Enjoy.!","metadata":{}}]`, got.Get("parts").Raw)
	assert.JSONEq(t, `{"chunkCount":8,"usage":{"inputTokens":null,"outputTokens":7}}`, got.Get("{chunkCount,usage}").Raw)
	assert.JSONEq(t, `{"status":"COMPLETED","finalAnswer":"As\u0000sam.\n\nEnjoy.!"}`,
		c.Must(`query($id: ID!) { session(id: $id) { status finalAnswer } }`, V{"id": session}).Raw)

	head := `"kind":"CHUNK_APPENDED","conversationId":"` + c.conversation + `","versionId":"` + version + `",`
	assert.JSONEq(t, `{`+head+`"sequence":1,"partIndex":0,"text":null,"partMetadata":null,"newPart":{"__typename":"ReasoningPart","index":0}}`, live.Next().Raw)
	assert.JSONEq(t, `{`+head+`"sequence":2,"partIndex":0,"text":"m.","partMetadata":{"a":null,"signature":"s"},"newPart":null}`, live.Next().Raw)
	assert.Equal(t, []string{"1", "2", "3", "3", "4", "", "4", ""}, live.Take(8, "partIndex"))
}

func TestInvalidChunksAreRefused(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.Limits.MessageBytes = 1000 })
	version := c.openVersion(V{"content": "Start"})
	c.Must(appendChunk, chunk(version, 1, " one"))
	c.Must(appendChunk, chunk(version, 1, " again"))
	assert.EqualValues(t, 1, c.Fails("CHUNK_GAP", appendChunk, chunk(version, 3, "x")).Get("extensions.chunkCount").Int())
	c.Fails("BAD_INPUT", appendChunk, chunk(version, 0, "x"))
	c.Fails("LIMIT_EXCEEDED", appendChunk, chunk(version, 2, strings.Repeat("x", 900)))
	c.Fails("NOT_FOUND", appendChunk, chunk(c.question, 2, "x"))
	c.Fails("INVALID_STATE", `mutation($id: ID!) { updateVersion(id: $id, input: {parts: []}) { id } }`, V{"id": version})
	c.Fails("BAD_INPUT", finishVersion, input(V{"versionId": version, "status": "STREAMING"}))
	call := V{"versionId": version, "part": V{"toolCall": V{"callId": "1", "name": "n"}}}
	c.Must(appendChunk, input(call, V{"sequence": 2}))
	c.Fails("BAD_INPUT", appendChunk, input(call, V{"sequence": 3}))

	grace := c.server.User("grace")
	grace.Fails("FORBIDDEN", appendChunk, chunk(version, 3, "x"))
	grace.Fails("FORBIDDEN", finishVersion, input(V{"versionId": version}))
	grace.Fails("FORBIDDEN", setToolResult, input(V{"versionId": version, "callId": "1", "output": 1}))
	grace.Fails("FORBIDDEN", generateReply, input(V{"parentId": c.question}))
	grace.Fails("FORBIDDEN", regenerateReply, input(V{"nodeId": c.question}))
	grace.Fails("FORBIDDEN", regenerateTitle, V{"id": c.conversation})

	session := c.NewSession(V{"versionId": version})
	failed := c.Must(finishVersion, input(V{"versionId": version, "status": "FAILED", "error": "Out of credit"}))
	assert.JSONEq(t, `{"status":"FAILED","error":"Out of credit","content":"Start one"}`, failed.Get("{status,error,content}").Raw)
	assert.JSONEq(t, `{"status":"ABANDONED","metadata":{"abandon_reason":"Out of credit"}}`,
		c.Must(`query($id: ID!) { session(id: $id) { status metadata } }`, V{"id": session}).Raw)
	c.Fails("INVALID_STATE", appendChunk, chunk(version, 3, "late"))
	c.Must(appendChunk, chunk(version, 1, " one"))
	assert.JSONEq(t, failed.Raw, c.Must(finishVersion, input(V{"versionId": version})).Raw)
}

func TestAClientThatJoinsAtAnyMomentEndsWithTheFinalText(t *testing.T) {
	c := setup(t)
	other, version := c.replica(), c.openVersion(V{})
	var want strings.Builder
	const chunks = 120
	for i := range chunks {
		fmt.Fprintf(&want, "%d🙂 ", i)
	}
	written := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < chunks && err == nil; i++ {
			_, err = c.Try(t.Context(), appendChunk, chunk(version, i+1, fmt.Sprintf("%d🙂 ", i)))
		}
		written <- err
	}()
	type lateSubscriber struct {
		text  string
		count int64
		live  *apitest.Subscription
	}
	var subscribers []lateSubscriber
	for i := range 10 {
		got := other.Data(`query($id: ID!) { cursor node(id: $id) { ... on MessageVersion { content chunkCount } } }`, V{"id": version})
		live := []*apitest.Client{c.Client, other}[i%2].Subscribe(chunkEvents, V{"after": got.Get("cursor").String()})
		subscribers = append(subscribers, lateSubscriber{got.Get("node.content").String(), got.Get("node.chunkCount").Int(), live})
	}
	require.NoError(t, <-written)
	c.Must(finishVersion, input(V{"versionId": version}))

	for _, j := range subscribers {
		for event := j.live.Next(); event.Get("kind").String() == "CHUNK_APPENDED"; event = j.live.Next() {
			if sequence := event.Get("sequence").Int(); sequence > j.count {
				require.Equal(t, j.count+1, sequence)
				j.text, j.count = j.text+event.Get("text").String()+event.Get("newPart.text").String(), sequence
			}
		}
		assert.Equal(t, want.String(), j.text)
	}
}

func TestAChunkNeverRewritesTheTextBeforeIt(t *testing.T) {
	c := setup(t)
	version, start := c.openVersion(V{}), c.Cursor()
	stored := func(what string) int { return pgtest.Value[int](t, c.server.Config.DatabaseURL, what, version) }
	const inVersion = `SELECT stored_bytes FROM message_versions WHERE id = $1`
	const inChunks = `SELECT coalesce(sum(octet_length(part::text)), 0) FROM version_chunks WHERE version_id = $1`
	empty := stored(inVersion)
	for i := range 30 {
		c.Must(appendChunk, chunk(version, i+1, strings.Repeat("x", 1000)))
	}
	assert.Equal(t, empty, stored(inVersion))
	assert.InDelta(t, 30_000, stored(inChunks), 1000)

	c.Must(finishVersion, input(V{"versionId": version}))
	assert.InDelta(t, 30_000, stored(inVersion), 100)
	assert.Len(t, strings.Join(c.Subscribe(chunkEvents, V{"after": start}).Take(30, "text"), ""), 29_000, "the chunks can still be replayed")

	c.Must(`mutation($id: ID!) { updateVersion(id: $id, input: {parts: [{text: {text: "Redacted"}}]}) { id } }`, V{"id": version})
	assert.Zero(t, stored(inChunks))
}

func TestOnlyFoldedChunksArePruned(t *testing.T) {
	c := setup(t, func(config *server.Config) {
		config.EventRetention = time.Millisecond
	})
	ended, open := c.openVersion(V{}), c.openVersion(V{})
	c.Must(appendChunk, chunk(open, 1, "open"))
	c.Must(appendChunk, chunk(ended, 1, "ended"))
	c.Must(finishVersion, input(V{"versionId": ended}))
	apitest.Eventually(t, "one chunk is left", func() bool {
		return pgtest.Value[int](t, c.server.Config.DatabaseURL, `SELECT count(*) FROM version_chunks`) == 1
	})
	assert.Equal(t, "ended", c.readVersion(ended, "content").Get("content").String())
	assert.Equal(t, "open", c.readVersion(open, "content").Get("content").String())
}

func TestASilentVersionFailsWithItsTextKept(t *testing.T) {
	c := setup(t)
	silent, unaffected := c.openVersion(V{}), c.openVersion(V{})
	shortTimeout := c.server.Replica(func(config *server.Config) { config.Limits.StreamSilence = 200 * time.Millisecond }).User("ada")
	shortTimeout.Must(appendChunk, chunk(silent, 1, "So far"))
	assert.JSONEq(t, `{"error":"No chunk arrived for 200ms.","content":"So far"}`, c.awaitStatus(silent, "FAILED").Get("{error,content}").Raw)
	assert.Equal(t, "STREAMING", c.readVersion(unaffected, "status").Get("status").String())
}

func TestAForkTakesTheTextSoFar(t *testing.T) {
	c := setup(t)
	version := c.openVersion(V{})
	c.Must(appendChunk, chunk(version, 1, "So far"))
	node := c.readVersion(version, "node { id }").Get("node.id").String()
	assert.JSONEq(t, `{"leaf":{"currentVersion":{"status":"CANCELLED","content":"So far"}}}`,
		c.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { leaf { currentVersion { status content } } } }`, V{"id": node}).Raw)
	c.Must(appendChunk, chunk(version, 2, " and on"))
}
