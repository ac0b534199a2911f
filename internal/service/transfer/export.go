package transfer

import (
	"context"
	"io"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// Export returns a conversation as text, as the conversation is at one moment. The text counts against the
// response's budget, and the rows that it is made from do not.
func (s *Service) Export(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat) (string, error) {
	out := &budgetedWriter{charge: func(bytes int) error { return models.ChargeBytes(ctx, bytes) }}
	err := s.writeConversation(models.WithRowBudget(ctx, nil), scope, id, format, func() io.Writer {
		out.text.Reset()
		return out
	})
	return out.text.String(), err
}

type budgetedWriter struct {
	text   strings.Builder
	charge func(bytes int) error
	// charged stays when the text is reset, so that writing it again is not charged twice.
	charged int
}

func (w *budgetedWriter) Write(p []byte) (int, error) {
	if more := w.text.Len() + len(p) - w.charged; more > 0 {
		if err := w.charge(more); err != nil {
			return 0, err
		}
		w.charged += more
	}
	return w.text.Write(p)
}

// writeConversation holds a database connection until it is done, so the writer must not wait for a client.
// It calls begin for an empty writer, and again if it has to start over on the primary.
func (s *Service) writeConversation(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat, begin func() io.Writer) (err error) {
	defer failure.Wrap(&err, "export a conversation")
	return s.db.NewReader().Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		out := begin()
		t, err := loadExportTree(ctx, tx, scope, id)
		switch {
		case err != nil:
			return err
		case format == models.ExportOpenAI:
			return writeOpenAI(out, &t.Conversation, t.content(ctx, t.visiblePath()))
		case format == models.ExportMarkdown:
			return writeMarkdown(out, &t.Conversation, t.content(ctx, t.visiblePath()))
		default:
			return native.Write(out, &t.Conversation, t.content(ctx, t.outline.Nodes))
		}
	})
}
