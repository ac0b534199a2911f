package replies_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestAReplyStreamsAndIsStored(t *testing.T) {
	c := setup(t)
	assert.Equal(t, []string{"small", "large"}, strs(c.Must(`{ models { name } }`, nil).Get("#.name")))
	live := c.replica().Subscribe(chunkEvents, V{"id": c.conversation})
	request := input(V{"id": uuid.NewString(), "parentId": c.question})
	started := c.Must(generateReply, request)
	assert.JSONEq(t, `{"status":"STREAMING","author":"small","content":"","parts":[]}`, started.Get("{status,author,content,parts}").Raw)
	version := started.Get("id").String()

	exchange := c.model.Next()
	assert.Equal(t, "Bearer "+apiKey, exchange.Header.Get("Authorization"))
	assert.JSONEq(t, `{"model":"small","stream":true,"stream_options":{"include_usage":true},
		"messages":[{"role":"system","content":"Be brief."},{"role":"user","content":"Which tea?"}]}`, exchange.Raw)
	exchange.SendText("As")
	assert.Equal(t, "As", live.Next().Get("newPart.text").String())
	assert.Equal(t, version, c.Must(generateReply, request).Get("id").String(), "a retry starts no second reply")
	c.Fails("INVALID_STATE", appendChunk, chunk(version, 2, "a client's"))
	exchange.SendText("sam\x00")
	assert.Equal(t, "sam\x00", live.Next().Get("text").String())
	exchange.Finish("stop")
	assert.Equal(t, "VERSION_UPDATED", live.Next().Get("kind").String())

	assert.JSONEq(t, `{"content":"Assam\u0000","error":null,"usage":{"inputTokens":10,"outputTokens":5}}`, c.awaitStatus(version, "COMPLETE").Get("{content,error,usage}").Raw)
	assert.Equal(t, []string{c.question, started.Get("node.id").String()}, strs(c.readConversation(c.conversation, "worldLine").Get("worldLine")))
	assert.Zero(t, c.model.Unanswered())
}

func TestTokensAreBatchedIntoChunks(t *testing.T) {
	c := setup(t)
	version := c.startReply(nil)
	burst, want := "", ""
	for i := range 2000 {
		burst += fmt.Sprintf("data: {\"choices\":[{\"delta\":{\"content\":\"%d \"}}]}\n\n", i)
		want += fmt.Sprint(i, " ")
	}
	c.model.Next().Write(burst).Finish("stop")
	got := c.awaitStatus(version, "COMPLETE")
	assert.Equal(t, want, got.Get("content").String())
	assert.Less(t, got.Get("chunkCount").Int(), int64(1000))
}

func TestTheModelGetsTheContextOfThePath(t *testing.T) {
	c := setup(t)
	nodes, sent := []string{c.question}, []string{"Which tea?"}
	for i := range 24 {
		nodes, sent = append(nodes, c.AppendMessage(c.conversation, "USER", fmt.Sprint(i))), append(sent, fmt.Sprint(i))
	}
	answer := func(parent string, options V) []string {
		version := c.Must(generateReply, input(V{"parentId": parent, "options": options})).Get("id").String()
		exchange := c.model.Next()
		exchange.SendText("ok").Finish("stop")
		c.awaitStatus(version, "COMPLETE")
		assert.Equal(t, []string{"system", "user"}, strs(exchange.Get("messages.#.role")), "the user's messages are joined")
		return strings.Split(strings.Join(strs(exchange.Get("messages.#.content")), "\n\n"), "\n\n")
	}
	worldLine := func() []string { return strs(c.readConversation(c.conversation, "worldLine").Get("worldLine")) }
	assert.Equal(t, append([]string{"Be brief."}, sent[5:]...), answer(nodes[24], nil))

	assert.Equal(t, []string{"Be brief.", "Which tea?", "0"}, answer(nodes[1], nil))
	moved := worldLine()
	assert.Len(t, moved, 3, "the parent was on the worldLine, so that moves to the reply")

	c.Data(`mutation($pin: ID!, $hide: ID!) { a: updateNode(id: $pin, input: {pinned: true}) { id } b: updateNode(id: $hide, input: {hidden: true}) { id } }`,
		V{"pin": nodes[0], "hide": nodes[9]})
	assert.Equal(t, []string{"Be brief.", "Which tea?", "7", "9"}, answer(nodes[10], V{"contextSize": 2}))
	assert.Equal(t, moved, worldLine(), "the parent was on another branch")
}

