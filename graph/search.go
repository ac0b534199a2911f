package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/models"
)

type hitResolver struct{ *Domain }

func (r root) SearchHit() generated.SearchHitResolver { return hitResolver{r.d} }

func (r queryResolver) Search(ctx context.Context, query string, dataSourceID, conversationID *uuid.UUID, first *int, after *string, userID *uuid.UUID) (*models.SearchHitConnection, error) {
	scope, err := r.listScope(ctx, userID, nil)
	if err != nil {
		return nil, err
	}
	return r.Index.Search(ctx, scope, models.SearchRequest{
		Query: models.Text(query), DataSourceID: dataSourceID, ConversationID: conversationID,
		Page: models.PageRequest{First: first, After: text(after)},
	})
}

func (r hitResolver) Conversation(ctx context.Context, hit *models.SearchHit) (*models.Conversation, error) {
	return engine.LoadByID(ctx, hit, func(h *models.SearchHit) uuid.UUID { return h.ConversationID }, r.Chat.ConversationsByID)
}

func (r hitResolver) Version(ctx context.Context, hit *models.SearchHit) (*models.MessageVersion, error) {
	return engine.LoadByID(ctx, hit, func(h *models.SearchHit) uuid.UUID { return h.VersionID }, r.Chat.VersionsByID)
}

func (r hitResolver) Session(ctx context.Context, hit *models.SearchHit) (*models.ThinkingSession, error) {
	return engine.LoadByID(ctx, hit, func(h *models.SearchHit) uuid.UUID { return h.SessionID }, r.Thinking.SessionsByID)
}

func (r hitResolver) Thought(ctx context.Context, hit *models.SearchHit) (*models.Thought, error) {
	return engine.LoadByID(ctx, hit, func(h *models.SearchHit) uuid.UUID { return h.ThoughtID }, r.Thinking.ThoughtsByID)
}
