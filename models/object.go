package models

import (
	"github.com/google/uuid"
)

// ObjectKind names a type of object, as the `objects` view and error messages do.
type ObjectKind string

// These are the kinds of object that have an id.
const (
	KindUser         ObjectKind = "user"
	KindDataSource   ObjectKind = "data source"
	KindConversation ObjectKind = "conversation"
	KindNode         ObjectKind = "node"
	KindVersion      ObjectKind = "version"
	KindSession      ObjectKind = "session"
	KindThought      ObjectKind = "thought"
	KindFile         ObjectKind = "file"
	// KindChunk appears only in the event feed. Clients cannot fetch a chunk by its id.
	KindChunk ObjectKind = "chunk"
)

// Node is any object that can be fetched by its id. ObjectKind also works on a nil pointer.
type Node interface {
	Key() uuid.UUID
	ObjectKind() ObjectKind
}

// Stored is a Node that belongs to a user.
type Stored interface {
	Node
	Owner() uuid.UUID
	// Bytes estimates how much text the object holds.
	Bytes() int
}

// NewID returns the id that the client chose, or a new one if it chose none.
func NewID(chosen *uuid.UUID) uuid.UUID {
	if chosen != nil {
		return *chosen
	}
	return uuid.Must(uuid.NewV7())
}

// Owned holds the id and the owner of a stored object. Every stored type except User and
// ThinkingSession embeds it.
type Owned struct {
	ID     uuid.UUID `bun:"id,pk"`
	UserID uuid.UUID
}

// Key implements Node.
func (o *Owned) Key() uuid.UUID { return o.ID }

// Owner implements Stored.
func (o *Owned) Owner() uuid.UUID { return o.UserID }
