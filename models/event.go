package models

import (
	"database/sql/driver"
	"time"

	"github.com/google/uuid"
)

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	EventSessionCreated      EventKind = "SESSION_CREATED"
	EventThoughtAdded        EventKind = "THOUGHT_ADDED"
	EventSessionClosed       EventKind = "SESSION_CLOSED"
	EventSessionDeleted      EventKind = "SESSION_DELETED"
	EventDataSourceChanged   EventKind = "DATA_SOURCE_CHANGED"
	EventConversationCreated EventKind = "CONVERSATION_CREATED"
	EventConversationUpdated EventKind = "CONVERSATION_UPDATED"
	EventConversationDeleted EventKind = "CONVERSATION_DELETED"
	EventNodeAdded           EventKind = "NODE_ADDED"
	EventNodeUpdated         EventKind = "NODE_UPDATED"
	EventNodesDeleted        EventKind = "NODES_DELETED"
	EventWorldLineSwitched   EventKind = "WORLD_LINE_SWITCHED"
	EventVersionAdded        EventKind = "VERSION_ADDED"
	EventVersionUpdated      EventKind = "VERSION_UPDATED"
	EventChunkAppended       EventKind = "CHUNK_APPENDED"
)

// eventTypes gives, for each kind, the kind of object that it links to (none
// for a deletion) and its type in the schema.
var eventTypes = map[EventKind]struct {
	links ObjectKind
	typed func(*Event) TypedEvent
}{
	EventSessionCreated:      {KindSession, func(e *Event) TypedEvent { return &SessionCreated{e} }},
	EventThoughtAdded:        {KindThought, func(e *Event) TypedEvent { return &ThoughtAdded{e} }},
	EventSessionClosed:       {KindSession, func(e *Event) TypedEvent { return &SessionClosed{e} }},
	EventSessionDeleted:      {"", func(e *Event) TypedEvent { return &SessionDeleted{e} }},
	EventDataSourceChanged:   {KindDataSource, func(e *Event) TypedEvent { return &DataSourceChanged{e} }},
	EventConversationCreated: {KindConversation, func(e *Event) TypedEvent { return &ConversationCreated{e} }},
	EventConversationUpdated: {KindConversation, func(e *Event) TypedEvent { return &ConversationUpdated{e} }},
	EventConversationDeleted: {"", func(e *Event) TypedEvent { return &ConversationDeleted{e} }},
	EventNodeAdded:           {KindNode, func(e *Event) TypedEvent { return &NodeAdded{e} }},
	EventNodeUpdated:         {KindNode, func(e *Event) TypedEvent { return &NodeUpdated{e} }},
	EventNodesDeleted:        {KindConversation, func(e *Event) TypedEvent { return &NodesDeleted{e} }},
	EventWorldLineSwitched:   {KindConversation, func(e *Event) TypedEvent { return &WorldLineSwitched{e} }},
	EventVersionAdded:        {KindVersion, func(e *Event) TypedEvent { return &VersionAdded{e} }},
	EventVersionUpdated:      {KindVersion, func(e *Event) TypedEvent { return &VersionUpdated{e} }},
	EventChunkAppended:       {KindChunk, func(e *Event) TypedEvent { return &ChunkAppended{e} }},
}

// Links is the kind of object that such an event links to; empty for a deletion.
func (k EventKind) Links() ObjectKind { return eventTypes[k].links }

// Topics are what a subscription can be narrowed to.
type Topics struct {
	SessionID      *uuid.UUID
	JobKey         *uuid.UUID
	ConversationID *uuid.UUID
	DataSourceID   *uuid.UUID
}

// EventDetails is what some kinds say of the moment. Its JSON form is part of the database format.
type EventDetails struct {
	NodeIDs        []uuid.UUID `json:"nodeIds,omitempty"`
	PreviousLeafID *uuid.UUID  `json:"previousLeafId,omitzero"`
	LeafID         *uuid.UUID  `json:"leafId,omitzero"`
}

// Value implements driver.Valuer.
func (d EventDetails) Value() (driver.Value, error) { return jsonValue(d) }

// Scan implements sql.Scanner.
func (d *EventDetails) Scan(src any) error { return scanJSON(src, d) }

// Event is a change. It holds ids and never a user's text, so deleting an object
// leaves nothing of it in the log. Subscribers share events and must not change them.
type Event struct {
	Position int64
	Tag      int64
	OutboxID int64

	Kind       EventKind
	UserID     uuid.UUID
	ObjectID   uuid.UUID
	OccurredAt time.Time
	Topics
	Details EventDetails

	// Object is what ObjectID names, loaded for delivery; nil where that is gone.
	Object Stored `bun:"-"`
}

// Cursor is the event's place in the log.
func (e *Event) Cursor() Cursor { return Cursor{Position: e.Position, Tag: e.Tag} }

// Bytes is about how much memory the event holds on to.
func (e *Event) Bytes() int {
	bytes := len(e.Details.NodeIDs) * len(uuid.UUID{})
	if e.Object != nil {
		bytes += e.Object.Bytes()
	}
	return bytes
}

// Deliverable is false for an event whose object has been deleted since, and
// for a kind that only a newer replica knows.
func (e *Event) Deliverable() bool {
	kind, known := eventTypes[e.Kind]
	return known && (e.Object != nil || kind.links == "" || e.Kind == EventDataSourceChanged)
}

// Typed gives the event as the schema's type for its kind.
func (e *Event) Typed() TypedEvent { return eventTypes[e.Kind].typed(e) }

func linked[T any](e *Event) *T {
	object, _ := any(e.Object).(*T)
	return object
}

// Session is the linked session.
func (e *Event) Session() *ThinkingSession { return linked[ThinkingSession](e) }

// Thought is the linked thought.
func (e *Event) Thought() *Thought { return linked[Thought](e) }

// DataSource is the linked data source.
func (e *Event) DataSource() *DataSource { return linked[DataSource](e) }

// Conversation is the linked conversation.
func (e *Event) Conversation() *Conversation { return linked[Conversation](e) }

// Node is the linked node.
func (e *Event) Node() *ChatNode { return linked[ChatNode](e) }

// Version is the linked version.
func (e *Event) Version() *MessageVersion { return linked[MessageVersion](e) }

// NodeIDs are the nodes that a deletion removed.
func (e *Event) NodeIDs() []uuid.UUID { return e.Details.NodeIDs }

// PreviousLeafID is where the worldLine ended before a switch.
func (e *Event) PreviousLeafID() *uuid.UUID { return e.Details.PreviousLeafID }

// LeafID is where the worldLine ended after a switch.
func (e *Event) LeafID() *uuid.UUID { return e.Details.LeafID }

// TypedEvent is an event as one of the schema's types.
type TypedEvent interface {
	Cursor() Cursor
}

// The schema's types of event.
type (
	SessionCreated      struct{ *Event }
	ThoughtAdded        struct{ *Event }
	SessionClosed       struct{ *Event }
	SessionDeleted      struct{ *Event }
	DataSourceChanged   struct{ *Event }
	ConversationCreated struct{ *Event }
	ConversationUpdated struct{ *Event }
	ConversationDeleted struct{ *Event }
	NodeAdded           struct{ *Event }
	NodeUpdated         struct{ *Event }
	NodesDeleted        struct{ *Event }
	WorldLineSwitched   struct{ *Event }
	VersionAdded        struct{ *Event }
	VersionUpdated      struct{ *Event }
)
