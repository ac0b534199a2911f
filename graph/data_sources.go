package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) DataSources(ctx context.Context) ([]*models.DataSource, error) {
	sources, err := r.Chat.DataSources(ctx, tokens.UserID(ctx))
	return together(ctx, sources, err)
}

func (r mutationResolver) CreateDataSource(ctx context.Context, input models.CreateDataSourceInput) (*models.DataSource, error) {
	return r.Chat.CreateDataSource(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) UpdateDataSource(ctx context.Context, id uuid.UUID, input models.UpdateDataSourceInput) (*models.DataSource, error) {
	return r.Chat.UpdateDataSource(ctx, tokens.UserID(ctx), id, input)
}

func (r mutationResolver) DeleteDataSource(ctx context.Context, id uuid.UUID, withConversations *bool) (uuid.UUID, error) {
	return id, r.Chat.DeleteDataSource(ctx, tokens.UserID(ctx), id, models.Deref(withConversations))
}

func (r dataSourceResolver) Conversations(ctx context.Context, source *models.DataSource, archived *bool, first *int, after *string) (*models.ConversationConnection, error) {
	filter, request := chat.ConversationFilter{Archived: archived}, models.PageRequest{First: first, After: text(after)}
	return loadPage(ctx, source, call("conversations", filter, request), (*models.DataSource).Key,
		func(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.ConversationConnection, error) {
			return r.Chat.ConversationsOfSources(ctx, user, ids, filter, request)
		})
}
