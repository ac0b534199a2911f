package history_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const filesDir = "testdata/files"

func testFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(filesDir, name))
	require.NoError(t, err)
	return string(content)
}

func (u user) awaitHits(word string, count int64) {
	u.T.Helper()
	apitest.Eventually(u.T.(testing.TB), fmt.Sprintf("%q has %d hits", word, count), func() bool {
		return u.Must(`query($word: String!) { search(query: $word) { edges { cursor } } }`, V{"word": word}).Get("edges.#").Int() == count
	})
}

func TestEachMessageHasTheTextThatItsProgramShowed(t *testing.T) {
	_, ada := setup(t)
	for name, want := range map[string][]string{
		"chatgpt-deep-research.json": {"Research tide mills.", "# Tide mills\n\nThe quillwort sluice opens twice a day."},
		"chatgpt-formula.json":       {"Area of a circle?", "The area is:\n\n$$A=\\pi r^2$$\n\nwhere r is the radius."},
		"chatgpt-link.json":          {"What do I use?", "Use $$E=mc^2$$ and see [the atlas](https://example.org/atlas)."},
		"chatgpt-empty-reply.json":   {"Why are pebbles round?", "Water tumbles them."},
		"chatgpt-o1.json":            {"Is 91 prime?", "No, it is 7 times 13.", "Thanks.", "Gladly."},
		"deepseek.json":              {"How long is a kite string?", "About thirty metres."},
		"ai-sdk.json":                {"Name a blue mineral.", "Azurite."},
		"ai-sdk-model-messages.json": {"Weather in Hull?", "Drizzle.", "As ever."},
		"openwebui-merged.json":      {"A soup for winter?", "Barley.\n\nCombine them: a leek and barley pottage."},
		"openwebui-edited.json":      {"Legs of a crab?", "Ten, counting the claws."},
	} {
		report := ada.mustImport(testFile(t, name), oneCreated)
		assert.Equal(t, want, ada.worldLineTexts(report.Get("entries.0.conversation.id").String()), name)
		assert.Equal(t, "[]", report.Get("entries.0.warnings").Raw, name)
	}
}

func TestReasoningCallsSourcesAndDatesAreKept(t *testing.T) {
	_, ada := setup(t)
	const reply = `role createdAt versions { author parts { ... on ReasoningPart { thought: text } ... on TextPart { text } ... on DataPart { data } } }`
	deepSeek := ada.importNew(testFile(t, "deepseek.json"))
	assert.JSONEq(t, `{"createdAt": "2026-02-03T02:00:00.000000Z", "lastActivityAt": "2026-02-03T02:09:00.000000Z"}`, ada.read(deepSeek, "createdAt lastActivityAt").Raw)
	assert.JSONEq(t, `{"role": "ASSISTANT", "createdAt": "2026-02-03T02:02:00.000000Z", "versions": [
		{"author": "deepseek-reasoner", "parts": [{"thought": "A usual length."}, {"text": "About thirty metres."}]}]}`, ada.node(deepSeek, "2", reply).Raw)
	assert.JSONEq(t, `[{"author": "o1", "parts": [{"thought": "Trying seven."}, {"text": "No, it is 7 times 13."}]}]`,
		ada.node(ada.importNew(testFile(t, "chatgpt-o1.json")), "o1-4", reply).Get("versions").Raw)
	assert.Equal(t, []string{"https://example.org/first", "https://example.org/second"},
		strs(ada.node(ada.importNew(testFile(t, "chatgpt-grouped-citation.json")), "gc1-2", reply).Get("versions.0.parts.1.data.#.url")))
	assert.Equal(t, []string{"Six.", "Ten, counting the claws."},
		strs(ada.node(ada.importNew(testFile(t, "openwebui-edited.json")), "a0", reply).Get("versions.#.parts.0.text")))
	assert.JSONEq(t, `[{"name": "weather", "input": {"city": "Hull"}, "output": {"sky": "drizzle"}}]`,
		ada.read(ada.importNew(testFile(t, "ai-sdk-model-messages.json")), "messages { nodes { currentVersion { toolCalls { name input output } } } }").
			Get("messages.nodes.1.currentVersion.toolCalls").Raw)
}

