package history_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/models"
)

const claudeSample = `{"uuid":"c","name":"Bread","model":"baker-2","is_starred":true,"current_leaf_message_uuid":"a1","chat_messages":[
 {"uuid":"h","sender":"human","parent_message_uuid":"00000000-0000-4000-8000-000000000000",
  "content":[{"type":"injected_prompt_block","prompt":"It is Monday."},{"type":"text","text":"Why so flat?"}],
  "attachments":[{"file_name":"r.txt","file_type":"txt","extracted_content":"rye"}],"files":[{"file_name":"r.txt"},{"file_name":"loaf.png"}]},
 {"uuid":"a1","sender":"assistant","parent_message_uuid":"h","text":"Yeast?\nWarm it.","content":[
  {"type":"thinking","thinking":"Yeast?"},
  {"type":"tool_use","id":null,"name":"weigh","input":{"g":500}},{"type":"tool_use","id":null,"name":"proof","input":{}},
  {"type":"tool_result","name":"proof","is_error":true,"content":[{"type":"text","text":"too cold"}]},
  {"type":"tool_result","name":"weigh","content":[{"type":"text","text":"fine"}]},
  {"type":"tool_result","name":"lost","content":[]},{"type":"text","text":"Warm it."}]},
 {"uuid":"a2","sender":"assistant","parent_message_uuid":"h",
  "text":"<antThinking>A card helps.</antThinking>\nHere.\n<antArtifact title=\"Card\">\nKnead.\n</antArtifact>"}]}`

func TestClaude(t *testing.T) {
	t.Parallel()
	c := readOne(t, claudeSample)
	require.Equal(t, []string{
		"user: [data injected_prompt_block] Why so flat? [file r.txt|text/plain|] [file loaf.png||]",
		` assistant: [thinks Yeast?] [0 weigh({"g":500}) "fine"] [0 proof({}) failed: too cold] [data tool_result] Warm it. *`,
		` assistant: [thinks A card helps.] Here. [0 artifacts({"content":"Knead.","title":"Card"}) SUCCEEDED]`,
	}, outline(c))
	require.EqualValues(t, "rye", version(c, 0).Parts[2].Text)
	require.True(t, c.Pinned)
	require.EqualValues(t, "baker-2", *version(c, 1).Author)
	require.Empty(t, c.Warnings)
}

func TestClaudeWithoutLinksIsOneChain(t *testing.T) {
	t.Parallel()
	c := readOne(t, `{"uuid":"c","chat_messages":[{"uuid":"1","sender":"human","text":"Hi"},{"sender":"human","text":"Hi"},{"uuid":"1","sender":"assistant","text":"Yes?"},{"uuid":"4","sender":"human","text":"Bye"}]}`)
	require.Equal(t, []string{"user: Hi", " user: Hi", "  assistant: Yes?", "   user: Bye *"}, outline(c))
}

const openWebUISample = `{"id":"w","title":"Owls","created_at":1750000000,"pinned":true,"archived":true,"meta":{"tags":["birds"]},
 "chat":{"params":{"system":"Be wise."},"tags":[{"name":"birds"},{"name":"night"}],"history":{"currentId":"a1","messages":{
 "u":{"parentId":null,"childrenIds":["a2","a1","a3"],"role":"user","content":"Who hoots?","timestamp":1750000000,"files":[{"type":"image","url":"data:image/png;base64,AA=="}]},
 "a1":{"parentId":"u","role":"assistant","model":"owl","timestamp":1750000001,"usage":{"prompt_tokens":7,"completion_tokens":9},
  "content":"<details type=\"reasoning\" done=\"true\">\n<summary>Thought</summary>\n&gt; Tawny &amp; barn.\n</details>\n<details type=\"tool_calls\" done=\"true\" id=\"k\" name=\"listen\" arguments=\"&quot;{\\&quot;db\\&quot;:3}&quot;\" result=\"&quot;hoo&quot;\">\n<summary>Ran</summary>\n</details>\nTawny. <details><summary>More</summary>Shy.</details>"},
 "a2":{"parentId":"u","role":"assistant","timestamp":1750000001,"content":"Barn.","output":[
  {"type":"reasoning","content":[{"type":"output_text","text":"Hm."}]},{"type":"function_call","call_id":"k","name":"listen","arguments":"{}"},
  {"type":"function_call_output","call_id":"k","output":[{"type":"input_text","text":"hoo"}]},{"type":"sonar"},
  {"type":"message","content":[{"type":"output_text","text":"Barn."}]}]},
 "a3":{"parentId":"u","role":"assistant","timestamp":1750000001,"content":"","error":{"content":"No model"}}}}}}`

