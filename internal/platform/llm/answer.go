package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"math"
	"strings"

	"github.com/openai/openai-go/v3/packages/ssestream"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// Delta is an increment of an answer's text or reasoning.
type Delta struct {
	Kind models.PartKind
	Text models.Text
	// Metadata is set only for reasoning. It holds what the provider requires back in later
	// requests.
	Metadata map[string]any
}

// Answer is a model's response to one request.
type Answer struct {
	ToolCalls    []*ToolCall
	FinishReason string
	// Usage is nil if the server reported no token counts.
	Usage *models.TokenUsage

	text     strings.Builder
	listener func(Delta)
	// bytesLeft is how many more bytes of the answer may be kept.
	bytesLeft int
	// inReasoning is true if the latest delta was reasoning.
	inReasoning bool
	signed      signedReasoning
}

func newAnswer(listener func(Delta), maxBytes int) *Answer {
	if listener == nil {
		listener = func(Delta) {}
	}
	return &Answer{listener: listener, bytesLeft: maxBytes}
}

// Text returns the answer without its reasoning.
func (a *Answer) Text() string { return a.text.String() }

// completion is a chunk of a stream, or a whole response.
type completion struct {
	Error   any    `json:"error"`
	Object  string `json:"object"`
	Choices []struct {
		Delta        *message `json:"delta"`
		Message      *message `json:"message"`
		FinishReason string   `json:"finish_reason"`
	} `json:"choices"`
	Usage *struct {
		PromptTokens     *float64 `json:"prompt_tokens"`
		CompletionTokens *float64 `json:"completion_tokens"`
	} `json:"usage"`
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

// readJSON reads a response that is not streamed.
func (a *Answer) readJSON(body io.Reader) error {
	data, err := io.ReadAll(body)
	if err != nil {
		return errTruncated()
	}
	defer a.flushSignedReasoning()
	return a.readChunk(data)
}

// readStream reads a streamed response to its end, and calls onEvent for each event.
func (a *Answer) readStream(events ssestream.Decoder, onEvent func()) error {
	defer a.flushSignedReasoning()
	receivedEvent := false
	for events.Next() {
		onEvent()
		receivedEvent = true
		switch data := bytes.TrimSpace(events.Event().Data); {
		case string(data) == "[DONE]":
			return nil
		case events.Event().Type == "error":
			return errReportedInBody(data)
		case len(data) > 0:
			if err := a.readChunk(data); err != nil {
				return err
			}
		}
	}
	switch {
	case a.FinishReason != "":
		// Some servers send no [DONE]. Accepting that loses at most the token usage.
		return nil
	case !receivedEvent && events.Err() == nil:
		return failf("The model's server sent an empty answer; check that --llm-base-url ends in /v1.")
	default:
		return errTruncated()
	}
}

func (a *Answer) readChunk(data []byte) error {
	var chunk completion
	if json.Unmarshal(data, &chunk) != nil {
		return errMalformed()
	}
	if chunk.Usage != nil {
		a.Usage = &models.TokenUsage{InputTokens: tokenCount(chunk.Usage.PromptTokens), OutputTokens: tokenCount(chunk.Usage.CompletionTokens)}
	}
	if len(chunk.Choices) > 0 {
		choice := chunk.Choices[0]
		a.FinishReason = cmp.Or(choice.FinishReason, a.FinishReason)
		if msg := cmp.Or(choice.Delta, choice.Message); msg != nil {
			a.addMessage(msg)
		}
	}
	switch {
	case chunk.Error != nil || chunk.Object == "error" || a.FinishReason == "error":
		return errReportedInBody(data)
	case a.bytesLeft < 0:
		return failf("The model's answer is larger than a message may be.")
	default:
		return nil
	}
}

func tokenCount(count *float64) *int {
	if count == nil {
		return nil
	}
	return new(int(min(max(*count, 0), math.MaxInt32)))
}

func (a *Answer) addMessage(msg *message) {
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
	a.addText(text + msg.Refusal)
	for _, fragment := range msg.ToolCalls {
		a.bytesLeft -= a.addToolCall(fragment)
	}
}

func (a *Answer) addContentParts(parts gjson.Result) {
	for _, part := range parts.Array() {
		for _, thought := range part.Get("thinking.#.text").Array() {
			a.addReasoning(thought.String(), "")
		}
		a.addText(part.Get("text").String())
	}
}

// addReasoning passes reasoning on to the listener. The first delta of a run records the field in
// which the provider sent it, so that it can be sent back in the same field.
func (a *Answer) addReasoning(text, field string) {
	if text == "" {
		return
	}
	delta := Delta{Kind: models.PartReasoning, Text: models.Text(text)}
	if !a.inReasoning && field != "" {
		delta.Metadata = map[string]any{models.ReasoningFieldKey: field}
	}
	a.inReasoning, a.bytesLeft = true, a.bytesLeft-len(text)
	a.listener(delta)
}

func (a *Answer) addText(text string) {
	if text == "" {
		return
	}
	if a.inReasoning {
		a.flushSignedReasoning()
	}
	a.inReasoning, a.bytesLeft = false, a.bytesLeft-len(text)
	a.text.WriteString(text)
	a.listener(Delta{Kind: models.PartText, Text: models.Text(text)})
}

// flushSignedReasoning passes the signed blocks to the listener. It is called when the reasoning
// ends, so that the blocks are stored once and not with every token.
func (a *Answer) flushSignedReasoning() {
	if a.signed.changed {
		a.signed.changed = false
		a.listener(Delta{Kind: models.PartReasoning, Metadata: a.signed.metadata()})
	}
}
