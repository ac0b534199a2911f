package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AddVersion(ctx context.Context, input models.AddVersionInput) (*models.MessageVersion, error) {
	return r.Chat.AddVersion(ctx, access.From(ctx), input)
}

func (r mutationResolver) SwitchVersion(ctx context.Context, versionID uuid.UUID) (*models.ChatNode, error) {
	return r.Chat.SwitchVersion(ctx, access.From(ctx), versionID)
}

func (r mutationResolver) UpdateVersion(ctx context.Context, id uuid.UUID, input models.UpdateVersionInput) (*models.MessageVersion, error) {
	return r.Chat.UpdateVersion(ctx, access.From(ctx), id, input)
}

func (r mutationResolver) DeleteVersion(ctx context.Context, id uuid.UUID) (*models.ChatNode, error) {
	return r.Chat.DeleteVersion(ctx, access.From(ctx), id)
}

func (r versionResolver) Node(ctx context.Context, version *models.MessageVersion) (*models.ChatNode, error) {
	return engine.LoadRequired(ctx, version, func(v *models.MessageVersion) uuid.UUID { return v.NodeID }, r.Chat.NodesByID)
}

func (r versionResolver) ThinkingSessions(ctx context.Context, version *models.MessageVersion) ([]*models.ThinkingSession, error) {
	return engine.Load(ctx, version, (*models.MessageVersion).Key, r.Thinking.SessionsOfVersions)
}