func TestOpenWebUI(t *testing.T) {
	t.Parallel()
	c := readOne(t, list(openWebUISample))
	require.Equal(t, []string{
		"user: Who hoots? [file |image/png|data:image/png;base64,AA==]",
		` assistant: [thinks Hm.] [0 listen({}) "hoo"] [data sonar] Barn.`,
		` assistant: [thinks Tawny & barn.] [0 listen({"db":3}) "hoo"] Tawny. <details><summary>More</summary>Shy.</details> *`,
		" assistant:",
	}, outline(c))
	require.Equal(t, []models.Text{"birds", "night"}, c.Tags)
	require.EqualValues(t, "Be wise.", *c.SystemPrompt)
	require.True(t, c.Pinned && c.Archived)
	require.Equal(t, models.TokenUsage{InputTokens: new(7), OutputTokens: new(9)}, version(c, 2).Usage)
	require.Equal(t, models.VersionFailed, version(c, 3).Status)
	require.EqualValues(t, "No model", *version(c, 3).Error)
	require.Len(t, c.Nodes[1].Versions, 1)
	require.Equal(t, []string{`content of an unknown kind was kept as data: "sonar" (1)`}, c.Warnings)
}

func TestOpenWebUIWithoutWrapperOrTree(t *testing.T) {
	t.Parallel()
	c := readOne(t, `[{"id":"","title":"Old","history":{"messages":{}},"messages":[{"id":"u","role":"user","content":"Hi"},{"id":"a","role":"assistant","content":"<think>Greet.</think>Hello"}]}]`)
	require.Equal(t, []string{"user: Hi", " assistant: [thinks Greet.] Hello *"}, outline(c))
	require.NotEmpty(t, c.SourceID)
}

func TestQuotedAndUnclosedTagsStayText(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"Write `<antThinking>x</antThinking>`.", "It emits <think>x</think> first.", "<antThinking>never closed"} {
		c := readOne(t, fmt.Sprintf(`{"chat_messages":[{"sender":"assistant","text":%q}]}`, text))
		require.Equal(t, []string{"assistant: " + text + " *"}, outline(c))
	}
}

const libreChatSample = `{"conversationId":"l","title":"Kites","recursive":true,"options":{"model":"wind-1","promptPrefix":"Be airy."},"messages":[
 {"children":[
  {"messageId":"a1","parentMessageId":"wrong","isCreatedByUser":false,"text":"Overloaded","error":true,"children":[
   {"messageId":"u2","isCreatedByUser":true,"text":"Again [please] }","children":null}]},
  {"messageId":"a2","isCreatedByUser":false,"text":"","tokenCount":4,"children":[],"content":[{"type":"think","think":"Gusts."},
   {"type":"tool_call","tool_call":{"id":"t","name":"wind","args":"{\"kn\":9}","output":"steady"}},{"type":"agent_update"},{"type":"text","text":{"value":"Fly."}}]}],
  "messageId":"u","parentMessageId":"00000000-0000-0000-0000-000000000000","isCreatedByUser":true,"text":"Today?","depth":-1}]}`

