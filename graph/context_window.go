package graph

import (
	"context"

	"github.com/thoughtline/thoughtline/models"
)

func (r conversationResolver) Context(ctx context.Context, c *models.Conversation, size *int) (*models.ContextWindow, error) {
	if size == nil {
		size = new(models.DefaultContextSize)
	}
	nodes, err := loadMany(ctx, c, call("context", size), (*models.Conversation).Key, with(r.Chat.ContextNodes, *size))
	return &models.ContextWindow{SystemPrompt: c.SystemPrompt, Nodes: nodes}, err
}

func (r contextResolver) OpenAIMessages(ctx context.Context, window *models.ContextWindow) (models.JSON, error) {
	versions := make([]*models.MessageVersion, len(window.Nodes))
	bytes := len(models.Deref(window.SystemPrompt))
	for i, node := range window.Nodes {
		var err error
		// The field currentVersion has only the columns that the query selects.
		if versions[i], err = loadOne(ctx, node, "whole currentVersion", (*models.ChatNode).Key, with(r.Chat.CurrentVersions, nil)); err != nil {
			return "", err
		}
		if versions[i] != nil {
			bytes += versions[i].Bytes()
		}
	}
	// Many aliases would each make their copy before any of them was charged for its result.
	if err := scopeOf(ctx).resolved.Spend(0, bytes); err != nil {
		return "", err
	}
	return models.EncodeJSON(window.ToOpenAI(versions, models.Audience{}))
}
