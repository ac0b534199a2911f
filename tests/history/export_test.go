package history_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestThePathIsExportedForModelsAndForPeople(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewConversation(V{"title": "Tides", "systemPrompt": "Be exact."})
	assert.JSONEq(t, `[]`, ada.export(ada.NewConversation(), "OPENAI"))
	question := ada.AppendMessage(id, "USER", "When is high water?")
	ada.AppendMessage(id, "ASSISTANT", "Off the path.")
	ada.Must(apitest.CreateBranch, input(V{"conversationId": id, "parentId": question, "role": "ASSISTANT", "message": V{"author": "m", "parts": []V{
		{"reasoning": V{"text": "Look it up."}},
		{"toolCall": V{"callId": "c", "name": "tides", "input": V{"port": "Hull"}, "output": "``` 6:10"}},
		{"text": V{"text": "At 6:10."}},
	}}}))
	ada.Must(`mutation($id: ID!) { updateNode(id: $id, input: {hidden: true}) { id } }`, V{"id": ada.AppendMessage(id, "USER", "Hidden.")})
	ada.Must(`mutation($id: ID!) { appendSeparator(input: {conversationId: $id}) { id } }`, V{"id": id})
	ada.AppendMessage(id, "USER", "Thanks.")

	assert.JSONEq(t, `[{"role": "system", "content": "Be exact."}, {"role": "user", "content": "When is high water?"},
		{"role": "assistant", "content": null, "tool_calls": [{"id": "c", "type": "function", "function": {"name": "tides", "arguments": "{\"port\":\"Hull\"}"}}]},
		{"role": "tool", "tool_call_id": "c", "content": "`+"```"+` 6:10"},
		{"role": "assistant", "content": "At 6:10."}, {"role": "user", "content": "Thanks."}]`, ada.export(id, "OPENAI"))
	assert.Equal(t, strings.Join([]string{
		"# Tides", "## System prompt", "Be exact.", "## User", "When is high water?", "## Assistant (m)", "> *Reasoning*\n> \n> Look it up.",
		"**Tool call:** tides", "```json\n{\n  \"port\": \"Hull\"\n}\n```", "**Result:**", "````\n``` 6:10\n````", "At 6:10.", "---", "## User", "Thanks.\n",
	}, "\n\n"), ada.export(id, "MARKDOWN"))
}

func TestSeveralRootsHangUnderOneSeparator(t *testing.T) {
	s, ada := setup(t)
	id := ada.NewConversation()
	first, second := ada.AppendMessage(id, "USER", "first"), ada.CreateBranch(id, nil, "second")
	file := gjson.Parse(ada.export(id, "V2"))
	root := file.Get("nodes." + file.Get("rootId").String())

	assert.Equal(t, "separator", root.Get("type").String())
	assert.Equal(t, []string{first, second}, strs(root.Get("children")))
	assert.Equal(t, root.Get("id").String(), file.Get("nodes."+first+".parent").String())
	assert.Equal(t, []string{root.Get("id").String(), second}, strs(file.Get("worldLine")))

	bob := user{s.User("bob")}
	assert.Equal(t, []string{first, second}, strs(bob.read(bob.importNew(file.Raw), "roots { externalId }").Get("roots.#.externalId")))
}

func TestAnOpenVersionIsExportedWithItsTextSoFar(t *testing.T) {
	s, ada := setup(t)
	id := ada.NewConversation()
	open := ada.Must(apitest.AppendMessage, input(V{"conversationId": id, "role": "ASSISTANT", "message": V{"content": "Half", "streaming": true}})).
		Get("currentVersion.id").String()
	ada.Must(`mutation($input: AppendChunkInput!) { appendChunk(input: $input) { id } }`,
		input(V{"versionId": open, "sequence": 1, "part": V{"text": V{"text": " a thought"}}}))
	ada.AddThought(ada.NewSession(V{"versionId": open}), "Going on.")

	bob := user{s.User("bob")}
	assert.JSONEq(t, `{"status": "CANCELLED", "content": "Half a thought"}`,
		bob.read(bob.importNew(ada.export(id, "V2")), "leaf { currentVersion { status content } }").Get("leaf.currentVersion").Raw)
	assert.Equal(t, []string{"ABANDONED"}, strs(bob.Must(`{ sessions { nodes { status } } }`, nil).Get("nodes.#.status")))
}

func TestAnEditByAProgramThatKnowsOnlyV2IsKept(t *testing.T) {
	s, ada := setup(t)
	id := ada.NewConversation()
	ada.Must(apitest.AppendMessage, input(V{"conversationId": id, "role": "USER", "message": V{"parts": []V{
		{"text": V{"text": "before"}}, {"data": V{"type": "chart"}},
	}}}))
	bob := user{s.User("bob")}
	edited := strings.Replace(ada.export(id, "V2"), `"content":"before"`, `"content":"after"`, 1)
	assert.Equal(t, []string{"after"}, bob.worldLineTexts(bob.importNew(edited)))
}

func TestAnExportInAResponseCountsTowardsItsLimit(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) { c.Limits.ResponseBytes = 20_000 })
	id := ada.NewConversation()
	ada.AppendMessage(id, "USER", strings.Repeat("x", 15_000))
	ada.export(id, "V2")
	ada.AppendMessage(id, "USER", strings.Repeat("x", 15_000))
	ada.Fails("LIMIT_EXCEEDED", `query($id: ID!) { conversation(id: $id) { export } }`, V{"id": id})
}