func TestAnOpenWebUIReplyWithoutContentHasTheTextOfItsOutput(t *testing.T) {
	_, ada := setup(t)
	file := strings.Replace(testFile(t, "openwebui-edited.json"), "Ten, counting the claws.", "", 1)
	assert.Equal(t, []string{"Six."}, strs(ada.node(ada.importNew(file), "a0", "versions { content }").Get("versions.#.content")))
}

func TestAnAttachmentsTextIsReadSearchedAndExported(t *testing.T) {
	s, ada := setup(t)
	const pasted = "Shed rota: the wheelbarrow goes to plot nine on Friday."
	const files = `messages { nodes { currentVersion { parts { ... on Attachment { filename text } } } } }`
	id := ada.importNew(testFile(t, "claude-pasted-text.json"))
	assert.Equal(t, pasted, ada.read(id, files).Get("messages.nodes.0.currentVersion.parts.0.text").String())
	assert.Contains(t, ada.export(id, "MARKDOWN"), "```\n"+pasted+"\n```")
	ada.awaitHits("wheelbarrow", 1)

	ada.Must(apitest.AppendMessage, input(V{"conversationId": id, "role": "USER", "message": V{"parts": []V{
		{"attachment": V{"filename": "almanac", "text": "Sow parsnips."}}, {"attachment": V{"filename": "bare"}},
	}}}))
	assert.JSONEq(t, `[{"filename": "almanac", "text": "Sow parsnips."}, {"filename": "bare", "text": null}]`,
		ada.read(id, files).Get("messages.nodes.2.currentVersion.parts").Raw)
	ada.awaitHits("almanac parsnips", 1)
	bob := user{s.User("bob")}
	assert.Equal(t, ada.read(id, files).Raw, bob.read(bob.importNew(ada.export(id, "V2")), files).Raw)
}

func TestCanvasesArtifactsAndSourcesAreReadableInMarkdown(t *testing.T) {
	_, ada := setup(t)
	for file, want := range map[string]string{
		testFile(t, "chatgpt-canvas.json"):           "**content:**\n\n```\n# Notice\n\nThe bellringers meet on Monday.\n\nBring gloves.\n```",
		testFile(t, "chatgpt-grouped-citation.json"): "- First <https://example.org/first>\n- second <https://example.org/second>",
		`{"uuid": "c", "chat_messages": [{"sender": "assistant", "content": [
			{"type": "tool_use", "name": "artifacts", "input": {"edits": [{"new": "a \"b\"\nc"}]}}]}]}`: "**edits.0.new:**\n\n```\na \"b\"\nc\n```",
	} {
		markdown := ada.export(ada.importNew(file), "MARKDOWN")
		assert.Contains(t, markdown, want)
		assert.NotContains(t, markdown, `\n`)
	}
}

func TestTheReportSaysWhatTheFileHoldsBesideConversations(t *testing.T) {
	_, ada := setup(t)
	for file, want := range map[string]string{
		testFile(t, "claude-projects.zip"):                                        `files with projects, their instructions and their documents were skipped: 1 (224 B), namely "projects/p-Bee.json"`,
		`{"conversations": [` + jsonText(v2File("c", "a")) + `], "notes": ["x"]}`: `fields beside the list "conversations" were skipped: 1`,
	} {
		report := ada.mustImport(file, oneCreated)
		assert.Contains(t, strings.Join(strs(report.Get("entries.1.warnings")), "\n"), want)
		assert.Equal(t, []string{"chats.json"}, strs(report.Get("problems.#.title")))
		assert.EqualValues(t, 1, report.Get("warned").Int())
	}
}

