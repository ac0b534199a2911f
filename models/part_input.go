package models

import (
	"math"

	"github.com/google/uuid"
)

// PartInput describes one part: exactly one field is set.
type PartInput struct {
	Text       *TextInput       `json:"text,omitzero"`
	Reasoning  *TextInput       `json:"reasoning,omitzero"`
	ToolCall   *ToolCallInput   `json:"toolCall,omitzero"`
	Attachment *AttachmentInput `json:"attachment,omitzero"`
	Data       *DataInput       `json:"data,omitzero"`
}

// TextInput describes a text or reasoning part.
type TextInput struct {
	Text     Text  `json:"text"`
	Metadata *JSON `json:"metadata,omitzero"`
}

// ToolCallInput describes a tool call, with its result if it has one.
type ToolCallInput struct {
	CallID   Text            `json:"callId"`
	Name     Text            `json:"name"`
	Step     *int            `json:"step,omitzero"`
	Input    *JSON           `json:"input,omitzero"`
	Output   Optional[*JSON] `json:"output,omitzero"`
	Error    *Text           `json:"error,omitzero"`
	Metadata *JSON           `json:"metadata,omitzero"`
}

// AttachmentInput describes a file in a message.
type AttachmentInput struct {
	Filename  *Text      `json:"filename,omitzero"`
	MediaType *Text      `json:"mediaType,omitzero"`
	URL       *Text      `json:"url,omitzero"`
	Metadata  *JSON      `json:"metadata,omitzero"`
	Text      *Text      `json:"text,omitzero"`
	FileID    *uuid.UUID `json:"fileId,omitzero"`
}

// DataInput describes anything else that a client keeps in a message.
type DataInput struct {
	Type     Text  `json:"type"`
	Data     *JSON `json:"data,omitzero"`
	Metadata *JSON `json:"metadata,omitzero"`
}

// Parts checks a message's parts, and returns what to store.
func (c *Checker) Parts(inputs []*PartInput) Parts {
	var parts Parts
	callIDs := map[Text]bool{}
	bytes, nextStep := 0, 0
	for _, input := range inputs {
		part, size := c.part(input)
		if part.Kind == PartToolCall {
			if callIDs[part.CallID] {
				c.Fail(errCallIDTaken(part.CallID))
			}
			callIDs[part.CallID] = true
			part.Step = parts.stepFor(input.ToolCall.Step, nextStep)
			nextStep = min(max(nextStep, part.Step+1), math.MaxInt32)
		}
		parts = append(parts, part)
		bytes += size
	}
	c.atMost("parts", bytes, c.limits.MessageBytes, "bytes")
	return parts
}

func errCallIDTaken(id Text) error {
	return BadInput("callId", "two tool calls have the callId %q", id)
}

// stepFor returns the step of a tool call that is appended to the parts. Unless the client gave a
// step, a call directly after another joins its step, and any other call starts the next step.
func (p Parts) stepFor(given *int, next int) int {
	switch {
	case given != nil:
		return *given
	case len(p) > 0 && p[len(p)-1].Kind == PartToolCall:
		return p[len(p)-1].Step
	default:
		return next
	}
}

// part checks one part, and returns it with the bytes that it will take.
func (c *Checker) part(in *PartInput) (Part, int) {
	var part Part
	switch {
	case in.Text != nil:
		part = Part{Kind: PartText, Text: in.Text.Text, Meta: in.Text.Metadata}
	case in.Reasoning != nil:
		part = Part{Kind: PartReasoning, Text: in.Reasoning.Text, Meta: in.Reasoning.Metadata}
	case in.ToolCall != nil:
		call := in.ToolCall
		c.Key("callId", &call.CallID)
		c.Key("name", &call.Name)
		c.AtLeast("step", call.Step, 0)
		part = Part{Kind: PartToolCall, CallID: call.CallID, Name: call.Name, Input: call.Input, Meta: call.Metadata}
		part.setResult(call.Output, call.Error)
	case in.Attachment != nil:
		file := in.Attachment
		c.Name("filename", file.Filename)
		c.Name("mediaType", file.MediaType)
		if file.FileID != nil && file.URL != nil {
			c.Fail(BadInput("fileId", "an attachment takes a url or a fileId, not both"))
		}
		part = Part{
			Kind: PartAttachment, Filename: file.Filename, MediaType: file.MediaType, URL: file.URL, FileID: file.FileID,
			Text: Deref(file.Text), Meta: file.Metadata,
		}
	case in.Data != nil:
		c.Key("type", &in.Data.Type)
		part = Part{Kind: PartData, Type: in.Data.Type, Data: in.Data.Data, Meta: in.Data.Metadata}
	default:
		c.Fail(BadInput("parts", "a part needs one of text, reasoning, toolCall, attachment and data"))
	}
	c.Metadata(part.Meta)
	return part, c.partSize(&part)
}

// partSize checks a part's JSON values, and returns the bytes that the part will take.
func (c *Checker) partSize(part *Part) int {
	return part.textBytes() + c.JSON("metadata", part.Meta) +
		c.JSON("input", part.Input) + c.JSON("output", part.Output) + c.JSON("data", part.Data)
}

// MessageSize checks the size of a message whose parts are already built, such as an imported one, and
// returns that size. A plain text is measured as a MessageInput's Content is, and anything else as its Parts are.
func (c *Checker) MessageSize(field string, parts Parts) int {
	if parts.isPlainText() {
		c.Prose(field, &parts[0].Text)
		return len(parts[0].Text)
	}
	bytes := 0
	for i := range parts {
		bytes += c.partSize(&parts[i])
	}
	c.atMost(field, bytes, c.limits.MessageBytes, "bytes")
	return bytes
}

func (p *Part) setResult(output Optional[*JSON], failure *Text) {
	p.Output, p.Error = output.Value(), failure
	switch {
	case failure != nil:
		p.Status = ToolCallFailed
	case output.IsSet():
		p.Status = ToolCallSucceeded
	default:
		p.Status = ToolCallPending
	}
}
