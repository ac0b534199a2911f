package models

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// ChatNodeKind says whether a node is a message or a separator.
type ChatNodeKind string

// These are the kinds of node.
const (
	NodeMessage   ChatNodeKind = "MESSAGE"
	NodeSeparator ChatNodeKind = "SEPARATOR"
)

// Role says who speaks in a message.
type Role string

// These are the roles of a message.
const (
	RoleSystem    Role = "SYSTEM"
	RoleUser      Role = "USER"
	RoleAssistant Role = "ASSISTANT"
	RoleTool      Role = "TOOL"
)

// ChatNode is a node of a conversation's tree: a message with its versions, or a separator.
type ChatNode struct {
	Owned
	ConversationID uuid.UUID
	ExternalID     *Text
	Kind           ChatNodeKind
	Role           *Role

	ParentID *uuid.UUID
	Depth    int
	// Sequence numbers a conversation's nodes in order of creation, so a node comes after its
	// parent.
	Sequence int
	// Position orders siblings. A new node's Position is its Sequence, which puts it last.
	Position    int
	OnWorldLine bool
	// LeftAtRevision is the conversation's revision when the node last left the worldLine. Among
	// siblings that are all off the worldLine, the one with the highest value was active most
	// recently.
	LeftAtRevision int

	Hidden       bool
	Pinned       bool
	VersionCount int
	Metadata     JSON

	// BookmarkPosition is set on a bookmarked node, and orders the bookmarks.
	BookmarkPosition *int
	BookmarkLabel    *Text
	BookmarkedAt     *time.Time

	CreatedAt   time.Time `bun:",nullzero"`
	RequestHash []byte
}

// ObjectKind implements Node.
func (*ChatNode) ObjectKind() ObjectKind { return KindNode }

// AfterScanRow charges the row to the context's budget.
func (n *ChatNode) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, n.Bytes()) }

// Bytes implements Stored.
func (n *ChatNode) Bytes() int { return len(n.Metadata) }

// PathCursor returns the node's cursor in a path. It holds the id, because the depth can change.
func (n *ChatNode) PathCursor() string { return ByPath.Cursor(PageKey{ID: n.ID}) }

// SequenceCursor returns the node's cursor in the list of all nodes of its conversation.
func (n *ChatNode) SequenceCursor() string {
	return ByNodeSequence.Cursor(PageKey{Rank: int64(n.Sequence), ID: n.ID})
}

// SiblingGroup returns an id that the node shares with its siblings: the id of their parent, or of
// the conversation if they are roots.
func (n *ChatNode) SiblingGroup() uuid.UUID {
	if n.ParentID == nil {
		return n.ConversationID
	}
	return *n.ParentID
}

// Bookmark marks the thread through a node.
type Bookmark struct {
	Node      *ChatNode
	Label     *Text
	CreatedAt time.Time
}

// Bookmark returns the node's bookmark, or nil.
func (n *ChatNode) Bookmark() *Bookmark {
	if n.BookmarkedAt == nil {
		return nil
	}
	return &Bookmark{Node: n, Label: n.BookmarkLabel, CreatedAt: *n.BookmarkedAt}
}

// AppendMessageInput describes a message at the end of the worldLine.
type AppendMessageInput struct {
	ID             *uuid.UUID           `json:"id,omitzero"`
	ExternalID     *Text                `json:"externalId,omitzero"`
	ConversationID uuid.UUID            `json:"conversationId"`
	Role           Role                 `json:"role"`
	Message        MessageInput         `json:"message"`
	ExpectedLeafID Optional[*uuid.UUID] `json:"expectedLeafId,omitzero"`
}

// AppendMessagesInput describes a batch of messages at the end of the worldLine.
type AppendMessagesInput struct {
	ConversationID uuid.UUID            `json:"conversationId"`
	Messages       []*NodeInput         `json:"messages"`
	ExpectedLeafID Optional[*uuid.UUID] `json:"expectedLeafId,omitzero"`
}

// NodeInput describes one message of a batch.
type NodeInput struct {
	ID         *uuid.UUID   `json:"id,omitzero"`
	ExternalID *Text        `json:"externalId,omitzero"`
	Role       Role         `json:"role"`
	Message    MessageInput `json:"message"`
	CreatedAt  *time.Time   `json:"createdAt,omitzero"`
}

// AppendSeparatorInput describes a separator at the end of the worldLine.
type AppendSeparatorInput struct {
	ID             *uuid.UUID `json:"id,omitzero"`
	ConversationID uuid.UUID  `json:"conversationId"`
}

// CreateBranchInput describes a message under any node, or a new root.
type CreateBranchInput struct {
	ID               *uuid.UUID   `json:"id,omitzero"`
	ExternalID       *Text        `json:"externalId,omitzero"`
	ConversationID   uuid.UUID    `json:"conversationId"`
	ParentID         *uuid.UUID   `json:"parentId,omitzero"`
	Role             Role         `json:"role"`
	Message          MessageInput `json:"message"`
	BookmarkPrevious bool         `json:"bookmarkPrevious,omitzero"`
}

// UpdateNodeInput changes a node's flags or metadata.
type UpdateNodeInput struct {
	Hidden   Optional[*bool]
	Pinned   Optional[*bool]
	Metadata Optional[*JSON]
}

// Apply checks the input and changes the node.
func (in UpdateNodeInput) Apply(node *ChatNode, limits Limits) error {
	check := limits.Check()
	updateFlag(&node.Hidden, in.Hidden)
	updateFlag(&node.Pinned, in.Pinned)
	if node.Kind == NodeSeparator && node.Hidden {
		check.Fail(BadInput("hidden", "a separator cannot be hidden"))
	}
	if node.Kind == NodeSeparator && node.Pinned {
		check.Fail(BadInput("pinned", "a separator cannot be pinned"))
	}
	node.Metadata = check.MergedMetadata(node.Metadata, in.Metadata)
	return check.Err()
}

// DeleteNodePayload says what a deletion removed.
type DeleteNodePayload struct {
	Conversation   *Conversation
	DeletedNodeIDs []uuid.UUID
}
