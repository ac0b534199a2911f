package replies_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

func TestHowProvidersDiffer(t *testing.T) {
	c := setup(t)
	type e = *model.Exchange
	const answer = `{"__typename":"TextPart","text":"Assam.","metadata":{}}`
	reasoned := func(metadata string) string {
		return `[{"__typename":"ReasoningPart","text":"Hmm.","metadata":` + metadata + `},` + answer + `]`
	}
	const counted = `{"inputTokens":10,"outputTokens":5}`
	for name, p := range map[string]struct {
		script       func(e)
		parts, usage string
	}{
		"reasoning_content": {func(x e) {
			x.Delta(`{"role":"assistant","content":null,"reasoning_content":"Hm"}`, `{"content":"","reasoning_content":"m."}`, `{"content":"Assam.","reasoning_content":null}`).Finish("stop")
		}, reasoned(`{"reasoning_field":"reasoning_content"}`), counted},
		"reasoning": {func(x e) { x.Delta(`{"reasoning":"Hm"}`, `{"reasoning":"m."}`).SendText("Assam.").Finish("stop") },
			reasoned(`{"reasoning_field":"reasoning"}`), counted},
		"both at once": {func(x e) {
			x.Delta(`{"reasoning":"Hmm.","reasoning_content":"Hmm.","content":"Assam."}`).Finish("stop")
		},
			reasoned(`{"reasoning_field":"reasoning_content"}`), counted},
		"content in pieces": {func(x e) {
			x.Delta(`{"content":[{"type":"thinking","thinking":[{"type":"text","text":"Hmm."}]},{"type":"text","text":"Assam."}]}`).Finish("stop")
		}, reasoned(`{}`), counted},
		"no usage and no [DONE]": {func(x e) { x.SendText("Assam.").Reason("stop").Close() }, `[` + answer + `]`, `null`},
		"no finish_reason":       {func(x e) { x.SendText("Assam.").Data("[DONE]").Close() }, `[` + answer + `]`, `null`},
		"running usage": {func(x e) {
			x.Data(`{"choices":[{"delta":{"content":"Assam."}}],"usage":{"prompt_tokens":10,"completion_tokens":1}}`).Finish("stop")
		}, `[` + answer + `]`, counted},
		"comments, CRLF and a first chunk without choices": {func(x e) {
			x.Write(": PROCESSING\r\n\r\ndata:{\"choices\":[],\"usage\":null}\r\n\r\n").SendText("Assam.").Finish("stop")
		}, `[` + answer + `]`, counted},
		"another word for stop": {func(x e) { x.SendText("Assam.").Finish("end_turn") }, `[` + answer + `]`, counted},
		"a refusal":             {func(x e) { x.Delta(`{"refusal":"Assam."}`).Finish("stop") }, `[` + answer + `]`, counted},
		"a whole answer":        {func(x e) { x.Answer("Assam.") }, `[` + answer + `]`, `null`},
	} {
		version := c.startReply(nil)
		p.script(c.model.Next())
		got := c.awaitStatus(version, "COMPLETE")
		assert.JSONEq(t, p.parts, got.Get("parts").Raw, name)
		assert.JSONEq(t, p.usage, got.Get("usage").Raw, name)
	}

	version := c.startReply(nil)
	c.model.Next().SendText("Ass").Finish("length")
	assert.JSONEq(t, `{"finish_reason":"length"}`, c.awaitStatus(version, "COMPLETE").Get("metadata").Raw)

	version = c.startReply(nil)
	c.model.Next().Respond(http.StatusUnprocessableEntity, `{"detail":[{"loc":["body","stream_options"],"msg":"Extra inputs are not permitted"}]}`)
	again := c.model.Next()
	assert.False(t, again.Get("stream_options").Exists())
	again.SendText("Assam.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")
}

func TestSignedReasoningGoesBackToTheModelThatWroteIt(t *testing.T) {
	c := setup(t)
	version := c.startReply(V{"tools": []V{{"name": "look"}}})
	c.model.Next().Delta(
		`{"reasoning":"Hm","reasoning_details":[{"type":"reasoning.text","index":0,"text":"Hm","signature":null,"format":"f"}]}`,
		`{"reasoning":"m.","reasoning_details":[{"type":"reasoning.text","index":0,"text":"m."}]}`,
		`{"reasoning_details":[{"type":"reasoning.text","index":0,"signature":"signed"}]}`,
		`{"content":"Looking."}`,
		`{"reasoning_details":[{"type":"reasoning.encrypted","index":0,"data":"sealed","id":"a"}]}`,
		`{"tool_calls":[{"id":"a","function":{"name":"look","arguments":"{}"},"extra_content":{"google":{"thought_signature":"g"}}}]}`,
	).Finish("tool_calls")
	c.awaitStatus(version, "AWAITING_TOOLS")
	c.replica().Must(setToolResult, input(V{"versionId": version, "callId": "a", "output": "seen"}))

	const call = `"id":"a","type":"function","function":{"name":"look","arguments":"{}"}`
	const own = `{"role":"assistant","content":"Looking.","reasoning":"Hmm.",
		"reasoning_details":[{"type":"reasoning.text","index":0,"text":"Hmm.","signature":"signed","format":"f"},{"type":"reasoning.encrypted","index":0,"data":"sealed","id":"a"}],
		"tool_calls":[{` + call + `,"extra_content":{"google":{"thought_signature":"g"}}}]}`
	resumed := c.model.Next()
	assert.JSONEq(t, own, resumed.Get("messages.2").Raw)
	resumed.SendText("Assam.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")

	c.question = c.AppendMessage(c.conversation, "USER", "Why?")
	foreign := strings.Replace(call, `"a"`, `"`+string(prompt.NewCallID("a", 0))+`"`, 1)
	for name, want := range map[string]string{"small": own, "large": `{"role":"assistant","content":"Looking.","tool_calls":[{` + foreign + `}]}`} {
		version := c.startReply(V{"model": name, "tools": []V{{"name": "look"}}})
		later := c.model.Next()
		assert.JSONEq(t, want, later.Get("messages.2").Raw, name)
		assert.JSONEq(t, `{"role":"assistant","content":"Assam."}`, later.Get("messages.4").Raw, name)
		later.SendText("Malt.").Finish("stop")
		c.awaitStatus(version, "COMPLETE")
	}
}
