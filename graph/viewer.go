package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

func (queryResolver) Viewer(ctx context.Context) (*models.User, error) {
	return tokens.Caller(ctx).User, nil
}

func (r userResolver) DefaultDataSource(ctx context.Context, user *models.User) (*models.DataSource, error) {
	return r.Chat.DefaultDataSource(ctx, user.ID)
}

func (r userResolver) Storage(ctx context.Context, user *models.User) (*models.StorageUse, error) {
	return r.Domain.Storage.Use(ctx, user.ID)
}

func (r queryResolver) Node(ctx context.Context, id uuid.UUID) (models.Node, error) {
	user := tokens.UserID(ctx)
	kind, err := postgres.KindOf(ctx, r.DB.Reads, user, "object", id)
	if err != nil {
		return nil, err
	}
	switch kind {
	case models.KindDataSource:
		return r.Chat.DataSource(ctx, user, id)
	case models.KindConversation:
		return r.Chat.Conversation(ctx, user, id)
	case models.KindNode:
		return r.Chat.Node(ctx, user, id)
	case models.KindVersion:
		return r.Chat.Version(ctx, user, id)
	case models.KindSession:
		return r.Thinking.Session(ctx, user, id)
	case models.KindThought:
		return r.Thinking.Thought(ctx, user, id)
	default:
		return r.Viewer(ctx)
	}
}
