package models

import (
	"math"
	"slices"
	"strconv"

	"github.com/google/uuid"
)

// PartKind says which fields of a Part apply.
type PartKind string

// These are the kinds of part.
const (
	PartText       PartKind = "text"
	PartReasoning  PartKind = "reasoning"
	PartToolCall   PartKind = "toolCall"
	PartAttachment PartKind = "attachment"
	PartData       PartKind = "data"
)

// ToolCallStatus says whether a call has its result.
type ToolCallStatus string

// These are the statuses of a tool call.
const (
	ToolCallPending   ToolCallStatus = "PENDING"
	ToolCallSucceeded ToolCallStatus = "SUCCEEDED"
	ToolCallFailed    ToolCallStatus = "FAILED"
)

// Part is one element of a message's content, such as text, a tool call or an attachment. Its JSON
// form is part of the database format.
type Part struct {
	Kind PartKind `json:"kind"`
	Meta *JSON    `json:"metadata,omitzero"`

	// Text is the content of a text or reasoning part, or the text of an attached file.
	Text Text `json:"text,omitzero"`

	CallID Text           `json:"callId,omitzero"`
	Name   Text           `json:"name,omitzero"`
	Step   int            `json:"step,omitzero"`
	Input  *JSON          `json:"input,omitzero"`
	Status ToolCallStatus `json:"status,omitzero"`
	Output *JSON          `json:"output,omitzero"`
	Error  *Text          `json:"error,omitzero"`

	Filename  *Text `json:"filename,omitzero"`
	MediaType *Text `json:"mediaType,omitzero"`
	URL       *Text `json:"url,omitzero"`
	// FileID names an uploaded file, in place of URL.
	FileID *uuid.UUID `json:"fileId,omitzero"`

	Type Text  `json:"type,omitzero"`
	Data *JSON `json:"data,omitzero"`
}

// Metadata returns the part's metadata, or an empty object if it has none.
func (p *Part) Metadata() JSON {
	if p.Meta == nil {
		return EmptyObject
	}
	return *p.Meta
}

// partOverhead approximates the bytes of a part's fixed-size fields, so that empty parts count too.
const partOverhead = 200

func (p *Part) textBytes() int {
	return partOverhead + len(p.Text) + len(p.CallID) + len(p.Name) + len(p.Type) +
		len(Deref(p.Error)) + len(Deref(p.Filename)) + len(Deref(p.MediaType)) + len(Deref(p.URL))
}

func (p *Part) bytes() int {
	return p.textBytes() + len(Deref(p.Meta)) + len(Deref(p.Input)) + len(Deref(p.Output)) + len(Deref(p.Data))
}

// Parts are stored as a JSON array.
type Parts []Part

// isPlainText reports whether the parts are one text without metadata.
func (p Parts) isPlainText() bool {
	return len(p) == 1 && p[0].Kind == PartText && p[0].Metadata() == EmptyObject
}

func (p Parts) bytes() int {
	total := 0
	for i := range p {
		total += p[i].bytes()
	}
	return total
}

// Call finds the tool call with that id, or nil.
func (p Parts) Call(id Text) *Part {
	for i := range p {
		if p[i].Kind == PartToolCall && p[i].CallID == id {
			return &p[i]
		}
	}
	return nil
}

// NextStep returns one more than the highest step of any tool call, or 0 if there is none. A step
// is a group of calls that a model made together.
func (p Parts) NextStep() int {
	next := 0
	for i := range p {
		if p[i].Kind == PartToolCall {
			next = min(max(next, p[i].Step+1), math.MaxInt32)
		}
	}
	return next
}

// FileIDs lists the uploaded files that the parts use.
func (p Parts) FileIDs() (ids []uuid.UUID) {
	for i := range p {
		if p[i].FileID != nil {
			ids = append(ids, *p[i].FileID)
		}
	}
	return ids
}

// AwaitResults reports whether any tool call is pending.
func (p Parts) AwaitResults() bool {
	return slices.ContainsFunc(p, func(part Part) bool { return part.Status == ToolCallPending })
}

// MessagePart is a part as one of the schema's types.
type MessagePart interface {
	ID() uuid.UUID
}

// PlacedPart is a part with its place in a version.
type PlacedPart struct {
	*Part
	VersionID uuid.UUID
	Index     int
}

// ID returns an id derived from the version and the index, so it is the same on every read.
func (p *PlacedPart) ID() uuid.UUID {
	return uuid.NewSHA1(p.VersionID, strconv.AppendInt(nil, int64(p.Index), 10))
}

// Placed returns the PlacedPart that each of the schema's part types embeds.
func (p *PlacedPart) Placed() *PlacedPart { return p }

// These are the schema's part types.
type (
	TextPart      struct{ PlacedPart }
	ReasoningPart struct{ PlacedPart }
	ToolCall      struct{ PlacedPart }
	Attachment    struct{ PlacedPart }
	DataPart      struct{ PlacedPart }
)

// FileText returns the text that was pasted or taken from the file, or nil if there is none.
func (a *Attachment) FileText() *Text {
	if a.Text == "" {
		return nil
	}
	return &a.Text
}

// Typed returns the part as the schema's type for its kind.
func (p *Part) Typed(version uuid.UUID, index int) MessagePart {
	placed := PlacedPart{Part: p, VersionID: version, Index: index}
	switch p.Kind {
	case PartText:
		return &TextPart{placed}
	case PartReasoning:
		return &ReasoningPart{placed}
	case PartToolCall:
		return &ToolCall{placed}
	case PartAttachment:
		return &Attachment{placed}
	default:
		return &DataPart{placed}
	}
}
