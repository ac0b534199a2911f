package transfer

import (
	"context"
	"io"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/format/history/native"
	"github.com/thoughtline/thoughtline/models"
)

// Export writes a conversation as it is at one moment. The text is charged to the response's budget.
func (s *Store) Export(ctx context.Context, user, id uuid.UUID, format models.ExportFormat) (string, error) {
	out := &chargedText{charge: func(bytes int) error { return models.ChargeBytes(ctx, bytes) }}
	err := s.writeConversation(models.WithRowBudget(ctx, nil), user, id, format, out)
	return out.text.String(), err
}

type chargedText struct {
	text   strings.Builder
	charge func(bytes int) error
}

func (t *chargedText) Write(p []byte) (int, error) {
	if err := t.charge(len(p)); err != nil {
		return 0, err
	}
	return t.text.Write(p)
}

// writeConversation holds a connection until it is done, so out must not wait for a client.
func (s *Store) writeConversation(ctx context.Context, user, id uuid.UUID, format models.ExportFormat, out io.Writer) error {
	return s.db.Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		o, err := loadOutline(ctx, tx, user, id)
		switch {
		case err != nil:
			return err
		case format == models.ExportOpenAI:
			return writeOpenAI(out, &o.Conversation, o.content(ctx, o.shown()))
		case format == models.ExportMarkdown:
			return writeMarkdown(out, &o.Conversation, o.content(ctx, o.shown()))
		default:
			return native.Write(out, &o.Conversation, o.content(ctx, o.oldestFirst))
		}
	})
}
