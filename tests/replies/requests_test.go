package replies_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

const replyContext = `query($id: ID!, $parent: ID, $options: ReplyOptions) {
	conversation(id: $id) { replyContext(parentId: $parent, options: $options) { nodes { id } openAIMessages } } }`

// ask appends a question, which startReply then answers.
func (c *chat) ask(text string) { c.question = c.AppendMessage(c.conversation, "USER", text) }

// appendParts appends a message, and returns its node's id.
func (c *chat) appendParts(role string, parts ...V) string {
	c.T.Helper()
	return c.Must(apitest.AppendMessage, input(V{"conversationId": c.conversation, "role": role, "message": V{"parts": parts}})).Get("id").String()
}

// appendFailedReply appends a reply that failed after that text, and returns its node's id.
func (c *chat) appendFailedReply(text string) string {
	c.T.Helper()
	node := c.Must(apitest.AppendMessage, input(V{"conversationId": c.conversation, "role": "ASSISTANT", "message": V{"content": text, "streaming": true}}))
	c.Must(finishVersion, input(V{"versionId": node.Get("currentVersion.id").String(), "status": "FAILED", "error": "Overloaded"}))
	return node.Get("id").String()
}

func (c *chat) updateNode(id string, change V) {
	c.T.Helper()
	c.Must(`mutation($id: ID!, $input: UpdateNodeInput!) { updateNode(id: $id, input: $input) { id } }`, V{"id": id, "input": change})
}

// answerStrictly has a strict server answer the question, and returns the messages that it was sent.
func (c *chat) answerStrictly(options V) gjson.Result {
	c.T.Helper()
	version := c.startReply(options)
	exchange := c.model.Next()
	require.NoError(c.T, model.CheckMessages(exchange.Get("messages")), exchange.Raw)
	exchange.SendText("Noted.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")
	return exchange.Get("messages")
}

func (c *chat) replyContext(parent any, options V) gjson.Result {
	c.T.Helper()
	return c.Must(replyContext, V{"id": c.conversation, "parent": parent, "options": options}).Get("replyContext")
}

// importConversation imports a file with one conversation, and makes that the chat's.
func (c *chat) importConversation(t *testing.T, file []byte) {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(t, form.WriteField("operations", `{"variables":{"file":null},
		"query":"mutation($file: Upload!) { importConversations(input: {file: $file}) { entries { conversation { id } } } }"}`))
	require.NoError(t, form.WriteField("map", `{"0":["variables.file"]}`))
	part, err := form.CreateFormFile("0", "chat.json")
	require.NoError(t, err)
	_, _ = part.Write(file)
	require.NoError(t, form.Close())
	response, err := c.Post(t.Context(), body.Bytes(), http.Header{"Content-Type": {form.FormDataContentType()}})
	require.NoError(t, err)
	c.conversation = response.Get("data.importConversations.entries.0.conversation.id").String()
	require.NotEmpty(t, c.conversation, response.Raw)
}

func text(content string) V { return V{"text": V{"text": content}} }

func toolCall(id, name string, arguments, output any) V {
	return V{"toolCall": V{"callId": id, "name": name, "input": arguments, "output": output}}
}

func TestTheEleventhQuestionBeginsWithTheUser(t *testing.T) {
	c := setup(t)
	for i := 2; i <= 11; i++ {
		c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
		c.ask(fmt.Sprint("Question ", i))
	}
	sent := strs(c.answerStrictly(nil).Get("#.content"))
	assert.Equal(t, []string{"Be brief.", "Question 2"}, sent[:2])
	assert.Len(t, sent, 20)
}

