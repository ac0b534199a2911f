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
	err := s.writeConversation(models.WithRowBudget(ctx, nil), scope, id, format, out)
	return out.text.String(), err
}

type budgetedWriter struct {
	text   strings.Builder
	charge func(bytes int) error
}

func (w *budgetedWriter) Write(p []byte) (int, error) {
	if err := w.charge(len(p)); err != nil {
		return 0, err
	}
	return w.text.Write(p)
}

// writeConversation holds a database connection until it is done, so out must not wait for a client.
func (s *Service) writeConversation(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat, out io.Writer) (err error) {
	defer failure.Wrap(&err, "export a conversation")
	return s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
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
