package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r conversationResolver) Context(ctx context.Context, c *models.Conversation, size *int) (*models.ContextWindow, error) {
	if size == nil {
		size = new(models.DefaultContextSize)
	}
	nodes, err := engine.LoadMany(ctx, c, engine.FieldKey("context", size), (*models.Conversation).Key, engine.WithArg(r.Chat.ContextNodes, *size))
	return &models.ContextWindow{SystemPrompt: c.SystemPrompt, Nodes: nodes}, err
}

func (r conversationResolver) ReplyContext(ctx context.Context, c *models.Conversation, parentID *uuid.UUID, options *models.ReplyOptions) (*models.ContextWindow, error) {
	window, err := r.Assistant.ReplyContext(ctx, access.From(ctx), c.ID, parentID, options)
	if err != nil {
		return nil, err
	}
	_, err = engine.BatchList(ctx, window.Nodes, nil)
	return window, err
}

func (r contextResolver) OpenAIMessages(ctx context.Context, window *models.ContextWindow) (models.JSON, error) {
	if window.RequestMessages != "" {
		return window.RequestMessages, nil
	}
	versions := make([]*models.MessageVersion, len(window.Nodes))
	bytes := len(models.Deref(window.SystemPrompt))
	for i, node := range window.Nodes {
		var err error
		// This is a separate load, because the field currentVersion loads only the columns that the query selects.
		if versions[i], err = engine.LoadOne(ctx, node, "whole currentVersion", (*models.ChatNode).Key, engine.WithArg(r.Chat.CurrentVersions, nil)); err != nil {
			return "", err
		}
		if versions[i] != nil {
			bytes += versions[i].Bytes()
		}
	}
	// Charging first keeps many aliases of this field from each making a copy before any of them is counted.
	if err := engine.ChargeBytes(ctx, bytes); err != nil {
		return "", err
	}
	return models.EncodeJSON(window.ToOpenAI(versions, models.Audience{}))
}
