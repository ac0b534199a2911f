package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) SwitchWorldLine(ctx context.Context, nodeID uuid.UUID) (*models.Conversation, error) {
	return r.Chat.SwitchWorldLine(ctx, tokens.UserID(ctx), nodeID)
}

func (r conversationResolver) WorldLine(ctx context.Context, c *models.Conversation) ([]uuid.UUID, error) {
	return loadValues(ctx, c, "worldLine", (*models.Conversation).Key, r.Chat.WorldLines)
}

func (r conversationResolver) Leaf(ctx context.Context, c *models.Conversation) (*models.ChatNode, error) {
	return loadOne(ctx, c, "leaf", (*models.Conversation).Key, r.Chat.WorldLineEnds)
}

func (r conversationResolver) Messages(ctx context.Context, c *models.Conversation, first *int, after *string, last *int, before *string, through, around *uuid.UUID) (*models.ChatNodeConnection, error) {
	request := chat.PathRequest{First: first, After: text(after), Last: last, Before: text(before), Through: through, Around: around, Columns: scopeOf(ctx).columns.nodes}
	itself := func(c *models.Conversation) *models.Conversation { return c }
	return loadPage(ctx, c, call("messages", request), itself, with(r.Chat.Messages, request))
}

func (r conversationResolver) MessageAt(ctx context.Context, c *models.Conversation, index int) (*models.ChatNode, error) {
	return loadOne(ctx, c, call("messageAt", index), (*models.Conversation).Key, with(r.Chat.MessagesAt, index))
}

func (r conversationResolver) Roots(ctx context.Context, c *models.Conversation) ([]*models.ChatNode, error) {
	return loadMany(ctx, c, "roots", (*models.Conversation).Key, r.Chat.Children)
}

func (r conversationResolver) Nodes(ctx context.Context, c *models.Conversation, first *int, after *string) (*models.ChatNodeConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return loadPage(ctx, c, call("nodes", request), (*models.Conversation).Key, with(r.Chat.AllNodes, request))
}

func (r conversationResolver) NodeByExternalID(ctx context.Context, c *models.Conversation, externalID string) (*models.ChatNode, error) {
	return loadOne(ctx, c, call("nodeByExternalId", externalID), (*models.Conversation).Key, with(r.Chat.NodesByExternalID, models.Text(externalID)))
}

func (r conversationResolver) Leaves(ctx context.Context, c *models.Conversation, first *int, after *string) (*models.ChatNodeConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return loadPage(ctx, c, call("leaves", request), (*models.Conversation).Key, with(r.Chat.Leaves, request))
}
