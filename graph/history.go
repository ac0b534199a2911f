package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

type importEntryResolver struct{ *Domain }

func (r root) ImportEntry() generated.ImportEntryResolver { return importEntryResolver{r.d} }

func (r conversationResolver) Export(ctx context.Context, c *models.Conversation, format models.ExportFormat) (string, error) {
	scope, err := access.From(ctx).Reading(c.UserID)
	if err != nil {
		return "", err
	}
	return r.History.Export(ctx, scope, c.ID, format)
}

func (r mutationResolver) ImportConversations(ctx context.Context, input models.ImportConversationsInput) (*models.ImportReport, error) {
	resume := engine.PauseTimeLimit(ctx)
	report, err := r.History.Import(ctx, access.From(ctx), input, slices.Contains(graphql.CollectAllFields(ctx), "entries"))
	if resume(); err != nil {
		return nil, err
	}
	entries := slices.Concat(report.Entries, report.Problems)
	textBytes := 0
	for _, entry := range entries {
		textBytes += entry.Bytes()
	}
	// Each entry is an object that may link to its conversation, with about a dozen fields between the two.
	if err := engine.ExtendBudget(ctx, len(entries), 2*len(entries), 12*len(entries), textBytes); err != nil {
		return nil, err
	}
	return report, nil
}

func (r importEntryResolver) Conversation(ctx context.Context, entry *models.ImportEntry) (*models.Conversation, error) {
	return engine.LoadByID(ctx, entry, func(e *models.ImportEntry) uuid.UUID { return e.ConversationID }, r.Chat.ConversationsByID)
}
