package llm

import (
	"cmp"
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// completion is a chunk of a stream, or a whole response.
type completion struct {
	Error   any    `json:"error"`
	Object  string `json:"object"`
	Choices []struct {
		Delta        *message `json:"delta"`
		Message      *message `json:"message"`
		FinishReason string   `json:"finish_reason"`
	} `json:"choices"`
	Usage json.RawMessage `json:"usage"`
}

type message struct {
	// Content is a string, or from some providers a list of typed parts.
	Content          json.RawMessage    `json:"content"`
	Refusal          string             `json:"refusal"`
	Reasoning        string             `json:"reasoning"`
	ReasoningContent string             `json:"reasoning_content"`
	ReasoningDetails []block            `json:"reasoning_details"`
	ThinkingBlocks   []block            `json:"thinking_blocks"`
	ToolCalls        []toolCallFragment `json:"tool_calls"`
}

// readCompletion reads a chunk or a whole response of /chat/completions.
func (a *Answer) readCompletion(data []byte) error {
	var chunk completion
	if json.Unmarshal(data, &chunk) != nil {
		return errMalformed()
	}
	a.readUsage(gjson.ParseBytes(chunk.Usage))
	if len(chunk.Choices) > 0 {
		choice := chunk.Choices[0]
		a.finishReason = cmp.Or(choice.FinishReason, a.finishReason)
		if msg := cmp.Or(choice.Delta, choice.Message); msg != nil {
			a.addMessage(msg)
		}
	}
	if chunk.Error != nil || chunk.Object == "error" || a.finishReason == "error" {
		return errReportedInBody(data)
	}
	return nil
}

func (a *Answer) addMessage(msg *message) {
	if msg.Reasoning != "" || msg.ReasoningContent != "" {
		a.tags.expectNoLateTag()
	}
	// Some servers send the same reasoning in both fields.
	if msg.ReasoningContent != "" {
		a.addReasoning(msg.ReasoningContent, "reasoning_content")
	} else {
		a.addReasoning(msg.Reasoning, "reasoning")
	}
	a.bytesLeft -= a.signed.add(models.ReasoningDetailsKey, msg.ReasoningDetails) + a.signed.add(models.ThinkingBlocksKey, msg.ThinkingBlocks)

	var text string
	if json.Unmarshal(msg.Content, &text) != nil {
		a.addContentParts(gjson.ParseBytes(msg.Content))
	}
	a.tags.write(text + msg.Refusal)
	for _, fragment := range msg.ToolCalls {
		a.bytesLeft -= a.addToolCall(fragment)
	}
}

func (a *Answer) addContentParts(parts gjson.Result) {
	for _, part := range parts.Array() {
		for _, thought := range part.Get("thinking.#.text").Array() {
			a.addReasoning(thought.String(), "")
		}
		a.tags.write(part.Get("text").String())
	}
}
