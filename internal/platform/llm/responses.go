package llm

import (
	"cmp"
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// readResponse reads an event or a whole response of /responses.
func (a *Answer) readResponse(data []byte) error {
	if !gjson.ValidBytes(data) {
		return errMalformed()
	}
	event := gjson.ParseBytes(data)
	switch delta := event.Get("delta").String(); event.Get("type").String() {
	case "response.output_text.delta", "response.refusal.delta":
		a.tags.write(delta)
	case "response.reasoning_text.delta", "response.reasoning_summary_text.delta":
		a.tags.expectNoLateTag()
		a.addReasoning(delta, "")
	case "response.reasoning_summary_part.added":
		if a.inReasoning {
			a.addReasoning("\n\n", "")
		}
	case "response.output_item.done":
		a.addOutputItem(event.Get("item"))
	case "response.completed", "response.incomplete":
		a.endResponse(event.Get("response"))
	case "response.failed", "error":
		return errReportedInBody(data)
	case "":
		if event.Get("error").Type != gjson.Null {
			return errReportedInBody(data)
		}
		return a.readWholeResponse(event)
	}
	return nil
}

func (a *Answer) readWholeResponse(response gjson.Result) error {
	if !response.Get("output").IsArray() {
		return errMalformed()
	}
	for _, item := range response.Get("output").Array() {
		for _, part := range append(item.Get("summary").Array(), item.Get("content").Array()...) {
			if text := part.Get("text").String() + part.Get("refusal").String(); item.Get("type").String() == "reasoning" {
				a.addReasoning(text, "")
			} else {
				a.tags.write(text)
			}
		}
		a.addOutputItem(item)
	}
	a.endResponse(response)
	return nil
}

// addOutputItem takes from a finished item what is not streamed as text.
func (a *Answer) addOutputItem(item gjson.Result) {
	switch kind := item.Get("type").String(); {
	case kind == "function_call":
		fragment := toolCallFragment{Index: new(len(a.ToolCalls)), ID: item.Get("call_id").String()}
		fragment.Function.Name, fragment.Function.Arguments = item.Get("name").String(), json.RawMessage(item.Get("arguments").Raw)
		a.bytesLeft -= a.addToolCall(fragment)
	case kind == "reasoning" && item.Get("encrypted_content").String() != "":
		// The item is stored in the form that OpenRouter gives it in reasoning_details.
		a.bytesLeft -= a.signed.add(models.ReasoningDetailsKey, []block{{
			"type": json.RawMessage(`"reasoning.encrypted"`), "format": json.RawMessage(`"openai-responses-v1"`),
			"id": json.RawMessage(item.Get("id").Raw), "data": json.RawMessage(item.Get("encrypted_content").Raw),
		}})
	}
}

func (a *Answer) endResponse(response gjson.Result) {
	a.finishReason = cmp.Or(response.Get("incomplete_details.reason").String(), response.Get("status").String(), "stop")
	a.readUsage(response.Get("usage"))
}
