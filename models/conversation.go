package models

import (
	"context"
	"database/sql/driver"
	"time"

	"github.com/google/uuid"
)

// Conversation is a tree of messages. One path from a root, called the worldLine, is active: it is
// the thread that a user sees and that new messages are appended to.
type Conversation struct {
	Owned
	DataSourceID uuid.UUID
	ExternalID   *Text
	Revision     int
	Title        Text
	TitleSource  TitleSource
	SystemPrompt *Text
	Tags         Tags
	Pinned       bool
	Archived     bool
	Metadata     JSON

	// LeafID is the worldLine's last node, and PathLength the number of its nodes.
	LeafID     *uuid.UUID
	PathLength int
	NodeCount  int
	// LastSequence is the sequence number of the newest node, even if that node has been deleted.
	LastSequence int

	CreatedAt      time.Time `bun:",nullzero"`
	LastActivityAt time.Time `bun:",nullzero"`
	RequestHash    []byte
}

// ObjectKind implements Node.
func (*Conversation) ObjectKind() ObjectKind { return KindConversation }

// AfterScanRow charges the row to the context's budget.
func (c *Conversation) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, c.Bytes()) }

// Bytes implements Stored.
func (c *Conversation) Bytes() int {
	bytes := len(Deref(c.SystemPrompt)) + len(c.Metadata)
	for _, tag := range c.Tags {
		bytes += len(tag)
	}
	return bytes
}

// PageCursor returns the conversation's cursor in a list sorted by latest activity.
func (c *Conversation) PageCursor() string {
	return ByActivity.Cursor(PageKey{Rank: c.LastActivityAt.UnixMicro(), ID: c.ID})
}

// Event returns a new event about the conversation, or about a node or version in it.
func (c *Conversation) Event(kind EventKind, object uuid.UUID) *Event {
	return &Event{Kind: kind, UserID: c.UserID, ObjectID: object, Topics: Topics{ConversationID: &c.ID, DataSourceID: &c.DataSourceID}}
}

// TagList returns Tags as a plain slice, which gqlgen can bind.
func (c *Conversation) TagList() []Text { return c.Tags }

// Tags are stored as a JSON array.
type Tags []Text

// Value implements driver.Valuer.
func (t Tags) Value() (driver.Value, error) { return jsonValue(append([]Text{}, t...)) }

// Scan implements sql.Scanner.
func (t *Tags) Scan(src any) error { return scanJSON(src, t) }

// CreateConversationInput describes a new conversation.
type CreateConversationInput struct {
	ID           *uuid.UUID `json:"id,omitzero"`
	ExternalID   *Text      `json:"externalId,omitzero"`
	DataSourceID *uuid.UUID `json:"dataSourceId,omitzero"`
	Title        *Text      `json:"title,omitzero"`
	SystemPrompt *Text      `json:"systemPrompt,omitzero"`
	Tags         []Text     `json:"tags,omitempty"`
	Metadata     *JSON      `json:"metadata,omitzero"`
}

// NewConversation validates the input and returns the conversation. The caller sets its data
// source.
func (in CreateConversationInput) NewConversation(user uuid.UUID, limits Limits) (*Conversation, error) {
	check := limits.Check()
	check.Key("externalId", in.ExternalID)
	check.Key("title", in.Title)
	check.Prose("systemPrompt", in.SystemPrompt)
	check.Tags(in.Tags)
	conversation := &Conversation{
		Owned: Owned{ID: NewID(in.ID), UserID: user}, ExternalID: in.ExternalID, Revision: 1,
		SystemPrompt: in.SystemPrompt, Tags: in.Tags, Metadata: check.Metadata(in.Metadata),
	}
	conversation.Rename(in.Title)
	return conversation, check.Err()
}

// UpdateConversationInput changes a conversation's own fields.
type UpdateConversationInput struct {
	Title        Optional[*Text]
	SystemPrompt Optional[*Text]
	Tags         Optional[[]Text]
	Pinned       Optional[*bool]
	Archived     Optional[*bool]
	Metadata     Optional[*JSON]
	// DataSourceID moves the conversation, which the caller of Apply must do.
	DataSourceID Optional[*uuid.UUID]
}

// Apply checks the input and changes the conversation. A null title leaves it untitled.
func (in UpdateConversationInput) Apply(c *Conversation, limits Limits) error {
	check := limits.Check()
	check.Key("title", in.Title.Value())
	check.Prose("systemPrompt", in.SystemPrompt.Value())
	check.Tags(in.Tags.Value())
	if in.Title.IsSet() {
		c.Rename(in.Title.Value())
	}
	update(&c.SystemPrompt, in.SystemPrompt)
	update((*[]Text)(&c.Tags), in.Tags)
	updateFlag(&c.Pinned, in.Pinned)
	updateFlag(&c.Archived, in.Archived)
	c.Metadata = check.MergedMetadata(c.Metadata, in.Metadata)
	return check.Err()
}

// ForkConversationInput asks for a new conversation that copies the path from the root to NodeID.
type ForkConversationInput struct {
	ID     *uuid.UUID `json:"id,omitzero"`
	NodeID uuid.UUID  `json:"nodeId"`
	Title  *Text      `json:"title,omitzero"`
}
