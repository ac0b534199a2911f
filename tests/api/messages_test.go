package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"
)

func TestPagingAlongAPath(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	var ids []string
	for i := range 60 {
		ids = append(ids, ada.AppendMessage(c, "USER", fmt.Sprint(i)))
	}
	page := func(arguments string, values ...any) gjson.Result {
		return readConversation(ada, c, `messages(`+fmt.Sprintf(arguments, values...)+`) {
			totalCount nodes { id } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } }`).Get("messages")
	}
	expect := func(got gjson.Result, want []string, previous, next bool) {
		t.Helper()
		assert.Equal(t, want, strs(got.Get("nodes.#.id")))
		assert.Equal(t, []bool{previous, next}, []bool{got.Get("pageInfo.hasPreviousPage").Bool(), got.Get("pageInfo.hasNextPage").Bool()})
	}

	last := page("first: null")
	expect(last, ids[10:], true, false)
	assert.EqualValues(t, 60, last.Get("totalCount").Int())
	expect(page("last: 50, before: %s", last.Get("pageInfo.startCursor").Raw), ids[:10], false, true)
	first := page("first: 3")
	expect(first, ids[:3], false, true)
	expect(page("first: 4, after: %s", first.Get("pageInfo.endCursor").Raw), ids[3:7], true, true)
	expect(page("first: 50, after: %s, before: %s", first.Get("pageInfo.endCursor").Raw, last.Get("pageInfo.startCursor").Raw), ids[3:10], true, true)
	expect(page("first: 5, after: %s", last.Get("pageInfo.endCursor").Raw), []string{}, true, false)
	expect(page("first: 1000"), ids, false, false)
	expect(page("last: 0"), []string{}, true, false)
	expect(page("first: 5, around: %q", ids[30]), ids[28:33], true, true)
	expect(page("first: 5, around: %q", ids[0]), ids[:5], false, true)
	expect(page("first: 5, around: %q", ids[59]), ids[55:], true, false)

	branch := ada.CreateBranch(c, ids[4], "branch")
	through := page("through: %q, first: 4, around: %q", ids[20], ids[5])
	expect(through, ids[3:7], true, true)
	assert.EqualValues(t, 60, through.Get("totalCount").Int())
	expect(page("through: %q, last: 2", ids[5]), ids[58:], true, false)
	assert.Equal(t, branch, worldLine(ada, c)[5], "reading through a node does not switch")

	expect(page("first: 9, after: %s", first.Get("pageInfo.endCursor").Raw), []string{ids[3], ids[4], branch}, true, false)
	for _, offPath := range []string{"before: " + last.Get("pageInfo.startCursor").Raw, fmt.Sprintf("around: %q", ids[30])} {
		ada.Fails("BAD_INPUT", conversationQuery("messages("+offPath+") { totalCount }"), V{"id": c})
	}

	cursor := readConversation(ada, c, "nodes(first: 58) { pageInfo { endCursor } }").Get("nodes.pageInfo.endCursor").Raw
	assert.Equal(t, []string{ids[58], ids[59], branch}, strs(readConversation(ada, c, "nodes(after: "+cursor+") { nodes { id } }").Get("nodes.nodes.#.id")))
}

func TestTheContextWindow(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation()
	var ids []string
	for i := range 25 {
		ids = append(ids, ada.AppendMessage(c, "USER", fmt.Sprint(i)))
	}
	window := func(arguments string) []string {
		return strs(readConversation(ada, c, "context"+arguments+" { nodes { id } }").Get("context.nodes.#.id"))
	}
	assert.Equal(t, ids[5:], window(""))

	ada.Must(updateNode, V{"id": ids[0], "input": V{"pinned": true}})
	ada.Must(updateNode, V{"id": ids[23], "input": V{"hidden": true}})
	assert.Equal(t, []string{ids[0], ids[21], ids[22], ids[24]}, window("(size: 3)"))
	assert.Equal(t, []string{ids[0]}, window("(size: 0)"))

	separator := ada.Must(appendSeparator, input(V{"conversationId": c}))
	assert.JSONEq(t, `{"kind":"SEPARATOR","role":null,"versionCount":0,"currentVersion":null,"versions":[]}`,
		separator.Get("{kind,role,versionCount,currentVersion,versions}").Raw)
	fresh := ada.AppendMessage(c, "USER", "fresh")
	assert.Equal(t, []string{ids[0], fresh}, window(""))

	other := ada.CreateBranch(c, ids[1], "off the separator's branch")
	assert.Equal(t, []string{ids[0], ids[1], other}, window(""))
}

func TestTheContextAsOpenAIMessages(t *testing.T) {
	_, ada := setup(t)
	c := ada.NewConversation(V{"systemPrompt": "Be brief."})
	appendMessage(ada, c, "USER", V{"parts": []V{
		{"text": V{"text": "What is this?"}},
		{"attachment": V{"mediaType": "image/png", "url": "data:image/png;base64,AA=="}},
		{"attachment": V{"filename": "notes.zip"}},
	}})
	appendMessage(ada, c, "ASSISTANT", V{"parts": []V{
		{"reasoning": V{"text": "private"}},
		{"text": V{"text": "Checking."}},
		{"toolCall": V{"callId": "a", "name": "list", "output": []int{1, 2}}},
		{"toolCall": V{"callId": "b", "name": "read", "input": V{"n": 1}, "error": "denied"}},
		{"toolCall": V{"callId": "c", "name": "read", "step": 1, "output": "plain"}},
		{"toolCall": V{"callId": "pending", "name": "wait"}},
		{"data": V{"type": "widget"}},
		{"text": V{"text": "A plot."}},
	}})
	ada.AppendMessage(c, "USER", "Thanks.")

	assert.JSONEq(t, `[
		{"role":"system","content":"Be brief."},
		{"role":"user","content":[{"type":"text","text":"What is this?"},
			{"type":"image_url","image_url":{"url":"data:image/png;base64,AA=="}},{"type":"text","text":"[Attachment: notes.zip]"}]},
		{"role":"assistant","content":"Checking.","tool_calls":[
			{"id":"a","type":"function","function":{"name":"list","arguments":"{}"}},
			{"id":"b","type":"function","function":{"name":"read","arguments":"{\"n\":1}"}}]},
		{"role":"tool","tool_call_id":"a","content":"[1,2]"},
		{"role":"tool","tool_call_id":"b","content":"Error: denied"},
		{"role":"assistant","content":null,"tool_calls":[{"id":"c","type":"function","function":{"name":"read","arguments":"{}"}}]},
		{"role":"tool","tool_call_id":"c","content":"plain"},
		{"role":"assistant","content":"A plot."},
		{"role":"user","content":"Thanks."}]`,
		readConversation(ada, c, "context { openAIMessages }").Get("context.openAIMessages").Raw)
}
