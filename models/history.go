package models

import (
	"context"
	"io"

	"github.com/google/uuid"
)

// ExportFormat is a way to write a conversation down.
type ExportFormat string

// The formats of an export.
const (
	ExportV2       ExportFormat = "V2"
	ExportOpenAI   ExportFormat = "OPENAI"
	ExportMarkdown ExportFormat = "MARKDOWN"
)

// Upload is a file that came with a request, and lasts as long as that.
type Upload struct {
	Content io.ReaderAt `json:"-"`
	Size    int64
	Name    string
	// Progress, if set, is told how many of its bytes have been dealt with.
	Progress func(done, total int64) `json:"-"`
}

// ImportConversationsInput describes an import.
type ImportConversationsInput struct {
	File         Upload
	DataSourceID *uuid.UUID
	DryRun       *bool
}

// ImportReport says what became of a file.
type ImportReport struct {
	Created, Updated, Unchanged, Failed int
	// Warned counts the entries with warnings that did not fail.
	Warned int

	DataSourcesCreated, SessionsCreated, SessionsUnchanged int

	Entries  []*ImportEntry
	Problems []*ImportEntry
}

// ImportEntry says what became of one conversation of a file.
type ImportEntry struct {
	Title  Text
	Format string
	// ConversationID is the zero value where nothing was stored.
	ConversationID uuid.UUID
	Error          *string
	Warnings       []string
}

// Bytes is about how much text the entry holds.
func (e *ImportEntry) Bytes() int {
	bytes := len(e.Title) + len(e.Format) + len(Deref(e.Error))
	for _, warning := range e.Warnings {
		bytes += len(warning)
	}
	return bytes
}

// ChargeBytes counts text that is built for a response against the budget of its rows.
func ChargeBytes(ctx context.Context, bytes int) error { return charge(ctx, 0, bytes) }

// Grant adds to the budget of the context's rows.
func Grant(ctx context.Context, objects, bytes int) error { return charge(ctx, -objects, -bytes) }
