package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) DataSources(ctx context.Context) ([]*models.DataSource, error) {
	return r.Chat.DataSources(ctx, access.From(ctx))
}

func (r mutationResolver) CreateDataSource(ctx context.Context, input models.CreateDataSourceInput) (*models.DataSource, error) {
	return r.Chat.CreateDataSource(ctx, access.From(ctx), input)
}

func (r mutationResolver) UpdateDataSource(ctx context.Context, id uuid.UUID, input models.UpdateDataSourceInput) (*models.DataSource, error) {
	return r.Chat.UpdateDataSource(ctx, access.From(ctx), id, input)
}

func (r mutationResolver) DeleteDataSource(ctx context.Context, id uuid.UUID, withConversations *bool) (uuid.UUID, error) {
	return id, r.Chat.DeleteDataSource(ctx, access.From(ctx), id, models.Deref(withConversations))
}

func (r dataSourceResolver) Conversations(ctx context.Context, source *models.DataSource, archived *bool, first *int, after *string) (*models.ConversationConnection, error) {
	filter, request := chat.ConversationFilter{Archived: archived}, models.PageRequest{First: first, After: text(after)}
	return engine.Load(ctx, source, (*models.DataSource).Key,
		func(ctx context.Context, scope access.Scope, ids []uuid.UUID) (map[uuid.UUID]*models.ConversationConnection, error) {
			return r.Chat.ConversationsOfSources(ctx, scope, ids, filter, request)
		})
}
