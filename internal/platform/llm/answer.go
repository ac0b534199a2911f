package llm

import (
	"bytes"
	"io"
	"strings"

	"github.com/openai/openai-go/v3/packages/ssestream"

	"github.com/thoughtline/thoughtline/models"
)

// Delta is an increment of an answer's text or reasoning.
type Delta struct {
	Kind models.PartKind
	Text models.Text
	// Metadata is set only for reasoning. It holds what the provider requires back in later
	// requests.
	Metadata map[string]any
	// Signed is set if Metadata holds signed reasoning.
	Signed bool
}

// Listener receives an answer while it is streamed.
type Listener interface {
	// Add is called with each delta as it arrives.
	Add(Delta)
	// MoveTextToReasoning is called when the text that has arrived so far turns out to be reasoning.
	MoveTextToReasoning()
}

type noListener struct{}

func (noListener) Add(Delta)            {}
func (noListener) MoveTextToReasoning() {}

// Answer is a model's response to one request.
type Answer struct {
	ToolCalls []*ToolCall
	// OutOfTokens is set if the answer ended because it reached the model's limit.
	OutOfTokens bool
	// Usage is nil if the server reported no token counts.
	Usage *models.TokenUsage

	finishReason string
	text         strings.Builder
	tags         tagSplitter
	listener     Listener
	// bytesLeft is how many more of its maxBytes the answer may keep.
	bytesLeft, maxBytes int
	// inReasoning is true if the latest delta was reasoning.
	inReasoning bool
	signed      signedReasoning
}

func newAnswer(listener Listener, maxBytes int) *Answer {
	if listener == nil {
		listener = noListener{}
	}
	a := &Answer{listener: listener, bytesLeft: maxBytes, maxBytes: maxBytes}
	a.tags = tagSplitter{
		closingTag: promptedClosingTag, onText: a.addText, onLateClosingTag: a.moveTextToReasoning,
		onReasoning: func(text string) { a.addReasoning(text, "") },
	}
	return a
}

// ReceivedBytes returns the size of the text, reasoning and calls that have arrived.
func (a *Answer) ReceivedBytes() int { return a.maxBytes - a.bytesLeft }

// Text returns the answer without its reasoning.
func (a *Answer) Text() string { return a.text.String() }

// chunkReader adds an event of a stream, or a whole response, to the answer.
type chunkReader func(a *Answer, data []byte) error

func (a *Answer) readChunk(data []byte, read chunkReader) error {
	err := read(a, data)
	if err == nil && a.bytesLeft < 0 {
		return failf("The model's answer is larger than a message may be.")
	}
	return err
}

// readJSON reads a response that is not streamed.
func (a *Answer) readJSON(body io.Reader, read chunkReader) error {
	data, err := io.ReadAll(body)
	if err != nil {
		return errTruncated()
	}
	return a.readChunk(data, read)
}

// readStream reads a streamed response to its end, and calls onEvent for each event.
func (a *Answer) readStream(events ssestream.Decoder, read chunkReader, onEvent func()) error {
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
			if err := a.readChunk(data, read); err != nil {
				return err
			}
		}
	}
	switch {
	case a.finishReason != "":
		// Some servers send no [DONE]. Accepting that loses at most the token usage.
		return nil
	case !receivedEvent && events.Err() == nil:
		return failf("The model's server sent an empty answer; check that --llm-base-url ends in /v1.")
	default:
		return errTruncated()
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
	a.listener.Add(delta)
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
	a.listener.Add(Delta{Kind: models.PartText, Text: models.Text(text)})
}

func (a *Answer) moveTextToReasoning() {
	if a.text.Len() > 0 {
		a.text.Reset()
		a.listener.MoveTextToReasoning()
	}
}

// flush passes on all that was held back.
func (a *Answer) flush() {
	a.tags.flush()
	a.flushSignedReasoning()
}

// checkFinishReason fails unless the reason is known to mean that the model ended the answer or ran out of tokens.
// Providers keep adding reasons for answers that they broke off, and those must not pass as complete.
func (a *Answer) checkFinishReason() error {
	switch strings.ToLower(a.finishReason) {
	case "", "null", "stop", "tool_calls", "function_call", "tool_use", "end_turn", "stop_sequence", "eos", "eos_token", "complete", "completed", "normal":
		return nil
	case "length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded":
		a.OutOfTokens = true
		return nil
	case "content_filter", "content_filtered", "safety", "sensitive", "refusal", "recitation", "prohibited_content", "guardrail_intervened":
		return failf("The provider's content filter stopped the answer.")
	default:
		return &Failure{Summary: "The model's answer was stopped before its end.", Detail: a.finishReason}
	}
}

// flushSignedReasoning passes the signed blocks to the listener. It is called when the reasoning
// ends, so that the blocks are stored once and not with every token.
func (a *Answer) flushSignedReasoning() {
	if a.signed.changed {
		a.signed.changed = false
		a.listener.Add(Delta{Kind: models.PartReasoning, Metadata: a.signed.metadata(), Signed: true})
	}
}
