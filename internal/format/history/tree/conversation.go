// Package tree holds one conversation as a history file gives it, whatever the file's format.
package tree

import (
	"fmt"
	"time"

	"github.com/thoughtline/thoughtline/models"
)

// Conversation is one chat with all its branches. A reader fills in what its
// format has, and Repair makes the rest consistent. Metadata, here and below, is
// a JSON object, or empty until Repair.
type Conversation struct {
	// SourceID is the same in every export of the conversation.
	SourceID string
	// Anonymous says that the source gave no id, and SourceID was made from the opening messages.
	Anonymous bool
	// Format is the name that a report shows.
	Format string
	// Title is empty where the source has none. So is TitleSource, outside our own files.
	Title        models.Text
	TitleSource  models.TitleSource
	SystemPrompt *models.Text
	Tags         []models.Text
	Pinned       bool
	Archived     bool
	Metadata     models.JSON
	// DataSource is a name, and empty where the file gives none.
	DataSource models.Text

	// After Repair, times are zero only where the conversation has no time at all.
	CreatedAt, UpdatedAt time.Time

	// After Repair, Nodes are depth first: each after its parent, and siblings in their order.
	Nodes []*Node
	// ActiveLeaf is the SourceID of the active path's last node.
	ActiveLeaf string

	// Warnings say what had to be repaired or left out.
	Warnings []string
}

// Node is a place in the tree.
type Node struct {
	// SourceID is unique in the conversation, and the same in every export of it.
	SourceID string
	// Parent is a SourceID, and empty for a root. It decides the tree's shape.
	Parent string
	// Children orders the nodes that name this one as their parent. Those that
	// it leaves out follow, like roots, in the order of Conversation.Nodes.
	Children []string

	// Sequence ranks nodes as they were made, each after its parent. It is 0 in all where that is unknown.
	Sequence int
	// LastActive ranks nodes off the active path: of siblings, the highest was on it last.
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

// Bookmark marks the thread through a node.
type Bookmark struct {
	Label *models.Text
	// Order ranks the conversation's bookmarks, lowest first.
	Order     int
	CreatedAt time.Time
}

// Version is one wording of a message.
type Version struct {
	// SourceID is unique in its node.
	SourceID string
	Parts    models.Parts
	Author   *models.Text
	Usage    models.TokenUsage
	// Status is COMPLETE unless the reader says otherwise.
	Status    models.VersionStatus
	Error     *models.Text
	Metadata  models.JSON
	CreatedAt time.Time
	// Sessions are the thinking behind it. Repair leaves them as they are.
	Sessions []*Session
}

// Session is a thinking session with its thoughts in order.
type Session struct {
	models.ThinkingSession
	// SourceID is the same in every export of the session.
	SourceID string
	Thoughts []*models.Thought
}

// Warnf notes something that had to be repaired or left out.
func (c *Conversation) Warnf(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}

// Fields are the members of a file's entry, each as its JSON text. A format is told from them.
type Fields map[string]string

// Has reports whether the entry has all those members, even as null.
func (f Fields) Has(names ...string) bool {
	for _, name := range names {
		if _, ok := f[name]; !ok {
			return false
		}
	}
	return true
}
