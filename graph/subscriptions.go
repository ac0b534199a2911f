package graph

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

func subscribe[T models.TypedEvent](ctx context.Context, d *Domain, filter events.Filter, after *models.Cursor, userID *uuid.UUID, allUsers *bool) (<-chan T, error) {
	scope, err := d.listScope(ctx, userID, allUsers)
	if id := cmp.Or(filter.SessionID, filter.ConversationID, filter.DataSourceID); id != nil && userID == nil && !models.Deref(allUsers) {
		scope, err = d.scopeOfID(ctx, *id)
	}
	if err != nil {
		return nil, err
	}
	return engine.OpenStream[T](ctx, d.Feed, scope, filter, after)
}

func (r subscriptionResolver) ThoughtAdded(ctx context.Context, sessionID *uuid.UUID, jobID *string, after *models.Cursor,
	userID *uuid.UUID, allUsers *bool,
) (<-chan *models.ThoughtAdded, error) {
	return subscribe[*models.ThoughtAdded](ctx, r.Domain, events.Filter{
		Topics: models.Topics{SessionID: sessionID, JobKey: models.JobKey(text(jobID))},
		Kinds:  []models.EventKind{models.EventThoughtAdded},
	}, after, userID, allUsers)
}

func (r subscriptionResolver) WorldLineSwitched(ctx context.Context, conversationID *uuid.UUID, after *models.Cursor,
	userID *uuid.UUID, allUsers *bool,
) (<-chan *models.WorldLineSwitched, error) {
	return subscribe[*models.WorldLineSwitched](ctx, r.Domain, events.Filter{
		Topics: models.Topics{ConversationID: conversationID},
		Kinds:  []models.EventKind{models.EventWorldLineSwitched},
	}, after, userID, allUsers)
}

func (r subscriptionResolver) Events(ctx context.Context, sessionID *uuid.UUID, jobID *string, conversationID, dataSourceID *uuid.UUID, kinds []models.EventKind, after *models.Cursor,
	userID *uuid.UUID, allUsers *bool,
) (<-chan models.TypedEvent, error) {
	if kinds != nil && len(kinds) == 0 {
		return nil, models.BadInput("kinds", "kinds is empty, so nothing would ever arrive; leave it out to get every kind")
	}
	return subscribe[models.TypedEvent](ctx, r.Domain, events.Filter{
		Topics: models.Topics{SessionID: sessionID, JobKey: models.JobKey(text(jobID)), ConversationID: conversationID, DataSourceID: dataSourceID},
		Kinds:  kinds,
	}, after, userID, allUsers)
}

func (r switchResolver) WorldLine(ctx context.Context, event *models.WorldLineSwitched) ([]uuid.UUID, error) {
	if event.LeafID() == nil {
		return nil, nil
	}
	return r.Chat.PathTo(ctx, access.From(ctx).Readable(), *event.LeafID())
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