func TestRolesAlternateWhateverTheHistoryHolds(t *testing.T) {
	c := setup(t)
	c.appendFailedReply("")
	c.AppendMessage(c.conversation, "SYSTEM", "Use metric units.")
	c.ask("Hello?")
	assert.JSONEq(t, `[{"role":"system","content":"Be brief.\n\nUse metric units."},{"role":"user","content":"Which tea?\n\nHello?"}]`, c.answerStrictly(nil).Raw)

	c.conversation = c.NewConversation(V{"title": "Greeting"})
	c.AppendMessage(c.conversation, "ASSISTANT", "Welcome.")
	c.question = c.AppendMessage(c.conversation, "ASSISTANT", "<think>Stored by an old release.</think>\n\nTea is")
	assert.Equal(t, []string{"[The conversation begins.]", "Welcome.\n\nTea is", "[Continue.]"}, strs(c.answerStrictly(nil).Get("#.content")))
}

func TestEmptyRepliesTakeNoPlaceInTheWindow(t *testing.T) {
	c := setup(t)
	c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
	for range 8 {
		c.appendFailedReply("")
	}
	c.ask("Why?")
	assert.Equal(t, []string{"Be brief.", "Which tea?", "Assam.", "Why?"}, strs(c.answerStrictly(V{"contextSize": 3}).Get("#.content")))
}

func TestAnImportedConversationWithToolsCanBeContinued(t *testing.T) {
	c := setup(t)
	file, err := os.ReadFile("testdata/chatgpt-tools.json")
	require.NoError(t, err)
	c.importConversation(t, file)
	c.ask("And the next one?")
	calls := c.answerStrictly(nil).Get("#.tool_calls|@flatten")
	assert.Equal(t, []string{"web_run", "python"}, strs(calls.Get("#.function.name")))
	code := gjson.GetBytes(file, "0.mapping.ct1-6.message.content.text").String()
	assert.Equal(t, code, gjson.Get(calls.Get("1.function.arguments").String(), "input").String())
	assert.Contains(t, c.readConversation(c.conversation, "export(format: OPENAI)").Raw, "web.run", "what is stored stays as it was")
}

func TestOnlyTheModelThatMadeACallsIDGetsItBack(t *testing.T) {
	c := setup(t)
	for range 2 {
		version := c.startReply(queryTool)
		c.model.Next().Call(0, "functions.query:0", "query", `{}`).Finish("tool_calls")
		c.awaitStatus(version, "AWAITING_TOOLS")
		c.Must(setToolResult, input(V{"versionId": version, "callId": "functions.query:0", "output": 1}))
		c.model.Next().SendText("One.").Finish("stop")
		c.awaitStatus(version, "COMPLETE")
		c.ask("Again?")
	}
	c.answerStrictly(V{"model": "large"})

	c.startReply(queryTool)
	own := c.model.Next()
	ids := []string{"functions.query:0", "functions.query:1"}
	assert.Equal(t, ids, strs(own.Get("messages.#.tool_calls.0.id")))
	assert.Equal(t, ids, strs(own.Get("messages.#.tool_call_id")))
	own.SendText("One.").Finish("stop")
}

func TestSignedReasoningIsSentOnlyAfterWhatItWasSignedFor(t *testing.T) {
	c := setup(t)
	signed := func(exchange *model.Exchange, signature string) *model.Exchange {
		return exchange.Delta(`{"reasoning_content":"Hm.","thinking_blocks":[{"type":"thinking","thinking":"Hm.","signature":"` + signature + `"}]}`)
	}
	turn := func(signature string, options V) []string {
		version := c.startReply(options)
		exchange := c.model.Next()
		signed(exchange, signature).SendText("Assam.").Finish("stop")
		c.awaitStatus(version, "COMPLETE")
		c.ask("Why?")
		return strs(exchange.Get("messages.#.thinking_blocks.0.signature"))
	}
	assert.Empty(t, turn("a", nil))
	assert.Equal(t, []string{"a"}, turn("b", nil))
	assert.Equal(t, []string{"a", "b"}, turn("c", nil))
	assert.Empty(t, turn("d", V{"contextSize": 5}), "the window has moved")

	c.startConversation(c.Client)
	think := V{"think": true}
	version := c.startReply(think)
	signed(c.model.Next(), "e").Call(0, "1", "sequentialthinking", `{"thought":"Green?","thoughtNumber":1,"totalThoughts":1,"nextThoughtNeeded":false}`).Finish("tool_calls")
	second := c.model.Next()
	assert.Equal(t, "e", second.Get("messages.2.thinking_blocks.0.signature").String())
	signed(second, "f").SendText("Assam.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")
	c.ask("Why?")
	assert.Empty(t, turn("g", think), "the thinking call before the signature is no longer sent")
}

