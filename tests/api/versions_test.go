package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	addVersion    = `mutation($input: AddVersionInput!) { addVersion(input: $input) { id isCurrent } }`
	switchVersion = `mutation($id: ID!) { switchVersion(versionId: $id) { currentVersion { id } } }`
	updateVersion = `mutation($id: ID!, $input: UpdateVersionInput!) { updateVersion(id: $id, input: $input) { content metadata revision } }`
	deleteVersion = `mutation($id: ID!) { deleteVersion(id: $id) { versionCount currentVersion { id } } }`
)

func TestVersionsLeaveTheTreeAlone(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	ada.AppendMessage(c, "USER", "Which tea?")
	reply := appendMessage(ada, c, "ASSISTANT", V{"content": "Assam.", "author": "gpt", "usage": V{"inputTokens": 3, "outputTokens": 0}})
	child := ada.AppendMessage(c, "USER", "Why?")
	before := worldLine(ada, c)
	for _, model := range []string{"claude", "gemini"} {
		assert.True(t, ada.Must(addVersion, input(V{"nodeId": reply.node, "message": V{"content": "By " + model, "author": model}})).Get("isCurrent").Bool())
	}
	assert.JSONEq(t, `{"versionCount":3,"currentVersion":{"author":"gemini"},"versions":[
		{"author":"gpt","isCurrent":false,"status":"COMPLETE","usage":{"inputTokens":3,"outputTokens":0}},
		{"author":"claude","isCurrent":false,"status":"COMPLETE","usage":null},{"author":"gemini","isCurrent":true,"status":"COMPLETE","usage":null}]}`,
		readNode(ada, reply.node, "versionCount currentVersion { author } versions { author isCurrent status usage { inputTokens outputTokens } }").Raw)

	assert.Equal(t, reply.version, ada.Must(switchVersion, V{"id": reply.version}).Get("currentVersion.id").String())
	assert.Equal(t, before, worldLine(ada, c))
	assert.Equal(t, []string{child}, strs(readNode(ada, reply.node, "children { id }").Get("children.#.id")))
}

func TestDeletingVersions(t *testing.T) {
	_, ada := setup(t)
	reply := appendMessage(ada, ada.NewConversation(), "ASSISTANT", V{"content": "0"})
	versions := []string{reply.version}
	for range 3 {
		versions = append(versions, ada.Must(addVersion, input(V{"nodeId": reply.node, "message": V{"content": "n"}})).Get("id").String())
	}
	session := ada.NewSession(V{"versionId": versions[2]})
	ada.Must(switchVersion, V{"id": versions[2]})

	assert.Equal(t, versions[1], ada.Must(deleteVersion, V{"id": versions[2]}).Get("currentVersion.id").String(), "the one before takes over")
	ada.Fails("NOT_FOUND", sessionQuery("id"), V{"id": session})
	assert.Equal(t, "null", ada.Must(deleteVersion, V{"id": versions[2]}).Raw)
	assert.Equal(t, versions[1], ada.Must(deleteVersion, V{"id": versions[0]}).Get("currentVersion.id").String())
	last := ada.Must(deleteVersion, V{"id": versions[1]})
	assert.Equal(t, versions[3], last.Get("currentVersion.id").String(), "with none before, the one after")
	assert.EqualValues(t, 1, last.Get("versionCount").Int())
	ada.Fails("INVALID_STATE", deleteVersion, V{"id": versions[3]})
}

func TestUpdatingAVersionInPlace(t *testing.T) {
	_, ada := setup(t)
	reply := appendMessage(ada, ada.NewConversation(), "ASSISTANT", V{"content": "tpyo", "metadata": V{"a": 1, "b": V{"c": 2}}})
	assert.JSONEq(t, `{"content":"typo","revision":2,"metadata":{"a":1,"b":{"c":2}}}`,
		ada.Must(updateVersion, V{"id": reply.version, "input": V{"parts": []V{{"text": V{"text": "typo"}}}}}).Raw)
	assert.JSONEq(t, `{"content":"typo","revision":3,"metadata":{"b":{"d":null}}}`,
		ada.Must(updateVersion, V{"id": reply.version, "input": V{"metadata": V{"a": nil, "b": V{"d": nil}}}}).Raw)
	ada.Must(updateVersion, V{"id": reply.version, "input": V{"metadata": nil}})
	assert.JSONEq(t, `{"versions":[{"content":"typo","metadata":{}}]}`, readNode(ada, reply.node, "versions { content metadata }").Raw)
}

