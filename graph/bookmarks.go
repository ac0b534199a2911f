package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) SetBookmark(ctx context.Context, nodeID uuid.UUID, label *string) (*models.Bookmark, error) {
	var update models.Optional[*models.Text]
	if _, given := graphql.GetFieldContext(ctx).Field.ArgumentMap(graphql.GetOperationContext(ctx).Variables)["label"]; given {
		update = graphql.OmittableOf(text(label))
	}
	return r.Chat.SetBookmark(ctx, access.From(ctx), nodeID, update)
}

func (r mutationResolver) RemoveBookmark(ctx context.Context, nodeID uuid.UUID) (*models.Conversation, error) {
	return r.Chat.RemoveBookmark(ctx, access.From(ctx), nodeID)
}

func (r conversationResolver) Bookmarks(ctx context.Context, c *models.Conversation) ([]*models.Bookmark, error) {
	nodes, err := engine.Load(ctx, c, (*models.Conversation).Key, r.Chat.Bookmarked)
	bookmarks := make([]*models.Bookmark, len(nodes))
	for i, node := range nodes {
		bookmarks[i] = node.Bookmark()
	}
	return bookmarks, err
}
