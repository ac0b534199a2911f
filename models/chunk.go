package models

import (
	"context"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"
	"github.com/uptrace/bun"
)

// Chunk is one increment of a message version that is being streamed.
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

// AfterScanRow charges only the chunk's bytes to the context's budget. A chunk does not count as an
// object, because it is merged into its version as soon as it is read.
func (c *Chunk) AfterScanRow(ctx context.Context) error { return charge(ctx, 0, c.Bytes()) }

// AppendChunkInput describes a version's next chunk.
type AppendChunkInput struct {
	VersionID  uuid.UUID
	Sequence   int
	Part       *PartInput
	StartsPart bool
}

// NextChunk validates the input, updates the version's counters and returns the chunk to store. It
// returns nil if a chunk with that sequence number is already stored. The run argument identifies
// the writer; see MessageVersion.Run. The partsSoFar function loads the version's content, and is
// called only for a tool call, or for metadata that might take its part past the limit.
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
		// An empty chunk counts as one byte, so that the size limit also bounds the number of
		// chunks.
		bytes = max(bytes-partOverhead, 1)
	}
	// A part's metadata cannot be larger than its whole message, so a small message is not read.
	if continues && part.Meta != nil && check.Err() == nil && v.ContentBytes+bytes > limits.MetadataBytes {
		parts, err := partsSoFar()
		if err != nil {
			return nil, err
		}
		check.MergedMetadata(parts[len(parts)-1].Metadata(), graphql.OmittableOf(part.Meta))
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

// Fold merges chunks, which must be sorted by sequence number, into the version's parts. It skips
// the chunks that the parts already contain.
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
			last.Meta = new(last.Metadata().Patch(*chunk.Part.Meta))
		}
	}
	v.SetParts(parts)
	// Chunks can be missing only if the version was finished and overwritten after its row was
	// read.
	v.ChunkCount = v.FoldedCount
	return nil
}

// ChunkAppended is the schema's event for a chunk.
type ChunkAppended struct{ *Event }

func (e *ChunkAppended) chunk() *Chunk { return objectAs[Chunk](e.Event) }

// VersionID returns the version that grew.
func (e *ChunkAppended) VersionID() uuid.UUID { return e.chunk().VersionID }

// Sequence returns the chunk's number within its version, starting at 1.
func (e *ChunkAppended) Sequence() int { return e.chunk().Sequence }

// PartIndex returns the part that the chunk starts or continues.
func (e *ChunkAppended) PartIndex() int { return e.chunk().PartIndex }

// NewPart returns the part that the chunk starts, or nil.
func (e *ChunkAppended) NewPart() MessagePart {
	if chunk := e.chunk(); chunk.StartsPart {
		return chunk.Part.Typed(chunk.VersionID, chunk.PartIndex)
	}
	return nil
}

// Text returns the text that the chunk appends to an existing part, or nil if it starts a part.
func (e *ChunkAppended) Text() *Text {
	if chunk := e.chunk(); !chunk.StartsPart {
		return &chunk.Part.Text
	}
	return nil
}

// PartMetadata returns the metadata that the chunk merges into an existing part, or nil.
func (e *ChunkAppended) PartMetadata() *JSON {
	if chunk := e.chunk(); !chunk.StartsPart {
		return chunk.Part.Meta
	}
	return nil
}
