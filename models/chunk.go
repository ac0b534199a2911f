package models

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
)

// Chunk is one piece of a streamed version.
type Chunk struct {
	bun.BaseModel `bun:"table:version_chunks"`
	Owned
	VersionID  uuid.UUID
	Sequence   int
	PartIndex  int
	StartsPart bool
	// Part is the part that the chunk starts, or the text and metadata that it adds to one.
	Part *Part
}

// ObjectKind implements Node.
func (*Chunk) ObjectKind() ObjectKind { return KindChunk }

// Bytes implements Stored.
func (c *Chunk) Bytes() int { return c.Part.bytes() }

// AfterScanRow charges the row to the reader's budget as its text alone, since it is folded away at once.
func (c *Chunk) AfterScanRow(ctx context.Context) error { return charge(ctx, 0, c.Bytes()) }

// AppendChunkInput describes a version's next chunk.
type AppendChunkInput struct {
	VersionID  uuid.UUID
	Sequence   int
	Part       *PartInput
	StartsPart bool
}

// NextChunk checks the input, and counts the chunk that it describes into the
// version. It gives nil for a repeat. partsSoFar is called for a tool call only.
func (v *MessageVersion) NextChunk(in AppendChunkInput, run int, limits Limits, partsSoFar func() (Parts, error)) (*Chunk, error) {
	switch {
	case in.Sequence < 1:
		return nil, BadInput("sequence", "sequence must be at least 1, not %d", in.Sequence)
	case run != v.Run && v.Status.Open():
		return nil, Errorf(CodeInvalidState, "the version %s is being written by a model", v.ID)
	case in.Sequence <= v.ChunkCount:
		return nil, nil
	case v.Status != VersionStreaming:
		return nil, Errorf(CodeInvalidState, "the version %s is %s and takes no more chunks", v.ID, v.Status)
	case in.Sequence > v.ChunkCount+1:
		return nil, Errorf(CodeChunkGap, "chunk %d cannot follow the %d stored so far", in.Sequence, v.ChunkCount).With("chunkCount", v.ChunkCount)
	}
	check := limits.Check()
	part, bytes := check.part(in.Part)
	if part.Kind == PartToolCall {
		parts, err := partsSoFar()
		check.Fail(err)
		if parts.Call(part.CallID) != nil {
			check.Fail(errCallIDTaken(part.CallID))
		}
		part.Step = parts.stepFor(in.Part.ToolCall.Step, parts.NextStep())
	}
	continues := !in.StartsPart && part.Kind == v.LastPartKind && (part.Kind == PartText || part.Kind == PartReasoning)
	if continues {
		// An empty chunk counts too, so that their number has a bound.
		bytes = max(bytes-partOverhead, 1)
	}
	if check.atMost("message", v.ContentBytes+bytes, limits.MessageBytes, "bytes"); check.Err() != nil {
		return nil, check.Err()
	}
	if !continues {
		v.PartCount++
	}
	v.ChunkCount, v.Revision, v.LastPartKind, v.ContentBytes = in.Sequence, v.Revision+1, part.Kind, v.ContentBytes+bytes
	return &Chunk{
		Owned: Owned{ID: NewID(nil), UserID: v.UserID}, VersionID: v.ID,
		Sequence: in.Sequence, PartIndex: v.PartCount - 1, StartsPart: !continues, Part: &part,
	}, nil
}

// Fold adds the chunks, in order, that follow those which the parts hold already.
func (v *MessageVersion) Fold(chunks []*Chunk) error {
	parts := slices.Clone(v.AllParts())
	var text strings.Builder
	for _, chunk := range chunks {
		if chunk.Sequence != v.FoldedCount+1 {
			continue
		}
		v.FoldedCount++
		if chunk.StartsPart {
			parts = append(parts, *chunk.Part)
			text.Reset()
			continue
		}
		last := &parts[len(parts)-1]
		if text.Len() == 0 {
			text.WriteString(string(last.Text))
		}
		text.WriteString(string(chunk.Part.Text))
		last.Text = Text(text.String())
		if chunk.Part.Meta != nil {
			patch, _ := chunk.Part.Meta.Fields()
			merged, err := last.Metadata().Merge(patch)
			if err != nil {
				return err
			}
			last.Meta = &merged
		}
	}
	v.SetParts(parts)
	// Chunks are missing only where the version has ended and been overwritten since its row was read.
	v.ChunkCount = v.FoldedCount
	return nil
}

// ChunkAppended is the schema's event for a chunk.
type ChunkAppended struct{ *Event }

func (e *ChunkAppended) chunk() *Chunk { return linked[Chunk](e.Event) }

// VersionID is the version that grew.
func (e *ChunkAppended) VersionID() uuid.UUID { return e.chunk().VersionID }

// Sequence is the chunk's number.
func (e *ChunkAppended) Sequence() int { return e.chunk().Sequence }

// PartIndex is the part that the chunk starts or continues.
func (e *ChunkAppended) PartIndex() int { return e.chunk().PartIndex }

// NewPart is the part that the chunk starts, or nil.
func (e *ChunkAppended) NewPart() MessagePart {
	if chunk := e.chunk(); chunk.StartsPart {
		return chunk.Part.Typed(chunk.VersionID, chunk.PartIndex)
	}
	return nil
}

// Text is what the chunk adds to a part that it continues.
func (e *ChunkAppended) Text() *Text {
	if chunk := e.chunk(); !chunk.StartsPart {
		return &chunk.Part.Text
	}
	return nil
}

// PartMetadata is what the chunk merges into a part that it continues.
func (e *ChunkAppended) PartMetadata() *JSON {
	if chunk := e.chunk(); !chunk.StartsPart {
		return chunk.Part.Meta
	}
	return nil
}
