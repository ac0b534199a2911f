package replies_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

var queryTool = V{"tools": []V{{"name": "query", "description": "Runs SQL.", "parameters": V{"type": "object"}}}}

func TestAReplyWaitsForItsToolsAndResumesOnce(t *testing.T) {
	c := setup(t)
	other := c.replica()
	version := c.startReply(queryTool)
	first := c.model.Next()
	assert.JSONEq(t, `[{"type":"function","function":{"name":"query","description":"Runs SQL.","parameters":{"type":"object"}}}]`, first.Get("tools").Raw)
	first.SendText("Checking.").Delta(
		`{"tool_calls":[{"index":0,"id":"a","type":"function","function":{"name":"query","arguments":""}}]}`,
		`{"tool_calls":[{"index":1,"id":"b","type":"function","function":{"name":"query","arguments":"{\"n\":"}}]}`,
		`{"tool_calls":[{"index":0,"function":{"arguments":"{\"sql\":\"SELECT"}}]}`,
		`{"tool_calls":[{"index":1,"function":{"arguments":"12345678901234567890}"}}]}`,
		`{"tool_calls":[{"index":0,"id":"","function":{"name":null,"arguments":" 1\"}"}}]}`,
	).Finish("tool_calls")
	waiting := c.awaitStatus(version, "AWAITING_TOOLS")
	assert.Equal(t, "SELECT 1", waiting.Get("parts.1.input.sql").String())
	assert.Equal(t, "12345678901234567890", waiting.Get("parts.2.input.n").Raw)
	c.Fails("BAD_INPUT", setToolResult, input(V{"versionId": version, "callId": "z", "output": 1}))
	c.Fails("BAD_INPUT", setToolResult, input(V{"versionId": version, "callId": "a"}))

	rows := input(V{"versionId": version, "callId": "a", "output": V{"rows": json.Number("1e2")}})
	assert.Equal(t, "AWAITING_TOOLS", c.Must(setToolResult, rows).Get("status").String())
	c.Must(setToolResult, rows)
	c.Fails("INVALID_STATE", setToolResult, input(V{"versionId": version, "callId": "a", "output": 2}))
	var racing errgroup.Group
	for _, client := range []*apitest.Client{c.Client, other, c.Client, other} {
		racing.Go(func() error {
			response, err := client.Try(t.Context(), setToolResult, input(V{"versionId": version, "callId": "b", "error": "denied"}))
			assert.Empty(t, response.Code())
			return err
		})
	}
	require.NoError(t, racing.Wait())

	second := c.model.Next()
	assert.JSONEq(t, `[{"role":"system","content":"Be brief."},{"role":"user","content":"Which tea?"},
		{"role":"assistant","content":"Checking.","tool_calls":[
			{"id":"a","type":"function","function":{"name":"query","arguments":"{\"sql\":\"SELECT 1\"}"}},
			{"id":"b","type":"function","function":{"name":"query","arguments":"{\"n\":12345678901234567890}"}}]},
		{"role":"tool","tool_call_id":"a","content":"{\"rows\":1e2}"},{"role":"tool","tool_call_id":"b","content":"Error: denied"}]`, second.Get("messages").Raw)
	assert.JSONEq(t, first.Get("tools").Raw, second.Get("tools").Raw)
	second.SendText("Assam.").Finish("stop")
	assert.JSONEq(t, `{"content":"Checking.\n\nAssam.","usage":{"inputTokens":20,"outputTokens":10}}`, c.awaitStatus(version, "COMPLETE").Get("{content,usage}").Raw)
	assert.Zero(t, c.model.Unanswered())
}

func TestOddToolCalls(t *testing.T) {
	c := setup(t)
	version := c.startReply(queryTool)
	c.model.Next().Call(0, "call_0", "query", `{"sql": "SEL`).Call(1, "call_1", "invented", `{}`).Finish("tool_calls")

	corrected := c.model.Next()
	assert.Equal(t, []string{`{"input":"{\"sql\": \"SEL"}`, "{}"}, strs(corrected.Get("messages.2.tool_calls.#.function.arguments")))
	assert.Contains(t, corrected.Get("messages.3.content").String(), "not valid JSON")
	assert.Contains(t, corrected.Get("messages.4.content").String(), "no tool of that name")
	corrected.Call(0, "call_0", "query", `{"n":1}`).Call(0, "", "query", `{"n":2}`).
		Delta(`{"tool_calls":[{"function":{"name":"query","arguments":{"n":3}}}]}`).Call(0, "last", "query", "").Finish("stop")

	calls := c.awaitStatus(version, "AWAITING_TOOLS").Get("parts")
	assert.JSONEq(t, `["{\"sql\": \"SEL",{},{"n":1},{"n":2},{"n":3},{}]`, calls.Get("#.input").Raw)
	assert.Equal(t, "[0,0,1,1,1,1]", calls.Get("#.step").Raw)
	assert.Equal(t, []string{"FAILED", "FAILED", "PENDING", "PENDING", "PENDING", "PENDING"}, strs(calls.Get("#.callStatus")))
	distinct := map[string]bool{}
	for _, id := range strs(calls.Get("#.callId")) {
		distinct[id] = true
	}
	assert.Len(t, distinct, 6)
}

