package graph

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) Conversation(ctx context.Context, id uuid.UUID) (*models.Conversation, error) {
	return lookUp(ctx, r.Domain, id, r.Chat.Conversation)
}

func (r queryResolver) ConversationByExternalID(ctx context.Context, externalID string) (*models.Conversation, error) {
	return r.Chat.ConversationByExternalID(ctx, access.From(ctx), models.Text(externalID))
}

func (r queryResolver) Conversations(ctx context.Context, dataSourceID *uuid.UUID, archived, pinned *bool, tag *string, first *int, after *string,
	activeAfter, activeBefore *time.Time, metadata *models.JSON, userID *uuid.UUID, allUsers *bool,
) (*models.ConversationConnection, error) {
	scope, err := r.listScope(ctx, userID, allUsers)
	if err != nil {
		return nil, err
	}
	return r.Chat.Conversations(ctx, scope, dataSourceID, chat.ConversationFilter{
		Archived: archived, Pinned: pinned, Tag: text(tag), Active: postgres.Period{After: activeAfter, Before: activeBefore}, Metadata: metadata,
	}, models.PageRequest{First: first, After: text(after)})
}

func (r mutationResolver) EnsureConversation(ctx context.Context, input models.CreateConversationInput) (*models.Conversation, error) {
	return r.Chat.EnsureConversation(ctx, access.From(ctx), input)
}

func (r mutationResolver) CreateConversation(ctx context.Context, input models.CreateConversationInput) (*models.Conversation, error) {
	return r.Chat.CreateConversation(ctx, access.From(ctx), input)
}

func (r mutationResolver) UpdateConversation(ctx context.Context, id uuid.UUID, input models.UpdateConversationInput) (*models.Conversation, error) {
	return r.Chat.UpdateConversation(ctx, access.From(ctx), id, input)
}

func (r mutationResolver) ForkConversation(ctx context.Context, input models.ForkConversationInput) (*models.Conversation, error) {
	return r.Chat.ForkConversation(ctx, access.From(ctx), input)
}

func (r mutationResolver) DeleteConversation(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	return id, r.Chat.DeleteConversation(ctx, access.From(ctx), id)
}

func (r mutationResolver) DeleteConversations(ctx context.Context, ids []uuid.UUID) ([]uuid.UUID, error) {
	return ids, r.Chat.DeleteConversations(ctx, access.From(ctx), ids)
}

func (r conversationResolver) DataSource(ctx context.Context, c *models.Conversation) (*models.DataSource, error) {
	return engine.LoadRequired(ctx, c, func(c *models.Conversation) uuid.UUID { return c.DataSourceID }, r.Chat.DataSourcesByID)
}

func (r conversationResolver) Sessions(ctx context.Context, c *models.Conversation, first *int, after *string) (*models.ThinkingSessionConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Thinking.SessionsInConversations, request))
}
