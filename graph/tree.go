package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) SwitchWorldLine(ctx context.Context, nodeID uuid.UUID) (*models.Conversation, error) {
	return r.Chat.SwitchWorldLine(ctx, access.From(ctx), nodeID)
}

func (r conversationResolver) WorldLine(ctx context.Context, c *models.Conversation) ([]uuid.UUID, error) {
	return engine.Load(ctx, c, (*models.Conversation).Key, r.Chat.WorldLines)
}

func (r conversationResolver) Leaf(ctx context.Context, c *models.Conversation) (*models.ChatNode, error) {
	return engine.Load(ctx, c, (*models.Conversation).Key, r.Chat.WorldLineEnds)
}

func (r conversationResolver) Messages(ctx context.Context, c *models.Conversation, first *int, after *string, last *int, before *string, through, around *uuid.UUID) (*models.ChatNodeConnection, error) {
	request := chat.PathRequest{First: first, After: text(after), Last: last, Before: text(before), Through: through, Around: around}
	return engine.Load(ctx, c, engine.Itself, engine.WithArg(r.Chat.Messages, request))
}

func (r conversationResolver) MessageAt(ctx context.Context, c *models.Conversation, index int) (*models.ChatNode, error) {
	return engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Chat.MessagesAt, index))
}

func (r conversationResolver) Roots(ctx context.Context, c *models.Conversation) ([]*models.ChatNode, error) {
	return engine.Load(ctx, c, (*models.Conversation).Key, r.Chat.Roots)
}

func (r conversationResolver) Nodes(ctx context.Context, c *models.Conversation, first *int, after *string) (*models.ChatNodeConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Chat.AllNodes, request))
}

func (r conversationResolver) NodeByExternalID(ctx context.Context, c *models.Conversation, externalID string) (*models.ChatNode, error) {
	return engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Chat.NodesByExternalID, models.Text(externalID)))
}

func (r conversationResolver) Leaves(ctx context.Context, c *models.Conversation, first *int, after *string) (*models.ChatNodeConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Chat.Leaves, request))
}
