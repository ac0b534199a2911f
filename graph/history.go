package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

type importEntryResolver struct{ *Domain }

func (r root) ImportEntry() generated.ImportEntryResolver { return importEntryResolver{r.d} }

func (r conversationResolver) Export(ctx context.Context, c *models.Conversation, format models.ExportFormat) (string, error) {
	return r.History.Export(ctx, tokens.UserID(ctx), c.ID, format)
}

func (r mutationResolver) ImportConversations(ctx context.Context, input models.ImportConversationsInput) (*models.ImportReport, error) {
	resume := scopeOf(ctx).pauseClock()
	report, err := r.History.Import(ctx, tokens.UserID(ctx), input, slices.Contains(graphql.CollectAllFields(ctx), "entries"))
	if resume(); err != nil {
		return nil, err
	}
	entries := slices.Concat(report.Entries, report.Problems)
	if err := allowFor(ctx, entries); err != nil {
		return nil, err
	}
	_, err = together(ctx, entries, nil)
	return report, err
}

// allowFor widens the response's budgets by what the entries and their conversations take, so that a long report is not lost to them.
func allowFor(ctx context.Context, entries []*models.ImportEntry) error {
	const objectsEach, fieldsEach = 2, 12
	bytes := 0
	for _, entry := range entries {
		bytes += entry.Bytes() + fieldsEach*fieldOverhead
	}
	if err := scopeOf(ctx).resolved.Spend(-objectsEach*len(entries), -bytes); err != nil {
		return err
	}
	return models.Grant(ctx, len(entries), bytes)
}

func (r importEntryResolver) Conversation(ctx context.Context, entry *models.ImportEntry) (*models.Conversation, error) {
	return loadOne(ctx, entry, "conversation", func(e *models.ImportEntry) uuid.UUID { return e.ConversationID }, r.Chat.ConversationsByID)
}
