package models

import (
	"database/sql/driver"
	"time"

	"github.com/google/uuid"
)

// EventKind says what happened.
type EventKind string

// These are the kinds of event.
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
	EventSessionUpdated      EventKind = "SESSION_UPDATED"
	EventUserDeleted         EventKind = "USER_DELETED"
)

// eventTypes maps each kind of event to the kind of object that it refers to (none for a deletion)
// and to the constructor of its type in the schema.
var eventTypes = map[EventKind]struct {
	objectKind ObjectKind
	newTyped   func(*Event) TypedEvent
}{
	EventSessionCreated:      {KindSession, func(e *Event) TypedEvent { return &SessionCreated{e} }},
	EventThoughtAdded:        {KindThought, func(e *Event) TypedEvent { return &ThoughtAdded{e} }},
	EventSessionClosed:       {KindSession, func(e *Event) TypedEvent { return &SessionClosed{e} }},
	EventSessionUpdated:      {KindSession, func(e *Event) TypedEvent { return &SessionUpdated{e} }},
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
	EventUserDeleted:         {"", func(e *Event) TypedEvent { return &UserDeleted{e} }},
}

// Links returns the kind of object that an event of this kind refers to. It is empty for a
// deletion.
func (k EventKind) Links() ObjectKind { return eventTypes[k].objectKind }

// Topics are the ids by which a subscription can filter events.
type Topics struct {
	SessionID      *uuid.UUID
	JobKey         *uuid.UUID
	ConversationID *uuid.UUID
	DataSourceID   *uuid.UUID
}

// EventDetails holds the facts that some kinds of event record when they occur, because they cannot
// be looked up later. Its JSON form is part of the database format.
type EventDetails struct {
	NodeIDs        []uuid.UUID `json:"nodeIds,omitempty"`
	PreviousLeafID *uuid.UUID  `json:"previousLeafId,omitzero"`
	LeafID         *uuid.UUID  `json:"leafId,omitzero"`
	// Status is a version's status after its update.
	Status *VersionStatus `json:"status,omitzero"`
	// PreviousDataSourceID is set if a conversation was moved, so that the subscribers of that data source learn of it.
	PreviousDataSourceID *uuid.UUID `json:"previousDataSourceId,omitzero"`
}

// Value implements driver.Valuer.
func (d EventDetails) Value() (driver.Value, error) { return jsonValue(d) }

// Scan implements sql.Scanner.
func (d *EventDetails) Scan(src any) error { return scanJSON(src, d) }

// Event records one change. It holds ids and never a user's text, so deleting an object leaves none
// of its content in the log. Subscribers share events and must not modify them.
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

	// Object is the object with ObjectID, loaded for delivery. It is nil if the object has been
	// deleted.
	Object Stored `bun:"-"`
}

// Cursor returns the event's place in the log.
func (e *Event) Cursor() Cursor { return Cursor{Position: e.Position, Tag: e.Tag} }

// Bytes estimates how much memory the event retains.
func (e *Event) Bytes() int {
	bytes := len(e.Details.NodeIDs) * len(uuid.UUID{})
	if e.Object != nil {
		bytes += e.Object.Bytes()
	}
	return bytes
}

// Deliverable reports whether the event can be sent to subscribers. It cannot if its object has
// since been deleted, or if its kind is known only to a newer replica.
func (e *Event) Deliverable() bool {
	kind, known := eventTypes[e.Kind]
	return known && (e.Object != nil || kind.objectKind == "" || e.Kind == EventDataSourceChanged)
}

// Typed returns the event as the schema's type for its kind.
func (e *Event) Typed() TypedEvent { return eventTypes[e.Kind].newTyped(e) }

// objectAs returns the event's object, or nil if that is not a *T.
func objectAs[T any](e *Event) *T {
	object, _ := any(e.Object).(*T)
	return object
}

// Session returns the session that the event is about, or nil.
func (e *Event) Session() *ThinkingSession { return objectAs[ThinkingSession](e) }

// Thought returns the thought that the event is about, or nil.
func (e *Event) Thought() *Thought { return objectAs[Thought](e) }

// DataSource returns the data source that the event is about, or nil.
func (e *Event) DataSource() *DataSource { return objectAs[DataSource](e) }

// Conversation returns the conversation that the event is about, or nil.
func (e *Event) Conversation() *Conversation { return objectAs[Conversation](e) }

// Node returns the node that the event is about, or nil.
func (e *Event) Node() *ChatNode { return objectAs[ChatNode](e) }

// Version returns the message version that the event is about, or nil.
func (e *Event) Version() *MessageVersion { return objectAs[MessageVersion](e) }

// NodeIDs returns the nodes that a deletion removed.
func (e *Event) NodeIDs() []uuid.UUID { return e.Details.NodeIDs }

// PreviousLeafID returns where the worldLine ended before a switch.
func (e *Event) PreviousLeafID() *uuid.UUID { return e.Details.PreviousLeafID }

// LeafID returns where the worldLine ended after a switch.
func (e *Event) LeafID() *uuid.UUID { return e.Details.LeafID }

// StatusThen returns a version's status after the update that the event announces.
func (e *Event) StatusThen() *VersionStatus { return e.Details.Status }

// TypedEvent is an event as one of the schema's types.
type TypedEvent interface {
	Cursor() Cursor
}

// These are the schema's event types.
type (
	SessionCreated      struct{ *Event }
	ThoughtAdded        struct{ *Event }
	SessionClosed       struct{ *Event }
	SessionUpdated      struct{ *Event }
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
	UserDeleted         struct{ *Event }
)