func TestUnknownContentIsKeptShownAndCounted(t *testing.T) {
	_, ada := setup(t)
	const songs = `[{"type": "song", "text": "La."}, {"type": "song", "notes": 3}]`
	for _, file := range []string{
		`[{"role": "user", "content": ` + songs + `}]`,
		`[{"role": "user", "parts": ` + songs + `, "id": "m"}]`,
		`{"uuid": "claude", "chat_messages": [{"sender": "human", "content": ` + songs + `}]}`,
		`{"id": "deepseek", "mapping": {"1": {"message": {"role": "user", "fragments": ` + songs + `}}}}`,
		`{"id": "v1", "items": [{"id": "m", "message": {"role": "user", "content": ` + songs + `}}]}`,
	} {
		entry := ada.mustImport(file, oneCreated).Get("entries.0")
		assert.Equal(t, []string{`content of an unknown kind was kept as data: "song" (2)`}, strs(entry.Get("warnings")), file)
		assert.JSONEq(t, `[{"data": {"type": "song", "text": "La."}}, {"text": "La."}, {"data": {"type": "song", "notes": 3}}]`,
			ada.read(entry.Get("conversation.id").String(), "leaf { currentVersion { parts { ... on TextPart { text } ... on DataPart { data } } } }").
				Get("leaf.currentVersion.parts").Raw, file)
	}
}

func TestAFileOfEmptyMessagesIsRefused(t *testing.T) {
	_, ada := setup(t)
	const odd = `{"messages": [{"role": "user", "utterance": "Hello?"}, {"role": "assistant", "utterance": "Yes."}]}`
	response := ada.upload(odd + "\n" + odd)
	assert.Equal(t, "BAD_INPUT", response.Code())
	assert.Equal(t, `importConversations: chats.json: all its messages would be empty: it was recognised as OpenAI messages, `+
		`but that format does not have these fields of its messages: "utterance" (2)`, response.Get("errors.0.message").String())
	assert.Contains(t, ada.upload(`{"chat_messages": [{"sender": "human", "text": ""}]}`).Get("errors.0.message").String(), "they have no text")
	assert.Empty(t, ada.titles())

	report := ada.mustImport(odd+"\n"+`{"messages": [{"role": "user", "content": "Full."}]}`, "2 0 0 0")
	assert.Contains(t, strs(report.Get("entries.0.warnings")), "all its messages are empty")
}

func chatOf(texts ...string) string {
	messages := make([]V, len(texts))
	for i, text := range texts {
		messages[i] = V{"role": []string{"user", "assistant"}[i%2], "content": text}
	}
	return jsonText(V{"messages": messages})
}

func TestChatsThatOpenAlikeStayApart(t *testing.T) {
	_, ada := setup(t)
	tea, knots, owls := chatOf("hi", "Hello!", "Tea?", "Sencha."), chatOf("hi", "Hello!", "Knots?", "Bowline."), chatOf("hi", "Hello!", "Knots?", "Reef.")
	first, second := ada.importNew(tea), ada.importNew(knots)
	ada.importNew(owls)
	ada.mustImport(owls+"\n"+tea+"\n"+knots, "0 0 3 0")

	ada.Must(`mutation($id: ID!) { deleteConversation(id: $id) }`, V{"id": first})
	ada.mustImport(chatOf("hi", "Hello!", "Knots?", "Bowline.", "Why?"), oneUpdated)
	assert.Equal(t, []string{"hi", "Hello!", "Knots?", "Bowline.", "Why?"}, ada.worldLineTexts(second))
	ada.importNew(tea)

	// A file numbers its alike chats, and each is still recognised when it comes alone or in another place.
	one, two := chatOf("hey", "Yes?", "One."), chatOf("hey", "Yes?", "Two.")
	ada.mustImport(one+"\n"+two+"\n"+two, "3 0 0 0")
	ada.mustImport(two, oneUnchanged)
	ada.mustImport(two+"\n"+two+"\n"+one, "0 0 3 0")
}

