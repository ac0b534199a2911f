package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Conversation loads one conversation.
func (s *Store) Conversation(ctx context.Context, user, id uuid.UUID) (*models.Conversation, error) {
	return postgres.Get[models.Conversation](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// ConversationsByID loads those of the conversations that exist.
func (s *Store) ConversationsByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.Conversation, error) {
	return postgres.ByID[models.Conversation](ctx, s.DB.Reads, user, ids)
}

// ConversationByExternalID is nil where the user has none with that id.
func (s *Store) ConversationByExternalID(ctx context.Context, user uuid.UUID, externalID models.Text) (*models.Conversation, error) {
	return postgres.First[models.Conversation](ctx, postgres.Owned[models.Conversation](s.DB.Reads, user).Where("external_id = ?", externalID))
}

// ConversationFilter narrows a list of conversations.
type ConversationFilter struct {
	Archived, Pinned *bool
	Tag              *models.Text
}

func (f ConversationFilter) narrow(query *bun.SelectQuery) *bun.SelectQuery {
	if f.Archived != nil {
		query.Where("archived = ?", f.Archived)
	}
	if f.Pinned != nil {
		query.Where("pinned = ?", f.Pinned)
	}
	if f.Tag != nil {
		query.Where("tags @> ?::jsonb", models.Tags{*f.Tag})
	}
	return query
}

// Conversations lists the conversations of one data source, or for nil of all, latest activity first.
func (s *Store) Conversations(ctx context.Context, user uuid.UUID, source *uuid.UUID, filter ConversationFilter, request models.PageRequest) (*models.ConversationConnection, error) {
	if source != nil {
		if _, err := s.DataSource(ctx, user, *source); err != nil {
			return nil, err
		}
		pages, err := s.ConversationsOfSources(ctx, user, []uuid.UUID{*source}, filter, request)
		return pages[*source], err
	}
	list := byActivity((*models.Conversation).Owner, func(any) *bun.SelectQuery {
		return filter.narrow(postgres.Owned[models.Conversation](s.DB.Reads, user))
	})
	pages, err := list.Pages(ctx, s.DB.Reads, s.Limits, []uuid.UUID{user}, request)
	return pages[user], err
}

// ConversationsOfSources lists each data source's conversations, latest activity first.
func (s *Store) ConversationsOfSources(ctx context.Context, user uuid.UUID, sources []uuid.UUID, filter ConversationFilter, request models.PageRequest) (map[uuid.UUID]*models.ConversationConnection, error) {
	list := byActivity(func(c *models.Conversation) uuid.UUID { return c.DataSourceID }, func(source any) *bun.SelectQuery {
		return filter.narrow(postgres.Owned[models.Conversation](s.DB.Reads, user)).Where("data_source_id = ?", source)
	})
	return list.Pages(ctx, s.DB.Reads, s.Limits, sources, request)
}

func byActivity(parentOf func(*models.Conversation) uuid.UUID, items postgres.ItemsOf) postgres.List[models.Conversation] {
	return postgres.List[models.Conversation]{
		Order: models.ByActivity, Items: items, Sorted: postgres.LatestFirst("last_activity_at"),
		ParentOf: parentOf, CursorOf: (*models.Conversation).PageCursor,
	}
}