func TestLibreChat(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"messages", "messagesTree"} {
		c := readOne(t, strings.Replace(libreChatSample, "messages", key, 1))
		require.Equal(t, []string{
			"user: Today?",
			" assistant: Overloaded",
			"  user: Again [please] }",
			` assistant: [thinks Gusts.] [0 wind({"kn":9}) "steady"] [data agent_update] Fly. *`,
		}, outline(c))
		require.EqualValues(t, "Be airy.", *c.SystemPrompt)
		require.Equal(t, models.VersionFailed, version(c, 1).Status)
		require.EqualValues(t, "wind-1", *version(c, 3).Author)
		require.Equal(t, 4, *version(c, 3).Usage.OutputTokens)
		require.Empty(t, c.Warnings)
	}
}

func TestLibreChatNestedDeeperThanEncodingJSONReads(t *testing.T) {
	t.Parallel()
	const length = 12_000
	var file strings.Builder
	file.WriteString(`{"conversationId":"deep","messages":[`)
	for i := range length {
		fmt.Fprintf(&file, `{"messageId":"m%d","isCreatedByUser":%t,"text":"on","children":[`, i, i%2 == 0)
	}
	c := readOne(t, file.String()+strings.Repeat("]}", length+1))
	require.Len(t, c.Nodes, length)
	require.Equal(t, "m11999", c.ActiveLeaf)
	require.Equal(t, "m11998", c.Nodes[length-1].Parent)
}

var openAISample = []string{
	`{"role":"developer","content":"Be exact."}`,
	`{"role":"user","content":[{"type":"text","text":"Sum?"},{"type":"image_url","image_url":{"url":"https://pic.example/a"}},{"type":"smell"}]}`,
	`{"role":"assistant","content":null,"reasoning_content":"Add.","tool_calls":[{"id":"1","function":{"name":"add","arguments":"{\"n\":1.10}"}},{"id":"2","function":{"name":"add","arguments":"{oops"}}]}`,
	`{"role":"tool","tool_call_id":"2","content":"bad"}`,
	`{"role":"tool","tool_call_id":"1","content":"2.20"}`,
	`{"role":"assistant","function_call":{"name":"check","arguments":"{}"}}`,
	`{"role":"function","name":"check","content":"ok"}`,
	`{"role":"assistant","content":"2.20"}`,
	`{"role":"tool","tool_call_id":"nobody","content":"stray"}`,
}

func TestOpenAIMessagesInEveryContainer(t *testing.T) {
	t.Parallel()
	messages := list(openAISample...)
	want := readOne(t, messages)
	require.Equal(t, []string{
		"system: Be exact.",
		" user: Sum? [file |image/*|https://pic.example/a] [data smell]",
		`  assistant: [thinks Add.] [0 add({"n":1.10}) "2.20"] [0 add("{oops") "bad"] [1 check({}) "ok"] 2.20`,
		"   tool: stray *",
	}, outline(want))
	for _, file := range []string{`{"messages":` + messages + `}`, `{"body":{"messages":` + messages + `}}`, list(messages), strings.Join(openAISample, "\n")} {
		require.Equal(t, want, readOne(t, file))
	}
	require.Len(t, readAll(t, messages+"\n"+messages), 2)
}

const deepSeekSample = `{"id":"d","title":"Crêpes","inserted_at":"2026-02-03T10:00:00+08:00","mapping":{"root":{"children":["1"],"message":null},
 "1":{"parent":"root","children":["3","2"],"message":{"inserted_at":"2026-02-03T10:01:00+08:00","files":[{"id":"f","file_name":"a.pdf"}],"fragments":[{"type":"REQUEST","content":"How thin?"}]}},
 "2":{"parent":"1","message":{"inserted_at":"2026-02-03T10:02:00+08:00","fragments":[{"type":"TEMPLATE_RESPONSE","content":"Busy."}]}},
 "3":{"parent":"1","message":{"inserted_at":"2026-02-03T10:03:00+08:00","fragments":[{"type":"SEARCH","results":[{"url":"https://pan.example"}]},
  {"type":"THINK","content":"Lace."},{"type":"RESPONSE","content":"Very."}]}}}}`

