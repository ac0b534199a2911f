package history_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In these templates, § stands in every field that carries content, ¶ in every object that may gain a
// field which no reader knows, and @ for the number of the conversation.
var markerTemplates = map[string]string{
	"ChatGPT": `{¶"id":"gpt@","title":"§","create_time":1,"current_node":"z","mapping":{"root":{"message":null},
		"i":{"parent":"root","message":{"author":{"role":"user"},"content":{"content_type":"user_editable_context","user_profile":"§"},
			"metadata":{"user_context_message_data":{"about_user_message":"§"}}}},
		"q":{¶"parent":"i","message":{¶"author":{"role":"user"},"metadata":{¶"targeted_reply":"§","attachments":[{¶"id":"f","name":"§"}]},
			"content":{¶"content_type":"multimodal_text","text":"§","parts":["@","§",{¶"content_type":"audio_transcription","text":"§"},
				{"content_type":"image_asset_pointer","asset_pointer":"sediment://x","metadata":{"dalle":{"prompt":"§"}}},{"content_type":"new","x":"§"}]}}},
		"e":{"parent":"q","message":{¶"author":{"role":"assistant"},"content":{"content_type":"text","text":"§","parts":["§"]}}},
		"o":{"parent":"e","message":{¶"author":{"role":"tool","name":"a8km123"},"content":{"content_type":"text","parts":["§"]}}},
		"t":{"parent":"o","message":{"author":{"role":"assistant"},"content":{¶"content_type":"thoughts","thoughts":[{¶"summary":"§","content":"§","chunks":["§"]}]}}},
		"n":{"parent":"t","message":{"author":{"role":"assistant"},"channel":"analysis","content":{"content_type":"text","parts":["§",{"x":"§"}]}}},
		"c":{"parent":"n","message":{"author":{"role":"assistant"},"recipient":"python","content":{¶"content_type":"code","text":"§"}}},
		"r":{"parent":"c","message":{"author":{"role":"tool"},"content":{¶"content_type":"execution_output","text":"§"},"metadata":{"aggregate_result":{"code":"§"},
			"attachments":[{"name":"§"}],"chatgpt_sdk":{"widget_state":"{\"report_message\":{\"content\":{\"parts\":[\"§\"]}}}"}}}},
		"x":{"parent":"r","message":{"author":{"role":"tool"},"content":{"content_type":"system_error","name":"§","text":"§"}}},
		"h":{"parent":"x","message":{"author":{"role":"assistant"},"content":{"content_type":"text","parts":["§",{"x":"§"}]},"metadata":{"is_visually_hidden_from_conversation":true}}},
		"u":{"parent":"h","message":{"author":{"role":"assistant"},"content":{"content_type":"new","text":"§","x":"§"}}},
		"s":{"parent":"q","message":{"author":{"role":"tool"},"content":{"content_type":"tether_quote","text":"§","title":"§","url":"§"}}},
		"z":{"parent":"u","message":{"author":{"role":"assistant"},"content":{"content_type":"text","parts":[
			"§ \ue200url\ue202§\ue202turn0search0\ue201 \ue200genui\ue202{\"new\":{\"x\":\"§\"}}\ue201 \ue200new\ue202§\ue201 【1†§】 \ue200cite\ue202t0\ue201"]},
			"metadata":{"search_result_groups":[{"entries":[{"snippet":"§"}]}],"citations":[{"metadata":{"title":"§","url":"§","text":"§"}}],
				"content_references":[{"matched_text":"\ue200cite\ue202t0\ue201","alt":"§","items":[{"title":"§","url":"§","snippet":"§","supporting_websites":[{"url":"§"}]}]}]}}}}}`,
	"DeepSeek": `{¶"id":"deep@","title":"§","inserted_at":"2026-01-01T00:00:00Z","mapping":{"root":{"message":null},
		"1":{¶"parent":"root","message":{¶"files":[{¶"file_name":"§","content":"§"}],"fragments":[{¶"type":"REQUEST","content":"@ §"},{¶"type":"FILE","files":[{"file_name":"§"}]}]}},
		"2":{"parent":"1","message":{"content":"§","reasoning_content":"§","search_results":[{"url":"§"}],"fragments":[{¶"type":"SEARCH","results":[{"url":"§","snippet":"§"}]},
			{"type":"READ_LINK","url":"§"},{¶"type":"THINK","content":"§"},{¶"type":"RESPONSE","content":"§"},{"type":"NEW","content":"§","x":"§"}]}}}}`,
	"Claude": `{¶"uuid":"claude@","name":"§","summary":"§","chat_messages":[
		{¶"uuid":"1","sender":"human","text":"§","content":[{¶"type":"text","text":"@ §"},{"type":"voice_note","title":"§","text":"§"},{"type":"injected_prompt_block","prompt":"§"}],
			"attachments":[{¶"file_name":"a§","extracted_content":"§"}],"files":[{¶"file_name":"b§"}],"files_v2":[{"file_name":"c§"}]},
		{"uuid":"2","sender":"assistant","text":"§","content":[{¶"type":"thinking","thinking":"§","summaries":[{"summary":"§"}]},
			{¶"type":"tool_use","name":"t","input":{"x":"§"},"display_content":{"text":"§"}},{¶"type":"tool_result","name":"t","content":[{"type":"text","text":"§"}]},
			{"type":"tool_result","name":"lost","content":"§"},{"type":"text","text":"§","citations":[{"details":{"url":"§"}}]},{"type":"new","x":"§"}]},
		{"uuid":"3","sender":"assistant","text":"<antThinking>§</antThinking>§<antArtifact title=\"§\">§</antArtifact>"}]}`,
	"Open WebUI": `{¶"id":"owui@","title":"§","meta":{"tags":["§"]},"chat":{¶"params":{"system":"§"},"history":{"messages":{
		"q":{¶"role":"user","content":"@ §","files":[{¶"name":"§","url":"§","file":{"data":{"content":"§"}}}]},
		"a":{¶"parentId":"q","role":"assistant","content":"§<details type=\"reasoning\">§</details><details type=\"new\">§</details>","originalContent":"§",
			"merged":{"content":"§"},"sources":[{"document":["§"]}],"citations":["§"],"followUps":["§"],"annotation":{"comment":"§"},"error":{"content":"§"},
			"output":[{¶"type":"function_call","call_id":"k","name":"t","arguments":"§"},{¶"type":"function_call_output","call_id":"k","output":"§"},
				{"type":"new","x":"§"},{¶"type":"message","content":[{¶"type":"output_text","text":"§"}]}]},
		"b":{"parentId":"q","role":"assistant","output":[{"type":"reasoning","content":"§","summary":"§"}],"content":"§"},
		"c":{"parentId":"q","role":"assistant","content":"<think>§</think><details type=\"tool_calls\" name=\"t\" arguments=\"§\" result=\"§\" files=\"§\">§</details>§"}}}}}`,
	"LibreChat": `{¶"conversationId":"libre@","title":"§","options":{¶"promptPrefix":"§"},"messages":[
		{¶"messageId":"q","isCreatedByUser":true,"text":"@ §","files":[{¶"file_id":"f","filename":"§","text":"§"}],"children":[
		{¶"messageId":"a","isCreatedByUser":false,"text":"§","summary":"§","feedback":{"text":"§"},"attachments":[{"type":"web_search","x":"§"}],"content":[
			{¶"type":"think","think":"§"},{¶"type":"tool_call","tool_call":{"name":"t","args":"§","output":"§"}},{¶"type":"text","text":"§"},
			{"type":"error","error":"§"},{"type":"new","x":"§"}]}]}]}`,
	"OpenAI messages": `{¶"system":"§","tools":[{"description":"§"}],"messages":[{¶"role":"user","name":"§","content":[{¶"type":"text","text":"@ §"},
			{¶"type":"image_url","image_url":{"url":"§"}},{"type":"file","file":{"filename":"§","file_data":"§"}},{"type":"new","x":"§"}]},
		{¶"role":"assistant","content":"§","text":"§","refusal":"§","reasoning":"§","reasoning_content":"§","audio":{"transcript":"§"},"annotations":[{"url":"§"}],
			"function_call":{"arguments":"§"},"tool_calls":[{¶"id":"1","function":{"name":"t","arguments":"§"}}]},
		{¶"role":"tool","tool_call_id":"1","content":"§"},{¶"role":"assistant","content":"§"},{"role":"tool","tool_call_id":"lost","content":"§"}]}`,
	"AI SDK messages": `{¶"id":"sdk@","title":"§","messages":[
		{¶"id":"q","role":"user","content":"§","experimental_attachments":[{"name":"§","url":"§"}],"parts":[{¶"type":"text","text":"@ §"},{¶"type":"file","filename":"§","url":"§"}]},
		{¶"id":"a","role":"assistant","reasoning":"§","metadata":{"x":"§"},"annotations":["§"],"toolInvocations":[{"toolCallId":"0","toolName":"t","args":"§","result":"§"}],"parts":[
			{¶"type":"reasoning","text":"§"},{¶"type":"tool-t","toolCallId":"1","state":"output-available","input":"§","output":"§"},
			{"type":"dynamic-tool","toolName":"t","toolCallId":"2","state":"output-error","rawInput":"§","errorText":"§"},
			{"type":"tool-invocation","toolInvocation":{"toolCallId":"3","toolName":"t","args":"§","result":"§"}},
			{"type":"source-url","url":"§","title":"§"},{"type":"data-x","data":"§"},{"type":"new","x":"§"}]},
		{"role":"user","content":[{"type":"image","image":"§"}]},{"role":"assistant","content":[{¶"type":"tool-call","toolCallId":"4","toolName":"t","input":"§"}]},
		{¶"role":"tool","content":[{¶"type":"tool-result","toolCallId":"4","toolName":"t","output":{"type":"text","value":"§"}}]},{"role":"assistant","content":"§"}]}`,
	"V1": `{¶"id":"one@","title":"§","timestamp":1,"sysPrompt":"§","items":[{¶"id":"q","context":[{"content":"§"}],"message":{¶"role":"user","content":"@ §"}},
		{¶"id":"a","currentVersion":"1","message":{"role":"assistant","refusal":"§"},"versions":{"1":{¶"content":"§","reasoning_content":"§"},"2":{"content":"§"}}}]}`,
	"V2": `{¶"schema":2,"id":"two@","title":"§","sysPrompt":"§","rootId":"a","worldLine":["a"],"bookmarks":{"a":"§"},"nodes":{"a":{¶"role":"assistant","children":[],"versions":{"1":{¶
		"toolChainMessages":[{"role":"assistant","content":"§","tool_calls":[{"id":"1","function":{"name":"t","arguments":"§"}}]},{"role":"tool","tool_call_id":"1","content":"§"}],
		"message":{¶"reasoning_content":"§","refusal":"§","content":[{¶"type":"text","text":"@ §"},{"type":"file","file":{"filename":"§"}},{"type":"new","x":"§"}]}}}}}}`,
}

