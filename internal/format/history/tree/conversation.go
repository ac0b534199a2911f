// Package tree represents one conversation of a history file, whatever the file's format. A
// format's reader fills in a [Conversation], and [Conversation.Repair] then makes it consistent.
package tree

import (
	"encoding/base64"
	"fmt"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// Conversation is one chat with all its branches. A reader fills in what its format has, and Repair
// makes the rest consistent. In all types of this package, Metadata is a JSON object, but may be
// empty before Repair.
type Conversation struct {
	// SourceID is the same in every export of the conversation.
	SourceID string
	// HasGeneratedID is set if the file gave no id, so that SourceID was generated from the first
	// messages.
	HasGeneratedID bool
	// FormerID is the id that release 0.1.0 gave the conversation, if that was another one.
	FormerID string
	// IsKnownByContent is set if neither the conversation nor its messages have ids in the file. It
	// is then one chain, and another chat that begins alike has the same generated id.
	IsKnownByContent bool
	// Format is the name that a report shows.
	Format string
	// Title is empty if the file has none. TitleSource is set only by Thoughtline's own formats.
	Title        models.Text
	TitleSource  models.TitleSource
	SystemPrompt *models.Text
	Tags         []models.Text
	Pinned       bool
	Archived     bool
	Metadata     models.JSON
	// DataSource is the name of a data source, or empty if the file gives none.
	DataSource models.Text

	// After Repair, times are zero only if the conversation has no time at all.
	CreatedAt, UpdatedAt time.Time

	// After Repair, Nodes are depth first: each after its parent, and siblings in their order.
	Nodes []*Node
	// ActiveLeaf is the SourceID of the active path's last node.
	ActiveLeaf string

	// Sessions belong to the conversation, but are attached to no version.
	Sessions []*Session
	// Files holds the bytes of uploaded files that the conversation's own JSON carries, by their SHA-256.
	Files map[string][]byte

	// Warnings say what had to be repaired or left out.
	Warnings []string
}

// Node is a message or a separator in the tree.
type Node struct {
	// SourceID is unique in the conversation, and the same in every export of it.
	SourceID string
	// FormerID is the id that release 0.1.0 gave the node, if that was another one.
	FormerID string
	// Absorbed lists what release 0.1.0 stored as messages of their own, but is part of this one.
	Absorbed []AbsorbedNode
	// Parent is the SourceID of the parent, or empty for a root. It determines the tree's
	// structure.
	Parent string
	// Children gives the order of the nodes whose Parent is this node. Children that it omits come
	// last, in the order of Conversation.Nodes, which also orders the roots.
	Children []string

	// Sequence ranks nodes in order of creation, each after its parent. It is 0 in every node if
	// that order is unknown.
	Sequence int
	// LastActive ranks siblings that are off the active path. The highest was active most recently.
	LastActive int

	Kind models.ChatNodeKind
	// Role is empty for a separator.
	Role           models.Role
	Hidden, Pinned bool
	Bookmark       *Bookmark
	Metadata       models.JSON
	CreatedAt      time.Time

	// Versions are oldest first. A separator has none, and a message at least one.
	Versions []*Version
	// Current is an index into Versions.
	Current int
}

// AbsorbedNode is a message that release 0.1.0 made of one step of a reply.
type AbsorbedNode struct {
	FormerID   string
	HasContent bool
}

// Bookmark marks the thread through a node.
type Bookmark struct {
	Label *models.Text
	// Order ranks the conversation's bookmarks, lowest first.
	Order     int
	CreatedAt time.Time
}

// Version is one version of a message's content.
type Version struct {
	// SourceID is unique in its node.
	SourceID string
	Parts    models.Parts
	// FormerParts are the parts that release 0.1.0 read, or nil if they were the same. Repair derives
	// FormerID from them, if that differs from SourceID.
	FormerParts *models.Parts
	FormerID    string
	// Unknown names each kind of content that the reader did not know, and kept as data.
	Unknown []string

	Author *models.Text
	Usage  models.TokenUsage
	// Feedback, if set, has only its rating, its comment and its time.
	Feedback *models.Feedback
	// Status is COMPLETE unless the reader says otherwise.
	Status    models.VersionStatus
	Error     *models.Text
	Metadata  models.JSON
	CreatedAt time.Time
	// Sessions are the thinking sessions attached to the version. Repair does not change them.
	Sessions []*Session
}

// Session is a thinking session with its thoughts in order.
type Session struct {
	models.ThinkingSession
	// SourceID is the same in every export of the session.
	SourceID string
	// Parent and Continues are the SourceIDs of other sessions, which may be anywhere in the file.
	Parent, Continues string
	Thoughts          []*models.Thought
}

// Warnf notes something that had to be repaired or left out.
func (c *Conversation) Warnf(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// TextDataURL returns a data URL whose content is the text.
func TextDataURL(text models.Text) models.Text {
	return models.Text("data:text/plain;charset=utf-8;base64," + base64.StdEncoding.EncodeToString([]byte(text)))
}

// Fields maps the top-level members of a file's entry to their JSON text. Formats are detected from
// them.
type Fields map[string]string

// Has reports whether the entry has all the named members. A null member counts.
func (f Fields) Has(names ...string) bool {
	for _, name := range names {
		if _, ok := f[name]; !ok {
			return false
		}
	}
	return true
}
