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
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
)

// Export returns a conversation as text, as the conversation is at one moment. The text counts against the
// response's budget, and the rows that it is made from do not.
func (s *Service) Export(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat) (string, error) {
	out := &budgetedWriter{charge: func(bytes int) error { return models.ChargeBytes(ctx, bytes) }}
	loaded, err := s.loadFiles(ctx, scope, id, format)
	if err != nil {
		return "", err
	}
	_, err = s.writeConversation(models.WithRowBudget(ctx, nil), scope, id, format, loaded, func() io.Writer {
		out.text.Reset()
		return out
	})
	return out.text.String(), err
}

// loadFiles reads the files that go into the text. That needs connections, so it comes before the export takes its own.
func (s *Service) loadFiles(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat) (files.Loaded, error) {
	if format == models.ExportMarkdown {
		return nil, nil
	}
	forModel := format == models.ExportOpenAI
	ids, err := s.chat.FileIDs(ctx, scope, id, forModel)
	if err != nil {
		return nil, err
	}
	return s.files.Load(ctx, scope, ids, func(file *models.File) bool { return !forModel || files.ModelsRead(file) })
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
// It calls begin for an empty writer, and again if it has to start over on the primary. It returns the files
// that V2 names.
func (s *Service) writeConversation(ctx context.Context, scope access.Scope, id uuid.UUID, format models.ExportFormat, loaded files.Loaded, begin func() io.Writer) (named filesByHash, err error) {
	defer failure.Wrap(&err, "export a conversation")
	named = filesByHash{}
	return named, s.db.NewReader().Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		out := begin()
		t, err := loadExportTree(ctx, tx, scope, id)
		switch {
		case err != nil:
			return err
		case format == models.ExportOpenAI:
			return writeOpenAI(out, &t.Conversation, t.content(ctx, t.visiblePath()), loaded)
		case format == models.ExportMarkdown:
			return writeMarkdown(out, &t.Conversation, t.content(ctx, t.visiblePath()))
		default:
			t.named, t.Files = named, map[string][]byte{}
			for _, file := range loaded {
				t.Files[file.SHA256] = file.Data
			}
			return native.Write(out, &t.Conversation, t.content(ctx, t.outline.Nodes), t.unattachedSessions(ctx))
		}
	})
}
