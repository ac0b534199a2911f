package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func (queryResolver) Viewer(ctx context.Context) (*models.User, error) {
	return access.CallerFrom(ctx).User, nil
}

// The only User that a query can reach is the viewer, so these fields use the request's scope.

func (r userResolver) DefaultDataSource(ctx context.Context, _ *models.User) (*models.DataSource, error) {
	return r.Chat.DefaultDataSource(ctx, access.From(ctx))
}

func (r userResolver) Storage(ctx context.Context, _ *models.User) (*models.StorageUse, error) {
	return r.Domain.Storage.Usage(ctx, access.From(ctx))
}

func (r queryResolver) Node(ctx context.Context, id uuid.UUID) (models.Node, error) {
	scope := access.From(ctx)
	kind, err := postgres.KindOf(ctx, r.DB.Reads, scope, "object", id)
	if err != nil {
		return nil, err
	}
	switch kind {
	case models.KindDataSource:
		return r.Chat.DataSource(ctx, scope, id)
	case models.KindConversation:
		return r.Chat.Conversation(ctx, scope, id)
	case models.KindNode:
		return r.Chat.Node(ctx, scope, id)
	case models.KindVersion:
		return r.Chat.Version(ctx, scope, id)
	case models.KindSession:
		return r.Thinking.Session(ctx, scope, id)
	case models.KindThought:
		return r.Thinking.Thought(ctx, scope, id)
	case models.KindFile:
		return r.Files.File(ctx, scope, id)
	default:
		return r.Viewer(ctx)
	}
}