func TestSeveralModelsAnswerAtOnce(t *testing.T) {
	c := setup(t)
	first := c.startReply(nil)
	small := c.model.Next()
	node := c.readVersion(first, "node { id }").Get("node.id").String()
	request := input(V{"id": uuid.NewString(), "nodeId": node, "options": V{"model": "large"}})
	second := c.replica().Must(regenerateReply, request).Get("id").String()
	large := c.model.Next()
	assert.Equal(t, "large", large.Get("model").String())
	assert.JSONEq(t, small.Get("messages").Raw, large.Get("messages").Raw)

	small.SendText("As")
	large.SendText("Sen")
	small.SendText("sam").Finish("stop")
	large.SendText("cha").Break()
	c.awaitStatus(first, "COMPLETE")
	c.awaitStatus(second, "FAILED")
	assert.Equal(t, second, c.Must(regenerateReply, request).Get("id").String())
	assert.JSONEq(t, `[{"author":"small","content":"Assam","isCurrent":false},{"author":"large","content":"Sencha","isCurrent":true}]`,
		c.readVersion(first, "node { versions { author content isCurrent } }").Get("node.versions").Raw)
}

func TestBadRequestsForReplies(t *testing.T) {
	c := setup(t)
	before := c.Cursor()
	for field, options := range map[string]V{
		"model":       {"model": "unknown"},
		"contextSize": {"contextSize": -1},
		"name":        {"tools": []V{{"name": "no spaces"}}},
		"parameters":  {"tools": []V{{"name": "a", "parameters": "text"}}},
	} {
		assert.Equal(t, field, c.Fails("BAD_INPUT", generateReply, input(V{"parentId": c.question, "options": options})).Get("extensions.field").String())
	}
	c.Fails("BAD_INPUT", generateReply, input(V{"parentId": c.question, "options": V{"tools": []V{{"name": "a"}, {"name": "a"}}}}))
	c.Fails("BAD_INPUT", generateReply, input(V{"parentId": c.question, "options": V{"think": true, "tools": []V{{"name": "sequentialthinking"}}}}))
	c.Fails("BAD_INPUT", regenerateReply, input(V{"nodeId": c.question}))
	c.Fails("NOT_FOUND", generateReply, input(V{"parentId": uuid.NewString()}))
	assert.Equal(t, before, c.Cursor())
}

func TestWithoutAModel(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.LLM.BaseURL, config.LLM.Models = "", nil })
	assert.Equal(t, "[]", c.Must(`{ models { name } }`, nil).Raw)
	reply := c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
	for query, variables := range map[string]V{
		generateReply: input(V{"parentId": c.question}), regenerateReply: input(V{"nodeId": reply}), regenerateTitle: {"id": c.conversation},
	} {
		failure := c.Fails("NO_MODEL", query, variables)
		assert.Contains(t, failure.Get("message").String(), "--llm-base-url")
		assert.EqualValues(t, 501, failure.Get("extensions.status").Int())
	}
	assert.Len(t, c.replyContext(c.question, nil).Get("openAIMessages").Array(), 2)
	untitled := c.NewConversation()
	c.Must(apitest.AppendMessage, input(V{"conversationId": untitled, "role": "USER", "message": V{"content": "Hello"}}))
	assert.Equal(t, "EXCERPT", c.readConversation(untitled, "titleSource").Get("titleSource").String())
}