func TestRoundsAreBounded(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.LLM.MaxRounds = 3 })
	version := c.startReply(queryTool)
	for round := range 2 {
		exchange := c.model.Next()
		assert.False(t, exchange.Get("tool_choice").Exists())
		exchange.Call(0, fmt.Sprint(round), "query", `{}`).Finish("tool_calls")
		c.awaitStatus(version, "AWAITING_TOOLS")
		c.Must(setToolResult, input(V{"versionId": version, "callId": fmt.Sprint(round), "output": nil}))
	}
	last := c.model.Next()
	assert.Equal(t, "none", last.Get("tool_choice").String())
	last.Call(0, "more", "query", `{}`).Finish("tool_calls")
	assert.Contains(t, c.awaitStatus(version, "FAILED").Get("error").String(), "after 3 rounds")
}

func TestAReplyFailsIfToolResultsNeverArrive(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.Limits.ToolWait = 200 * time.Millisecond })
	version := c.startReply(queryTool)
	c.model.Next().Call(0, "a", "query", `{}`).Finish("tool_calls")
	apitest.Eventually(t, "it fails", func() bool {
		return c.readVersion(version, "error").Get("error").String() == "The tools' results did not arrive within 200ms."
	})
	assert.Equal(t, "FAILED", c.Must(setToolResult, input(V{"versionId": version, "callId": "a", "output": 1})).Get("status").String())
}

func TestAThinkingSessionIsAttachedToAReply(t *testing.T) {
	c := setup(t)
	thoughts := c.Subscribe(`subscription($id: ID) { events(conversationId: $id, kinds: THOUGHT_ADDED) {
		... on ThoughtAdded { thought { thoughtNumber content revisesThoughtNumber } } } }`, V{"id": c.conversation})
	version := c.startReply(V{"think": true, "tools": queryTool["tools"]})
	first := c.model.Next()
	assert.Equal(t, []string{"query", "sequentialthinking"}, strs(first.Get("tools.#.function.name")))
	first.Call(0, "1", "sequentialthinking", `{"thought":"Green?","thoughtNumber":1,"totalThoughts":2,"nextThoughtNeeded":true}`).Finish("tool_calls")
	assert.JSONEq(t, `{"thoughtNumber":1,"content":"Green?","revisesThoughtNumber":null}`, thoughts.Next().Get("thought").Raw)

	c.model.Next().Call(0, "2", "sequentialthinking", `{"thoughtNumber":2}`).Call(1, "3", "query", `{}`).Finish("tool_calls")
	c.awaitStatus(version, "AWAITING_TOOLS")
	c.replica().Must(setToolResult, input(V{"versionId": version, "callId": "3", "output": "morning"}))

	third := c.model.Next()
	assert.Equal(t, []string{"system", "user", "assistant", "tool", "assistant", "tool", "tool"}, strs(third.Get("messages.#.role")))
	assert.Contains(t, third.Get("messages.5.content").String(), "Error: ")
	third.Call(0, "4", "sequentialthinking", `{"thought":"Black.","thoughtNumber":"2","totalThoughts":2,"nextThoughtNeeded":"false","isRevision":true,"revisesThought":1}`).Finish("tool_calls")
	assert.JSONEq(t, `{"thoughtNumber":2,"content":"Black.","revisesThoughtNumber":1}`, thoughts.Next().Get("thought").Raw)
	c.model.Next().SendText("Assam.").Finish("stop")

	c.awaitStatus(version, "COMPLETE")
	assert.JSONEq(t, `[{"status":"COMPLETED","finalAnswer":"Assam.","agent":"small","problemStatement":"Which tea?"}]`,
		c.readVersion(version, "thinkingSessions { status finalAnswer agent problemStatement }").Get("thinkingSessions").Raw)
	later := c.readConversation(c.conversation, "context { openAIMessages }").Get("context.openAIMessages")
	assert.NotContains(t, later.Raw, "sequentialthinking")
	assert.Equal(t, []string{"system", "user", "assistant", "tool", "assistant"}, strs(later.Get("#.role")))

	failing := c.startReply(V{"think": true})
	c.model.Next().Break()
	for range 2 {
		c.model.Next().Break()
	}
	reason := c.awaitStatus(failing, "FAILED").Get("error").String()
	session := c.readVersion(failing, "thinkingSessions { status metadata }").Get("thinkingSessions.0")
	assert.Equal(t, []string{"ABANDONED", reason}, []string{session.Get("status").String(), session.Get("metadata.abandon_reason").String()})
}