func TestPartsKeepTheirOrderAndDetails(t *testing.T) {
	_, ada := setup(t)
	reply := appendMessage(ada, ada.NewConversation(), "ASSISTANT", V{"parts": []V{
		{"reasoning": V{"text": "Look first.", "metadata": V{"signature": "s"}}},
		{"text": V{"text": "Checking."}},
		{"toolCall": V{"callId": "a", "name": "list_tables", "output": []string{"users"}}},
		{"toolCall": V{"callId": "b", "name": "get_schema", "input": V{"table": "users"}, "output": nil}},
		{"data": V{"type": "step", "data": 2}},
		{"toolCall": V{"callId": "c", "name": "query", "error": "denied"}},
		{"toolCall": V{"callId": "d", "name": "query", "step": 7}},
		{"attachment": V{"filename": "plot.png", "mediaType": "image/png", "url": "data:image/png;base64,AA=="}},
		{"text": V{"text": "Done."}},
	}})
	const fields = `currentVersion { content toolCalls { id callId } parts { id } details: parts { __typename index metadata
		... on TextPart { text } ... on ReasoningPart { text } ... on DataPart { type data } ... on Attachment { filename mediaType url }
		... on ToolCall { callId name step input status output error } } }`
	version := readNode(ada, reply.node, fields).Get("currentVersion")

	assert.Equal(t, "Checking.\n\nDone.", version.Get("content").String())
	assert.JSONEq(t, `[
		{"__typename":"ReasoningPart","index":0,"metadata":{"signature":"s"},"text":"Look first."},
		{"__typename":"TextPart","index":1,"metadata":{},"text":"Checking."},
		{"__typename":"ToolCall","index":2,"metadata":{},"callId":"a","name":"list_tables","step":0,"input":null,"status":"SUCCEEDED","output":["users"],"error":null},
		{"__typename":"ToolCall","index":3,"metadata":{},"callId":"b","name":"get_schema","step":0,"input":{"table":"users"},"status":"SUCCEEDED","output":null,"error":null},
		{"__typename":"DataPart","index":4,"metadata":{},"type":"step","data":2},
		{"__typename":"ToolCall","index":5,"metadata":{},"callId":"c","name":"query","step":1,"input":null,"status":"FAILED","output":null,"error":"denied"},
		{"__typename":"ToolCall","index":6,"metadata":{},"callId":"d","name":"query","step":7,"input":null,"status":"PENDING","output":null,"error":null},
		{"__typename":"Attachment","index":7,"metadata":{},"filename":"plot.png","mediaType":"image/png","url":"data:image/png;base64,AA=="},
		{"__typename":"TextPart","index":8,"metadata":{},"text":"Done."}]`, version.Get("details").Raw)
	assert.Equal(t, []string{"a", "b", "c", "d"}, strs(version.Get("toolCalls.#.callId")))
	assert.Equal(t, version.Get("parts.2.id").String(), version.Get("toolCalls.0.id").String())
	assert.NotEqual(t, version.Get("parts.2.id").String(), version.Get("parts.3.id").String())
	assert.JSONEq(t, version.Raw, readNode(ada, reply.node, fields).Get("currentVersion").Raw, "ids are stable")
}

func TestSessionsAttachedToAVersion(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	reply := appendMessage(ada, c, "ASSISTANT", V{"content": "Assam."})
	first, second := ada.NewSession(V{"versionId": reply.version}), ada.NewSession(V{"versionId": reply.version})
	ada.AddThought(first, "It is strong.")

	got := readConversation(ada, c, `sessions { totalCount nodes { id } }
		leaf { currentVersion { thinkingSessions { id thoughts { content } version { node { conversation { id } } } } } }`)
	assert.Equal(t, []string{second, first}, strs(got.Get("sessions.nodes.#.id")))
	attached := got.Get("leaf.currentVersion.thinkingSessions")
	assert.Equal(t, []string{first, second}, strs(attached.Get("#.id")))
	assert.Equal(t, "It is strong.", attached.Get("0.thoughts.0.content").String())
	assert.Equal(t, c, attached.Get("0.version.node.conversation.id").String())
}