func TestAnImportThatTheQuotaStopsCountsWhatIsLeft(t *testing.T) {
	const quota, conversations = 100 << 10, 400
	_, ada := setup(t, func(c *server.Config) { c.StorageQuota = quota })
	var file []V
	for i := range conversations {
		file = append(file, v2File(fmt.Sprint(i), "a b"))
	}
	report := ada.upload(jsonText(file)).Get("data.importConversations")
	created := report.Get("created").Int()
	assert.Equal(t, fmt.Sprintf("[%d,1]", conversations-created), report.Get("[failed,problems.#]").Raw)
	assert.Contains(t, report.Get("problems.0.error").String(), fmt.Sprint(conversations-created, " of the file's entries were not imported: you have stored"))

	used := ada.Must(`{ viewer { storage { usedBytes } } }`, nil).Get("storage.usedBytes").Int()
	assert.GreaterOrEqual(t, used, int64(quota))
	assert.Less(t, used, quota+used/created+1, "only the last conversation goes past the quota")
}

func TestTheReportSaysWhenAConversationIsInAnotherDataSource(t *testing.T) {
	_, ada := setup(t)
	attic := ada.Must(`mutation { createDataSource(input: {name: "Attic"}) { id } }`, nil).Get("id").String()
	conversation := v2File("c", "a")
	conversation["thoughtline"] = V{"dataSource": "Work"}
	archive := `{"thoughtline": "dataSource", "name": "Work"}` + "\n" + jsonText(conversation)

	report := ada.mustImport(archive, oneCreated, V{"dataSourceId": attic})
	assert.Equal(t, []string{"Work", "c"}, strs(report.Get("problems.#.title")))
	assert.Equal(t, []string{`the file has it in the data source "Work", but it went to "Attic"`}, strs(report.Get("entries.0.warnings")))
	assert.Equal(t, []string{`it is here already, but in the data source "Attic", where it stays`},
		strs(ada.mustImport(jsonText(v2File("c", "a")), oneUnchanged).Get("entries.0.warnings")))
	assert.Zero(t, ada.mustImport(jsonText(v2File("c", "a")), oneUnchanged, V{"dataSourceId": attic}).Get("warned").Int())
}

func TestOtherProgramsFilesFollowTheServersLimits(t *testing.T) {
	title, deep := strings.Repeat("t", 300), strings.Repeat("[", 70)+strings.Repeat("]", 70)
	tags := make([]string, 120)
	for i := range tags {
		tags[i] = fmt.Sprint("tag", i)
	}
	file := fmt.Sprintf(`{"id": "w", "title": %q, "meta": {"tags": %s}, "chat": {"messages": [
		{"id": "a", "role": "assistant", "output": [{"type": "function_call", "name": "t", "arguments": %s}]}]}}`, title, jsonText(tags), deep)
	const fields = "title tags leaf { currentVersion { toolCalls { input } } }"

	s, ada := setup(t)
	entry := ada.mustImport(file, oneCreated).Get("entries.0")
	cut := ada.read(entry.Get("conversation.id").String(), fields)
	assert.Len(t, entry.Get("warnings").Array(), 3)
	assert.Equal(t, title[:254]+"…", cut.Get("title").String())
	assert.Equal(t, tags[:100], strs(cut.Get("tags")))
	assert.Equal(t, deep, cut.Get("leaf.currentVersion.toolCalls.0.input").Str)

	bob := user{s.Replica(func(c *server.Config) { c.Limits.NameChars, c.Limits.Tags, c.Limits.JSONDepth = 400, 200, 100 }).User("bob")}
	whole := bob.read(bob.importNew(file), fields)
	assert.Equal(t, title, whole.Get("title").String())
	assert.Equal(t, tags, strs(whole.Get("tags")))
	assert.Equal(t, deep, whole.Get("leaf.currentVersion.toolCalls.0.input").Raw)
}
