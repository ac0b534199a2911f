package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) Models(context.Context) ([]*models.Model, error) {
	return r.Assistant.AvailableModels(), nil
}

func (r mutationResolver) GenerateReply(ctx context.Context, input models.GenerateReplyInput) (*models.MessageVersion, error) {
	return r.Assistant.GenerateReply(ctx, access.From(ctx), input)
}

func (r mutationResolver) RegenerateReply(ctx context.Context, input models.RegenerateReplyInput) (*models.MessageVersion, error) {
	return r.Assistant.RegenerateReply(ctx, access.From(ctx), input)
}

func (r mutationResolver) RegenerateTitle(ctx context.Context, conversationID uuid.UUID) (*models.Conversation, error) {
	return r.Assistant.RegenerateTitle(ctx, access.From(ctx), conversationID)
}