func TestWithToolsEveryTurnHasReasoningContentIfTheModelUsesIt(t *testing.T) {
	c := setup(t)
	c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
	c.ask("Why?")
	version := c.startReply(queryTool)
	first := c.model.Next()
	assert.NotContains(t, first.Raw, "reasoning_content", "other providers refuse the field")
	first.Delta(`{"reasoning_content":"Hm."}`).Call(0, "a", "invented", `{}`).Finish("tool_calls")
	second := c.model.Next()
	assert.Equal(t, []string{"", "Hm."}, strs(second.Get("messages.#.reasoning_content")))
	second.SendText("Malt.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")
}

func TestMaxContextTokensDropsTheOldestTurns(t *testing.T) {
	c := setup(t)
	c.updateNode(c.question, V{"pinned": true})
	c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
	c.ask("Show the table.")
	c.question = c.appendParts("ASSISTANT", toolCall("a", "query", V{}, "first "+strings.Repeat("row ", 5000)+"last"), text("Here."))

	result := c.answerStrictly(V{"maxContextTokens": 500}).Get(`#(role=="tool").content`).String()
	assert.Regexp(t, `(?s)^first row .*left out.* row last$`, result, "the last turn stays, with a shorter result")
	assert.Less(t, len(result), 2000)

	c.ask("Thanks.")
	assert.Equal(t, []string{"Be brief.", "Which tea?\n\nThanks."}, strs(c.answerStrictly(V{"maxContextTokens": 500}).Get("#.content")))
	assert.Len(t, c.answerStrictly(V{"maxContextTokens": 6000}).Array(), 8)
	assert.Equal(t, "maxContextTokens", c.Fails("BAD_INPUT", generateReply, input(V{"parentId": c.question, "options": V{"maxContextTokens": 0}})).Get("extensions.field").String())
}

func TestReplyContextShowsWhatWillBeSent(t *testing.T) {
	c := setup(t)
	c.AppendMessage(c.conversation, "ASSISTANT", "Assam.")
	c.ask("Why?")
	why := c.question
	c.appendFailedReply("")
	malt := c.AppendMessage(c.conversation, "ASSISTANT", "Malt.")

	options := V{"contextSize": 4}
	before := c.replyContext(nil, options)
	assert.Equal(t, []string{why, malt}, strs(before.Get("nodes.#.id")))
	c.ask("Milk?")
	assert.JSONEq(t, strings.TrimSuffix(before.Get("openAIMessages").Raw, "]")+`,{"role":"user","content":"Milk?"}]`, c.answerStrictly(options).Raw)

	c.question = c.CreateBranch(c.conversation, nil, "Another root")
	assert.Equal(t, []string{why, malt}, strs(c.replyContext(malt, V{"contextSize": 2}).Get("nodes.#.id")), "the parent is on another branch")

	elsewhere := c.AppendMessage(c.NewConversation(V{"title": "Other"}), "USER", "Hello")
	c.Fails("BAD_INPUT", replyContext, V{"id": c.conversation, "parent": elsewhere})
	c.Fails("NOT_FOUND", replyContext, V{"id": c.conversation, "parent": uuid.NewString()})
	c.Fails("BAD_INPUT", replyContext, V{"id": c.conversation, "options": V{"model": "unknown"}})
	c.conversation = c.NewConversation()
	assert.JSONEq(t, `{"nodes":[],"openAIMessages":[]}`, c.replyContext(nil, nil).Raw)
}

func jsonText(t *testing.T, value any) []byte {
	t.Helper()
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	return encoded
}
