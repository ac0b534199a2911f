package replies_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestTheOperatorAddsFieldsAndChoosesTheAPIForEachModel(t *testing.T) {
	t.Parallel()
	c := &chat{model: model.Start(t)}
	running := process.StartReplica(t, pgtest.NewMigratedDatabase(t), "--llm-base-url", c.model.URL, "--llm-models", "small,large", "--llm-responses-models", "large",
		"--llm-request-fields", `{"*": {"temperature": 1, "seed": 12345678901234567890}, "small": {"temperature": 0.5, "reasoning_effort": "none", "stream_options": null}}`).AwaitServer()
	c.startConversation(running.User("ada"))

	c.startReply(nil)
	small := c.model.Next()
	assert.Equal(t, "/v1/chat/completions", small.Path)
	assert.Equal(t, `{"temperature":0.5,"seed":12345678901234567890,"reasoning_effort":"none"}`, small.Get("{temperature,seed,reasoning_effort,stream_options}").Raw)
	small.Answer("Assam.")

	c.startReply(V{"model": "large"})
	large := c.model.Next()
	assert.Equal(t, "/v1/responses", large.Path)
	assert.Equal(t, `{"temperature":1}`, large.Get("{temperature,reasoning_effort,stream_options}").Raw)
	large.Close()
}

func TestBadModelSettingsAreRefused(t *testing.T) {
	t.Parallel()
	database, scripted := pgtest.NewMigratedDatabase(t), model.Start(t)
	for flag, cause := range map[string]string{
		`--llm-request-fields={"temperature":1}`:          "an object for each model",
		`--llm-request-fields={"smal":{"temperature":1}}`: `names "smal"`,
		`--llm-request-fields={"*":{"stream":false}}`:     `cannot set "stream"`,
		`--llm-responses-models=large`:                    `names "large"`,
	} {
		refused := process.StartReplica(t, database, "--llm-base-url", scripted.URL, "--llm-models", "small", flag)
		assert.Positive(t, refused.Wait(), flag)
		assert.Contains(t, refused.Stderr.String(), cause)
	}
}

func TestTheResponsesAPI(t *testing.T) {
	c := setup(t, func(config *server.Config) {
		config.LLM.ResponsesModels = []string{"small"}
		config.LLM.RequestFields = map[string]map[string]json.RawMessage{"small": {"reasoning": json.RawMessage(`{"summary":"auto"}`)}}
	})
	const completed = `{"type":"response.completed","response":{"status":"completed","error":null,"usage":{"input_tokens":10,"output_tokens":5}}}`
	const assam = `{"type":"response.output_text.delta","delta":"Assam."}`
	c.question = c.appendParts("USER", image, document)
	version := c.startReply(queryTool)
	first := c.model.Next()
	assert.JSONEq(t, `{"model":"small","stream":true,"store":false,"include":["reasoning.encrypted_content"],"reasoning":{"summary":"auto"},
		"tools":[{"type":"function","name":"query","description":"Runs SQL.","parameters":{"type":"object"},"strict":false}],
		"input":[{"type":"message","role":"system","content":"Be brief."},{"type":"message","role":"user","content":[
			{"type":"input_text","text":"Which tea?"},{"type":"input_image","image_url":"data:image/png;base64,AAAA","detail":"auto"},
			{"type":"input_file","filename":"menu.pdf","file_data":"data:application/pdf;base64,AAAA"}]}]}`, first.Raw)
	const reasoning = `{"type":"reasoning","id":"rs_1","encrypted_content":"sealed","summary":[]}`
	const call = `{"type":"function_call","call_id":"call_1","name":"query","arguments":"{\"n\":1}"}`
	first.Data(`{"type":"response.created","response":{"status":"in_progress"}}`).Data(`{"type":"response.reasoning_summary_text.delta","delta":"Hmm."}`).
		Data(`{"type":"response.output_item.done","item":` + reasoning + `}`).Data(`{"type":"response.function_call_arguments.delta","delta":"{\"n\":1}"}`).
		Data(`{"type":"response.output_item.done","item":` + call + `}`).Data(completed).Close()
	assert.JSONEq(t, `["Hmm.",{"n":1}]`, c.awaitStatus(version, "AWAITING_TOOLS").Get("[parts.0.text,parts.1.input]").Raw)

	c.Must(setToolResult, input(V{"versionId": version, "callId": "call_1", "output": "one"}))
	second := c.model.Next()
	assert.JSONEq(t, `[`+reasoning+`,`+call+`,{"type":"function_call_output","call_id":"call_1","output":"one"}]`, second.Get("input.[2,3,4,5]").Raw)
	second.Data(assam).Data(completed).Close()
	assert.JSONEq(t, `{"content":"Assam.","usage":{"inputTokens":20,"outputTokens":10}}`, c.awaitStatus(version, "COMPLETE").Get("{content,usage}").Raw)

	for ending, want := range map[string][2]string{
		`{"type":"response.incomplete","response":{"status":"incomplete","incomplete_details":{"reason":"max_output_tokens"}}}`: {"COMPLETE", `"length"`},
		`{"type":"response.incomplete","response":{"status":"incomplete","incomplete_details":{"reason":"content_filter"}}}`:    {"FAILED", "content filter"},
		`{"type":"response.failed","response":{"status":"failed","error":{"message":"Overloaded"}}}`:                            {"FAILED", "Overloaded"},
		`{"type":"response.in_progress"}`: {"FAILED", "cut off"},
	} {
		version := c.startReply(nil)
		c.model.Next().Data(assam).Data(ending).Close()
		got := c.awaitStatus(version, want[0])
		assert.Contains(t, got.Raw, want[1])
		assert.Equal(t, "Assam.", got.Get("content").String())
	}

	untitled := c.NewConversation()
	c.AppendMessage(untitled, "USER", "Which tea?")
	c.model.NextUnstreamed().Respond(http.StatusOK, `{"status":"completed","error":null,"output":[
		{"type":"reasoning","summary":[{"type":"summary_text","text":"Hmm."}]},{"type":"message","content":[{"type":"output_text","text":"Choosing tea"}]}]}`)
	apitest.Eventually(t, "the title is stored", func() bool { return c.title(untitled) == "MODEL Choosing tea" })
}
