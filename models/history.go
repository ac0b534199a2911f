package models

import (
	"context"
	"io"

	"github.com/google/uuid"
)

// ExportFormat is a file format in which a conversation can be exported.
type ExportFormat string

// These are the formats of an export.
const (
	ExportV2       ExportFormat = "V2"
	ExportOpenAI   ExportFormat = "OPENAI"
	ExportMarkdown ExportFormat = "MARKDOWN"
)

// Upload is a file that was sent with a request. It is readable only until the request ends.
type Upload struct {
	Content io.ReaderAt `json:"-"`
	Size    int64
	Name    string
	// MediaType is what the client declared, and may be anything.
	MediaType string
	// Progress, if set, is called with the number of the file's bytes that have been processed.
	Progress func(done, total int64) `json:"-"`
}

// ImportConversationsInput describes an import.
type ImportConversationsInput struct {
	File         Upload
	DataSourceID *uuid.UUID
	DryRun       *bool
}

// ImportReport describes the outcome of importing a file.
type ImportReport struct {
	Created, Updated, Unchanged, Failed int
	// Warned counts the entries that were imported, but with warnings.
	Warned int

	DataSourcesCreated, SessionsCreated, SessionsUnchanged int

	Entries  []*ImportEntry
	Problems []*ImportEntry
}

// ImportEntry describes the outcome of importing one conversation of a file.
type ImportEntry struct {
	Title  Text
	Format string
	// ConversationID is the zero value if nothing was stored.
	ConversationID uuid.UUID
	Error          *string
	Warnings       []string
}

// Bytes estimates how much text the entry holds.
func (e *ImportEntry) Bytes() int {
	bytes := len(e.Title) + len(e.Format) + len(Deref(e.Error))
	for _, warning := range e.Warnings {
		bytes += len(warning)
	}
	return bytes
}

// ChargeBytes charges text that is built for a response to the context's budget; see WithRowBudget.
func ChargeBytes(ctx context.Context, bytes int) error { return charge(ctx, 0, bytes) }

// Grant raises the context's budget by that many objects and bytes; see WithRowBudget.
func Grant(ctx context.Context, objects, bytes int) error { return charge(ctx, -objects, -bytes) }