func TestDeepSeek(t *testing.T) {
	t.Parallel()
	c := readOne(t, deepSeekSample)
	require.Equal(t, []string{"user: How thin? [file a.pdf||]", " assistant: [data sources] [thinks Lace.] Very. *", " assistant: Busy."}, outline(c))
	require.Equal(t, "DeepSeek", c.Format)
	require.Empty(t, c.Warnings)
}

var aiSDKSample = []string{
	`{"id":"q","role":"user","parts":[{"type":"text","text":"Café?"},{"type":"file","mediaType":"image/png","url":"https://pic.example/a"}]}`,
	`{"id":"a","role":"assistant","parts":[{"type":"step-start"},{"type":"reasoning","text":"Map."},` +
		`{"type":"tool-find","toolCallId":"1","state":"output-available","input":{},"output":2},` +
		`{"type":"dynamic-tool","toolName":"ring","toolCallId":"2","state":"output-error","input":{},"errorText":"busy"},{"type":"step-start"},` +
		`{"type":"tool-book","toolCallId":"3","state":"input-available","input":{}},{"type":"source-url","url":"https://map.example"},{"type":"text","text":"Two."}]}`,
	`{"id":"b","role":"assistant","content":"Older.","toolInvocations":[{"toolCallId":"4","toolName":"pay","state":"result","args":{},"result":1}],` +
		`"parts":[{"type":"tool-invocation","toolInvocation":{"toolCallId":"4","toolName":"pay","state":"result","args":{},"result":1}},{"type":"text","text":"Older."}]}`,
}

func TestAISDKMessagesInEveryContainer(t *testing.T) {
	t.Parallel()
	want := readOne(t, list(aiSDKSample...))
	require.Equal(t, []string{
		"user: Café? [file |image/png|https://pic.example/a]",
		" assistant: [thinks Map.] [0 find({}) 2] [0 ring({}) failed: busy] [1 book({}) PENDING] [data source-url] Two.",
		"  assistant: [0 pay({}) 1] Older. *",
	}, outline(want))
	require.Empty(t, want.Warnings)
	for _, file := range []string{`{"messages":` + list(aiSDKSample...) + `}`, list(list(aiSDKSample...)), strings.Join(aiSDKSample, "\n")} {
		require.Equal(t, want, readOne(t, file))
	}
}

func TestGeneratedIDsAreStable(t *testing.T) {
	t.Parallel()
	short, grown := readOne(t, list(openAISample[:3]...)), readOne(t, list(openAISample...))
	require.Equal(t, short.SourceID, grown.SourceID)
	for i, node := range short.Nodes {
		require.Equal(t, node.SourceID, grown.Nodes[i].SourceID)
	}
	require.Equal(t, version(short, 1).SourceID, version(grown, 1).SourceID)
	require.NotEqual(t, version(short, 2).SourceID, version(grown, 2).SourceID, "the reply went on, so it has a new version")

	alike := readAll(t, list(openAISample[:3]...)+list(openAISample...))
	require.Equal(t, short.SourceID, alike[0].SourceID)
	require.NotEqual(t, alike[0].SourceID, alike[1].SourceID)

	// Stored conversations are matched by these, so they must not change between releases.
	pinned := readOne(t, `[{"role":"user","content":"Hi"},{"role":"assistant","content":"Hello"}]`)
	require.Equal(t, []string{"9c090b11f08a9cd3631a4e0c6930f093", "975f6dd87cfcb00a55c668622ee19dab", "db89cd9250b6fb1bd78628a0d59d015a"},
		[]string{pinned.SourceID, pinned.ActiveLeaf, version(pinned, 1).SourceID})
}

func TestValuesThatCannotBeStoredAreKeptAsText(t *testing.T) {
	t.Parallel()
	for _, input := range []string{`{"n":1e999}`, strings.Repeat("[", 7000) + strings.Repeat("]", 7000)} {
		c := readOne(t, `{"chat_messages":[{"sender":"assistant","content":[{"type":"tool_use","name":"t","input":`+input+`}]}]}`)
		kept, isText := version(c, 0).Parts[0].Input.AsText()
		require.True(t, isText)
		require.EqualValues(t, input, kept)
	}
}