var markerPlace = regexp.MustCompile("[§¶]")

// fillTemplate puts a marker into each place with that probability, and leaves the others empty, since
// readers choose between fields by which of them are empty.
func fillTemplate(template string, number int, probability float64, random *rand.Rand) (file string, markers []string) {
	file = markerPlace.ReplaceAllStringFunc(strings.ReplaceAll(template, "@", fmt.Sprint(number)), func(place string) string {
		if random.Float64() >= probability {
			return ""
		}
		marker := fmt.Sprintf("marker%dx%d", len(markers), random.Uint32())
		if markers = append(markers, marker); place == "¶" {
			return fmt.Sprintf(`"novel%d":"A new field with %s.",`, len(markers), marker)
		}
		return marker
	})
	return file, markers
}

func TestAMarkerInAnyFieldIsFoundAfterTheImport(t *testing.T) {
	s, _ := setup(t)
	for format, template := range markerTemplates {
		t.Run(format, func(t *testing.T) {
			ada := user{s.User("ada").WithT(t)}
			random := rand.New(rand.NewPCG(11, uint64(len(template))))
			for number := range 20 {
				file, markers := fillTemplate(template, number, []float64{1, 0.7, 0.5, 0.3}[number%4], random)
				entry := ada.mustImport(file, oneCreated).Get("entries.0")
				require.Equal(t, format, entry.Get("format").String())
				stored := ada.export(entry.Get("conversation.id").String(), "V2")
				for _, marker := range markers {
					if !strings.Contains(stored, marker) {
						at := strings.Index(file, marker)
						assert.Fail(t, "a marker is lost", "conversation %d: …%s%s", number, file[max(at-100, 0):at], marker)
					}
				}
				ada.mustImport(file, oneUnchanged)
			}
		})
	}
}
