package models

import (
	"time"

	"github.com/google/uuid"
)

// ObjectKind names a type of object, as the `objects` view and error messages do.
type ObjectKind string

// The kinds of object that have an id.
const (
	KindUser         ObjectKind = "user"
	KindDataSource   ObjectKind = "data source"
	KindConversation ObjectKind = "conversation"
	KindNode         ObjectKind = "node"
	KindVersion      ObjectKind = "version"
	KindSession      ObjectKind = "session"
	KindThought      ObjectKind = "thought"
	// KindChunk is known to the event feed alone.
	KindChunk ObjectKind = "chunk"
)

// Node is anything that can be fetched by its id. Its methods work on a nil pointer too, but for Key.
type Node interface {
	Key() uuid.UUID
	ObjectKind() ObjectKind
}

// Stored is a Node that belongs to a user.
type Stored interface {
	Node
	Owner() uuid.UUID
	// Bytes is about how much text the object holds.
	Bytes() int
}

// NewID is the id that a client chose, or else a fresh one.
func NewID(chosen *uuid.UUID) uuid.UUID {
	if chosen != nil {
		return *chosen
	}
	return uuid.Must(uuid.NewV7())
}

// Owned is what every stored object but a user and a session has.
type Owned struct {
	ID     uuid.UUID `bun:"id,pk"`
	UserID uuid.UUID
}

// Key implements Node.
func (o *Owned) Key() uuid.UUID { return o.ID }

// Owner implements Stored.
func (o *Owned) Owner() uuid.UUID { return o.UserID }

// User is the owner of everything else, known by the subject of a token.
type User struct {
	ID        uuid.UUID `bun:"id,pk"`
	Subject   Text
	CreatedAt time.Time `bun:",nullzero"`
}

// Key implements Node.
func (u *User) Key() uuid.UUID { return u.ID }

// ObjectKind implements Node.
func (*User) ObjectKind() ObjectKind { return KindUser }

// StorageUse is how much a user has stored.
type StorageUse struct {
	UsedBytes  float64
	QuotaBytes *float64
}
