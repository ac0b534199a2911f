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
	nodes, err := engine.Load(ctx, c, (*models.Conversation).Key, engine.WithArg(r.Chat.ContextNodes, *size))
	return &models.ContextWindow{SystemPrompt: c.SystemPrompt, Nodes: nodes}, err
}

func (r conversationResolver) ReplyContext(ctx context.Context, c *models.Conversation, parentID *uuid.UUID, options *models.ReplyOptions) (*models.ContextWindow, error) {
	scope, err := access.From(ctx).Reading(c.UserID)
	if err != nil {
		return nil, err
	}
	return r.Assistant.ReplyContext(ctx, scope, c.ID, parentID, options)
}

func (r contextResolver) OpenAIMessages(ctx context.Context, window *models.ContextWindow) (models.JSON, error) {
	if window.RequestMessages != "" {
		return window.RequestMessages, nil
	}
	versions, err := engine.Load(ctx, window, engine.Itself, r.versionsOfWindows)
	if err != nil {
		return "", err
	}
	if versions, err = r.Files.ForModel(ctx, access.From(ctx).Readable(), versions); err != nil {
		return "", err
	}
	bytes := len(models.Deref(window.SystemPrompt))
	for _, version := range versions {
		if version != nil {
			bytes += version.Bytes()
		}
	}
	// Charging first keeps many aliases of this field from each making a copy before any of them is counted.
	if err := engine.ChargeBytes(ctx, bytes); err != nil {
		return "", err
	}
	return models.EncodeJSON(window.ToOpenAI(versions, models.Audience{}))
}

// versionsOfWindows lists the current version of each node in each window.
func (r contextResolver) versionsOfWindows(ctx context.Context, scope access.Scope, windows []*models.ContextWindow) (map[*models.ContextWindow][]*models.MessageVersion, error) {
	var nodes []*models.ChatNode
	for _, window := range windows {
		nodes = append(nodes, window.Nodes...)
	}
	current, err := r.Chat.CurrentVersions(ctx, scope, nodes)
	versions := make(map[*models.ContextWindow][]*models.MessageVersion, len(windows))
	for _, window := range windows {
		for _, node := range window.Nodes {
			versions[window] = append(versions[window], current[node])
		}
	}
	return versions, err
}
