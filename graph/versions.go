package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AddVersion(ctx context.Context, input models.AddVersionInput) (*models.MessageVersion, error) {
	return r.Chat.AddVersion(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) SwitchVersion(ctx context.Context, versionID uuid.UUID) (*models.ChatNode, error) {
	return r.Chat.SwitchVersion(ctx, tokens.UserID(ctx), versionID)
}

func (r mutationResolver) UpdateVersion(ctx context.Context, id uuid.UUID, input models.UpdateVersionInput) (*models.MessageVersion, error) {
	return r.Chat.UpdateVersion(ctx, tokens.UserID(ctx), id, input)
}

func (r mutationResolver) DeleteVersion(ctx context.Context, id uuid.UUID) (*models.ChatNode, error) {
	return r.Chat.DeleteVersion(ctx, tokens.UserID(ctx), id)
}

func (r versionResolver) Node(ctx context.Context, version *models.MessageVersion) (*models.ChatNode, error) {
	return loadOwner(ctx, version, "node", func(v *models.MessageVersion) uuid.UUID { return v.NodeID }, r.Chat.NodesByID)
}

func (r versionResolver) ThinkingSessions(ctx context.Context, version *models.MessageVersion) ([]*models.ThinkingSession, error) {
	return loadMany(ctx, version, "thinkingSessions", (*models.MessageVersion).Key, r.Thinking.SessionsBehindVersions)
}
