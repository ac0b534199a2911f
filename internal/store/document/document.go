// Package document defines the searchable text that the stores hand to the search index.
package document

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Kind says what a document's id belongs to. It is stored in the index.
type Kind string

// The kinds of document. A title has the id of its conversation.
const (
	Title   Kind = "title"
	Version Kind = "version"
	Session Kind = "session"
	Thought Kind = "thought"
)

// IDs lists the ids of documents by their kind.
type IDs map[Kind][]uuid.UUID

// Add adds one id.
func (ids IDs) Add(kind Kind, id uuid.UUID) { ids[kind] = append(ids[kind], id) }

// Document is something that a search can find, with its present text.
type Document struct {
	Kind       Kind
	ID, UserID uuid.UUID
	// RootID is the conversation or session whose deletion removes the document.
	// NodeID is a version's node, and the same as RootID for the other kinds.
	RootID, NodeID uuid.UUID
	CreatedAt      time.Time
	Text           models.Text
	// JSON holds more text in its keys and values, such as a tool's output. It is as Postgres stores it, with
	// NUL escaped, and may be cut off anywhere.
	JSON string
	// These ids say where the document lies. Those that do not apply are zero.
	DataSourceID, ConversationID, VersionID, SessionID, ThoughtID uuid.UUID
}

// Source is a store that has documents.
type Source interface {
	// Documents loads the store's own kinds among the ids, with up to about maxChars characters of each text.
	// It leaves out what has been deleted or lies outside the scope.
	Documents(ctx context.Context, db bun.IDB, scope access.Scope, ids IDs, maxChars int) ([]*Document, error)
}
