package agents_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

// These keys are in neither jsonb's order nor the alphabet's, and jsonb would respell the numbers.
const written = `{"zeta":1,"alpha":{"long key":[{"b":1e21,"a":-0},{"a":1.50,"b":1e-07}],"k":"x"},"\u0000":null,"m":{},"` +
	"\uFDD0\":true,\"\uFDD1layout\":[\"0:1,0\"]}"

var exact = json.RawMessage(written)

const partFields = `metadata parts { metadata ... on ToolCall { input output } ... on DataPart { data } }`

func requireExact(t *testing.T, count int, answer gjson.Result) {
	t.Helper()
	require.Equal(t, count, strings.Count(answer.Raw, written), answer.Raw)
}

func TestJSONComesBackAsItWasWritten(t *testing.T) {
	s, ada := setup(t)
	start := ada.Cursor()
	source := ada.Must(`mutation($m: JSON) { createDataSource(input: {name: "s", metadata: $m}) { id } }`, V{"m": exact}).Get("id").String()
	conversation := ada.NewConversation(V{"metadata": exact, "dataSourceId": source})
	node, version := ada.reply(conversation, V{"streaming": true, "metadata": exact, "parts": []V{
		{"toolCall": V{"callId": "1", "name": "t", "input": exact, "output": []any{exact}, "metadata": exact}}, {"data": V{"type": "d", "data": exact}},
	}})
	ada.stream(version, 1, V{"toolCall": V{"callId": "2", "name": "t", "input": exact}})
	ada.Must(setToolResult, input(V{"versionId": version, "callId": "2", "output": exact}))
	ada.stream(version, 2, text("x"))
	ada.stream(version, 3, V{"text": V{"text": "y", "metadata": json.RawMessage(`{"z":1,"a":2}`)}})
	ada.Must(finish, input(V{"versionId": version}))
	ada.Must(`mutation($id: ID!, $m: JSON) { updateNode(id: $id, input: {metadata: {z: 1, held: $m}}) { id } }`, V{"id": node, "m": exact})
	session := ada.NewSession(V{"metadata": exact, "versionId": version})
	ada.think(session, V{"content": "x", "metadata": exact})
	ada.Must(apitest.AddThought, input(V{"sessionId": session, "content": "y", "metadata": exact}))
	ada.Must(apitest.CompleteSession, V{"id": session, "answer": "done"})

	const everything = `{ dataSources { metadata } sessions { nodes { metadata thoughts { metadata } } }
		conversations { nodes { metadata leaf { metadata currentVersion { ` + partFields + ` } } } } }`
	stored := ada.Data(everything, nil)
	requireExact(t, 13, stored)
	assert.Contains(t, stored.Raw, `{"z":1,"a":2}`)
	replay := ada.Subscribe(`subscription($after: Cursor) { events(kinds: [CHUNK_APPENDED, THOUGHT_ADDED], after: $after) {
		... on ChunkAppended { newPart { ... on ToolCall { input } } } ... on ThoughtAdded { thought { metadata } } } }`, V{"after": start})
	for _, count := range []int{1, 0, 0, 1} {
		requireExact(t, count, replay.Next())
	}
	restored := apitest.Start(t).User("ada")
	restored.Import(ada.Fetch("/export").Body)
	assert.Equal(t, stored.Raw, restored.Data(everything, nil).Raw)
	requireExact(t, 9, s.Replica().User("ada").Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { metadata leaf { metadata currentVersion { `+partFields+` } } } }`, V{"id": node}))
	assert.Contains(t, strs(ada.read(conversation, "Conversation", "context { openAIMessages }").Get("context.openAIMessages.#.content")), written)
}

func TestEveryWayToSendJSONKeepsItsOrder(t *testing.T) {
	_, ada := setup(t)
	const want = `{"zz":1e3,"b":[{"y":1,"x":"é"}],"aaa":null}`
	const create = `createConversation(input: {metadata: %s}) { metadata }`
	for _, query := range []string{
		"mutation { " + fmt.Sprintf(create, `{zz: 1e3, b: [{y: 1, x: "\u00e9"}], aaa: null}`) + " }",
		`mutation($m: JSON = {zz: 1e3, b: [{y: 1, x: "é"}], aaa: null}) { ` + fmt.Sprintf(create, "$m") + " }",
		`mutation($inner: JSON) { ...F } fragment F on Mutation { ` + fmt.Sprintf(create, "{zz: 1e3, b: [$inner], aaa: null}") + " }",
	} {
		for range 2 {
			assert.Equal(t, want, ada.Must(query, V{"inner": json.RawMessage(`{"y":1,"x":"é"}`)}).Get("metadata").Raw, query)
		}
	}
	response, err := ada.Post(t.Context(), []byte("\uFEFF"+`{"query": "mutation($input: AppendMessageInput!) { appendMessage(input: $input) { currentVersion { parts { metadata } } } }",
		"variables": {"input": {"conversationId": "`+ada.NewConversation()+`", "role": "USER", "message": {"parts":
			{"text": {"text": "x", "metadata": {"q": 0}, "metadata": { "zz": 0, "b": [{"y": 1, "x": "\u00e9"}], "aaa": null, "zz": 1e3 }}}}}}}`), nil)
	require.NoError(t, err)
	assert.Equal(t, want, response.Get("data.appendMessage.currentVersion.parts.0.metadata").Raw, response.Raw)

	const overSocket = `mutation($input: CreateSessionInput!) { createSession(input: $input) { metadata } }`
	assert.Equal(t, want, ada.Subscribe(overSocket, input(V{"metadata": json.RawMessage(want)})).Next().Get("metadata").Raw)
}

func TestAChangeOfMetadataKeepsTheOrderOfItsKeys(t *testing.T) {
	_, ada := setup(t)
	first := json.RawMessage(`{"zz":1,"gone":2,"b":3}`)
	conversation := ada.NewConversation(V{"metadata": first})
	ada.Must(update, V{"id": conversation, "input": V{"metadata": json.RawMessage(`{"y":4,"zz":5,"gone":null,"a":6}`)}})
	assert.Equal(t, `{"zz":5,"b":3,"y":4,"a":6}`, ada.read(conversation, "Conversation", "metadata").Get("metadata").Raw)
	session := ada.NewSession(V{"metadata": first, "jobId": "j"})
	ada.Must(abandon, V{"id": session, "reason": "r"})
	assert.Equal(t, `{"zz":1,"gone":2,"b":3,"crew_job_id":"j","abandon_reason":"r"}`, ada.session(session, "metadata").Get("metadata").Raw)
}

func TestARetryMayOrderItsKeysDifferently(t *testing.T) {
	_, ada := setup(t)
	conversation, id := ada.NewConversation(), uuid.NewString()
	var version string
	for _, value := range []json.RawMessage{[]byte(`{"b":1,"a":2}`), []byte(`{"a":2,"b":1}`)} {
		version = ada.Must(apitest.AppendMessage, input(V{"id": id, "conversationId": conversation, "role": "ASSISTANT", "message": V{"metadata": value, "parts": []V{
			{"toolCall": V{"callId": "1", "name": "t", "output": value}}, {"toolCall": V{"callId": "2", "name": "t"}},
		}}})).Get("currentVersion.id").String()
		ada.Must(setToolResult, input(V{"versionId": version, "callId": "2", "output": value}))
	}
	assert.Equal(t, `[{"b":1,"a":2},{"b":1,"a":2}]`, ada.version(version, "toolCalls { output }").Get("toolCalls.#.output").Raw)
}

func TestAModelGetsItsOwnArgumentsAndTheToolsBackUnchanged(t *testing.T) {
	llm := model.Start(t)
	_, ada := setup(t, func(config *server.Config) { config.LLM.BaseURL, config.LLM.Models = llm.URL, []string{"m"} })
	const parameters, arguments = `{"type":"object","properties":{"reason":{},"id":{}}}`, `{"reason":"because","id":1e3}`
	live := ada.Subscribe(`subscription { events(kinds: [VERSION_UPDATED]) { kind } }`, nil)
	version := ada.Must(`mutation($id: ID!, $tool: ToolDefinition!) { generateReply(input: {parentId: $id, options: {tools: [$tool]}}) { id } }`,
		V{"id": ada.AppendMessage(ada.NewConversation(V{"title": "t"}), "USER", "Go"), "tool": V{"name": "t", "parameters": json.RawMessage(parameters)}}).Get("id").String()
	llm.Next().Data(`{"choices":[{"delta":{"tool_calls":[{"index":0,"id":"c","function":{"name":"t","arguments":` + strconv.Quote(arguments) + `}}]}}]}`).Finish("tool_calls")
	live.Next()
	ada.Must(setToolResult, input(V{"versionId": version, "callId": "c", "output": exact}))
	request := llm.Next()
	assert.Equal(t, parameters, request.Get("tools.0.function.parameters").Raw)
	assert.Equal(t, arguments, request.Get("messages.1.tool_calls.0.function.arguments").String())
	assert.Equal(t, written, request.Get("messages.2.content").String())
	request.SendText("Done").Finish("stop")
}

func TestRandomJSONSurvivesTheDatabase(t *testing.T) {
	_, ada := setup(t)
	random := rand.New(rand.NewPCG(14, 0))
	keys := []string{`""`, `"a"`, `"b"`, `"aa"`, `"é"`, `"\u0000"`, `"\\u0000"`, "\"\uFDD0\"", "\"\uFDD01\"", "\"\uFDD1layout\"", `"a\"b"`, `"layouts"`, `"fileId"`}
	scalars := append([]string{"null", "true", "0", "-0", "-0.0", "1.10", "1E5", "2e-3", "1e400", "12345678901234567890123"}, keys...)
	var value func(depth int, kind int) string
	value = func(depth, kind int) string {
		var items []string
		switch kind {
		case 0:
			for _, key := range random.Perm(len(keys))[:random.IntN(5)] {
				items = append(items, keys[key]+":"+value(depth+1, random.IntN(3)+depth/2))
			}
			return "{" + strings.Join(items, ",") + "}"
		case 1:
			for range random.IntN(4) {
				items = append(items, value(depth+1, random.IntN(3)+depth/2))
			}
			return "[" + strings.Join(items, ",") + "]"
		default:
			return scalars[random.IntN(len(scalars))]
		}
	}
	var messages []V
	var want []string
	for range 500 {
		object, other := value(0, 0), value(0, random.IntN(3))
		messages = append(messages, V{"role": "USER", "message": V{"metadata": json.RawMessage(object), "parts": []V{{"data": V{"type": "d", "data": json.RawMessage(other)}}}}})
		want = append(want, `{"metadata":`+object+`,"parts":[{"data":`+other+`}]}`)
	}
	conversation := ada.NewConversation()
	ada.Must(appendMessages, input(V{"conversationId": conversation, "messages": messages}))
	stored := ada.read(conversation, "Conversation", "messages(first: 500) { nodes { currentVersion { metadata parts { ... on DataPart { data } } } } }")
	for i, version := range stored.Get("messages.nodes.#.currentVersion").Array() {
		require.Equal(t, want[i], version.Get("@ugly").Raw)
	}
}
