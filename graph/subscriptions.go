package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

func (r subscriptionResolver) ThoughtAdded(ctx context.Context, sessionID *uuid.UUID, jobID *string, after *models.Cursor) (<-chan *models.ThoughtAdded, error) {
	return engine.OpenStream[*models.ThoughtAdded](ctx, r.Feed, events.Filter{
		Topics: models.Topics{SessionID: sessionID, JobKey: models.JobKey(text(jobID))},
		Kinds:  []models.EventKind{models.EventThoughtAdded},
	}, after)
}

func (r subscriptionResolver) WorldLineSwitched(ctx context.Context, conversationID *uuid.UUID, after *models.Cursor) (<-chan *models.WorldLineSwitched, error) {
	return engine.OpenStream[*models.WorldLineSwitched](ctx, r.Feed, events.Filter{
		Topics: models.Topics{ConversationID: conversationID},
		Kinds:  []models.EventKind{models.EventWorldLineSwitched},
	}, after)
}

func (r subscriptionResolver) Events(ctx context.Context, sessionID *uuid.UUID, jobID *string, conversationID, dataSourceID *uuid.UUID, kinds []models.EventKind, after *models.Cursor) (<-chan models.TypedEvent, error) {
	if kinds != nil && len(kinds) == 0 {
		return nil, models.BadInput("kinds", "kinds is empty, so nothing would ever arrive; leave it out to get every kind")
	}
	return engine.OpenStream[models.TypedEvent](ctx, r.Feed, events.Filter{
		Topics: models.Topics{SessionID: sessionID, JobKey: models.JobKey(text(jobID)), ConversationID: conversationID, DataSourceID: dataSourceID},
		Kinds:  kinds,
	}, after)
}

func (r switchResolver) WorldLine(ctx context.Context, event *models.WorldLineSwitched) ([]uuid.UUID, error) {
	if event.LeafID() == nil {
		return nil, nil
	}
	return r.Chat.PathTo(ctx, access.From(ctx), *event.LeafID())
}

func (queryResolver) Cursor(ctx context.Context) (*models.Cursor, error) {
	return engine.Cursor(ctx), nil
}

func (sessionResolver) EventCursor(ctx context.Context, _ *models.ThinkingSession) (*models.Cursor, error) {
	return engine.Cursor(ctx), nil
}

func (conversationResolver) EventCursor(ctx context.Context, _ *models.Conversation) (*models.Cursor, error) {
	return engine.Cursor(ctx), nil
}
