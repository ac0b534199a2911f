package models

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
)

// VersionStatus says whether a version is still being written, and how it ended.
type VersionStatus string

// A version is open in the first two statuses. It leaves the others only if a client reopens it.
const (
	VersionStreaming     VersionStatus = "STREAMING"
	VersionAwaitingTools VersionStatus = "AWAITING_TOOLS"
	VersionComplete      VersionStatus = "COMPLETE"
	VersionCancelled     VersionStatus = "CANCELLED"
	VersionFailed        VersionStatus = "FAILED"
)

// Open reports whether a version is still being written.
func (s VersionStatus) Open() bool { return s == VersionStreaming || s == VersionAwaitingTools }

// MessageVersion is one version of a message's content. Editing or regenerating a message adds a
// version, and one version of each message is current.
type MessageVersion struct {
	Owned
	ConversationID uuid.UUID
	NodeID         uuid.UUID
	Position       int
	IsCurrent      bool
	Revision       int
	Status         VersionStatus
	Error          *Text
	Author         *Text

	// Most messages are a single text part without metadata. Those are stored in PlainText, which
	// needs no parsing. All others are stored in StoredParts.
	// A query that needs one of the fields tagged "content" loads them all, because they are folded together.
	PlainText   *Text  `loads:"content"`
	StoredParts *Parts `bun:"parts" loads:"content"`

	// The parts contain the first FoldedCount of ChunkCount chunks. Fold merges in the others.
	ChunkCount, FoldedCount int `loads:"content"`
	// A large version stores its tools' results as rows at first. The stored parts contain the first
	// FoldedResults of ResultCount such results.
	ResultCount, FoldedResults int `loads:"content"`
	// These three describe an open version's content, so that a chunk can be added without reading it.
	PartCount    int
	LastPartKind PartKind
	ContentBytes int
	// Run is 0 if a client writes the version. For a generated reply, it counts how many times
	// generation has started.
	Run int
	// ReopenedRevision is the revision that the version got when it was last reopened, or 0.
	ReopenedRevision int

	InputTokens                                          *int
	OutputTokens                                         *int
	CachedInputTokens, CacheWriteTokens, ReasoningTokens *int
	Cost                                                 *float64
	// UsageCopied is set if those figures came with a fork or an import. Reports then never count the version.
	UsageCopied bool

	Metadata    JSON
	CreatedAt   time.Time `bun:",nullzero"`
	RequestHash []byte
}

// ObjectKind implements Node.
func (*MessageVersion) ObjectKind() ObjectKind { return KindVersion }

// AfterScanRow charges the row to the context's budget.
func (v *MessageVersion) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, v.Bytes()) }

// Bytes implements Stored.
func (v *MessageVersion) Bytes() int {
	return len(Deref(v.PlainText)) + Deref(v.StoredParts).bytes() + len(v.Metadata)
}

// SetParts replaces the version's content.
func (v *MessageVersion) SetParts(parts Parts) {
	v.PartCount, v.LastPartKind, v.ContentBytes = len(parts), "", parts.bytes()
	if len(parts) > 0 {
		v.LastPartKind = parts[len(parts)-1].Kind
	}
	if parts.isPlainText() {
		v.PlainText, v.StoredParts = &parts[0].Text, nil
	} else {
		v.PlainText, v.StoredParts = nil, &parts
	}
}

// AllParts returns the version's content, however it is stored.
func (v *MessageVersion) AllParts() Parts {
	if v.PlainText != nil {
		return Parts{{Kind: PartText, Text: *v.PlainText}}
	}
	return Deref(v.StoredParts)
}

// Parts gives each part as the type that the schema has for it.
func (v *MessageVersion) Parts() []MessagePart {
	parts := v.AllParts()
	typed := make([]MessagePart, len(parts))
	for i := range parts {
		typed[i] = parts[i].Typed(v.ID, i)
	}
	return typed
}

// ToolCalls returns the parts that are tool calls.
func (v *MessageVersion) ToolCalls() []*ToolCall {
	var calls []*ToolCall
	for _, part := range v.Parts() {
		if call, ok := part.(*ToolCall); ok {
			calls = append(calls, call)
		}
	}
	return calls
}

// Content returns the text parts, joined by blank lines.
func (v *MessageVersion) Content() Text {
	if v.PlainText != nil {
		return *v.PlainText
	}
	var texts []string
	for _, part := range v.AllParts() {
		if part.Kind == PartText {
			texts = append(texts, string(part.Text))
		}
	}
	return Text(strings.Join(texts, "\n\n"))
}

// MessageInput is a new version's content.
type MessageInput struct {
	ID        *uuid.UUID       `json:"id,omitzero"`
	Content   *Text            `json:"content,omitzero"`
	Parts     []*PartInput     `json:"parts,omitzero"`
	Author    *Text            `json:"author,omitzero"`
	Usage     *TokenUsageInput `json:"usage,omitzero"`
	Metadata  *JSON            `json:"metadata,omitzero"`
	Streaming bool             `json:"streaming,omitzero"`
}

// NewVersion validates the input and returns the version. The caller assigns it to a node.
func (in MessageInput) NewVersion(user uuid.UUID, limits Limits) (*MessageVersion, error) {
	check := limits.Check()
	check.Name("author", in.Author)
	check.Usage(in.Usage)
	version := &MessageVersion{
		Owned: Owned{ID: NewID(in.ID), UserID: user}, IsCurrent: true, Revision: 1, Status: VersionComplete, Author: in.Author,
		Metadata: check.Metadata(in.Metadata),
	}
	version.SetUsage(in.Usage)
	if in.Streaming {
		version.Status = VersionStreaming
	}
	switch {
	case in.Content != nil && in.Parts != nil:
		check.Fail(BadInput("message", "a message takes content or parts, not both"))
	case in.Streaming && in.Parts == nil && Deref(in.Content) == "":
		version.SetParts(nil)
	case in.Content != nil:
		check.Prose("content", in.Content)
		version.SetParts(Parts{{Kind: PartText, Text: *in.Content}})
	case in.Parts != nil:
		version.SetParts(check.Parts(in.Parts))
	default:
		check.Fail(BadInput("message", "a message needs content or parts"))
	}
	return version, check.Err()
}

// AddVersionInput describes another version of a message.
type AddVersionInput struct {
	NodeID  uuid.UUID    `json:"nodeId"`
	Message MessageInput `json:"message"`
}

// UpdateVersionInput changes a version in place.
type UpdateVersionInput struct {
	Parts    Optional[[]*PartInput]
	Metadata Optional[*JSON]
	Usage    Optional[*TokenUsageInput]
}

// Apply checks the input and changes the version.
func (in UpdateVersionInput) Apply(version *MessageVersion, limits Limits) error {
	check := limits.Check()
	if in.Parts.IsSet() && version.Status.Open() {
		return Errorf(CodeInvalidState, "the version %s is still being written; finish it before replacing its parts", version.ID)
	}
	if in.Parts.IsSet() {
		version.SetParts(check.Parts(in.Parts.Value()))
	}
	if usage, given := in.Usage.ValueOK(); given && version.Run > 0 {
		return Errorf(CodeInvalidState, "the version %s is the server's own reply, whose usage a client cannot change", version.ID)
	} else if given {
		check.Usage(usage)
		version.SetUsage(new(Deref(usage)))
	}
	version.Metadata = check.MergedMetadata(version.Metadata, in.Metadata)
	return check.Err()
}
