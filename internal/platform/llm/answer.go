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

// Delta is a piece of an answer's text or reasoning.
type Delta struct {
	Kind models.PartKind
	Text models.Text
	// Metadata, on reasoning, is what the provider will need back.
	Metadata map[string]any
}

// Answer is what a model said in one round.
type Answer struct {
	ToolCalls    []*ToolCall
	FinishReason string
	// Usage is nil where the server counted nothing.
	Usage *models.TokenUsage

	text     strings.Builder
	listener func(Delta)
	// room is how many more bytes may be kept.
	room int
	// reasoning is set while the latest piece was reasoning.
	reasoning bool
	signed    signedReasoning
}

func newAnswer(listener func(Delta), maxBytes int) *Answer {
	if listener == nil {
		listener = func(Delta) {}
	}
	return &Answer{listener: listener, room: maxBytes}
}

// Text is the answer without its reasoning.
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
	// Content is a string, or from some providers a list of typed pieces.
	Content          json.RawMessage    `json:"content"`
	Refusal          string             `json:"refusal"`
	Reasoning        string             `json:"reasoning"`
	ReasoningContent string             `json:"reasoning_content"`
	ReasoningDetails []block            `json:"reasoning_details"`
	ThinkingBlocks   []block            `json:"thinking_blocks"`
	ToolCalls        []toolCallFragment `json:"tool_calls"`
}

func (a *Answer) readWhole(body io.Reader) error {
	data, err := io.ReadAll(body)
	if err != nil {
		return errCutShort()
	}
	defer a.passSigned()
	return a.read(data)
}

func (a *Answer) readStream(events ssestream.Decoder, alive func()) error {
	defer a.passSigned()
	heard := false
	for events.Next() {
		alive()
		heard = true
		switch data := bytes.TrimSpace(events.Event().Data); {
		case string(data) == "[DONE]":
			return nil
		case events.Event().Type == "error":
			return errInAnswer(data)
		case len(data) > 0:
			if err := a.read(data); err != nil {
				return err
			}
		}
	}
	switch {
	case a.FinishReason != "":
		// Some servers send no [DONE], and at worst the usage is lost.
		return nil
	case !heard && events.Err() == nil:
		return failf("The model's server sent an empty answer; check that --llm-base-url ends in /v1.")
	default:
		return errCutShort()
	}
}

func (a *Answer) read(data []byte) error {
	var chunk completion
	if json.Unmarshal(data, &chunk) != nil {
		return errMalformed()
	}
	if chunk.Usage != nil {
		a.Usage = &models.TokenUsage{InputTokens: tokens(chunk.Usage.PromptTokens), OutputTokens: tokens(chunk.Usage.CompletionTokens)}
	}
	if len(chunk.Choices) > 0 {
		choice := chunk.Choices[0]
		a.FinishReason = cmp.Or(choice.FinishReason, a.FinishReason)
		if said := cmp.Or(choice.Delta, choice.Message); said != nil {
			a.add(said)
		}
	}
	switch {
	case chunk.Error != nil || chunk.Object == "error" || a.FinishReason == "error":
		return errInAnswer(data)
	case a.room < 0:
		return failf("The model's answer is larger than a message may be.")
	default:
		return nil
	}
}

func tokens(count *float64) *int {
	if count == nil {
		return nil
	}
	return new(int(min(max(*count, 0), math.MaxInt32)))
}

func (a *Answer) add(said *message) {
	// Some servers send the same reasoning in both fields.
	if said.ReasoningContent != "" {
		a.reason(said.ReasoningContent, "reasoning_content")
	} else {
		a.reason(said.Reasoning, "reasoning")
	}
	a.room -= a.signed.add(models.ReasoningDetailsKey, said.ReasoningDetails) + a.signed.add(models.ThinkingBlocksKey, said.ThinkingBlocks)

	var text string
	if json.Unmarshal(said.Content, &text) != nil {
		a.addPieces(gjson.ParseBytes(said.Content))
	}
	a.say(text + said.Refusal)
	for _, fragment := range said.ToolCalls {
		a.room -= a.addToolCall(fragment)
	}
}

func (a *Answer) addPieces(pieces gjson.Result) {
	for _, piece := range pieces.Array() {
		for _, thought := range piece.Get("thinking.#.text").Array() {
			a.reason(thought.String(), "")
		}
		a.say(piece.Get("text").String())
	}
}

func (a *Answer) reason(text, field string) {
	if text == "" {
		return
	}
	delta := Delta{Kind: models.PartReasoning, Text: models.Text(text)}
	if !a.reasoning && field != "" {
		delta.Metadata = map[string]any{models.ReasoningFieldKey: field}
	}
	a.reasoning, a.room = true, a.room-len(text)
	a.listener(delta)
}

func (a *Answer) say(text string) {
	if text == "" {
		return
	}
	if a.reasoning {
		a.passSigned()
	}
	a.reasoning, a.room = false, a.room-len(text)
	a.text.WriteString(text)
	a.listener(Delta{Kind: models.PartText, Text: models.Text(text)})
}

// passSigned waits for the reasoning's end, so that the blocks are stored once and not with every token.
func (a *Answer) passSigned() {
	if a.signed.changed {
		a.signed.changed = false
		a.listener(Delta{Kind: models.PartReasoning, Metadata: a.signed.metadata()})
	}
}
