package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Conversation loads one conversation.
func (s *Store) Conversation(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "load a conversation")
	return postgres.Get[models.Conversation](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// ConversationsByID loads the conversations with those ids, leaving out any that do not exist.
func (s *Store) ConversationsByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.Conversation, err error) {
	defer failure.Wrap(&err, "load conversations")
	return postgres.ByID[models.Conversation](ctx, s.db.Reads, scope, ids)
}

// ConversationByExternalID loads the conversation with that external id. It returns nil if there is none.
func (s *Store) ConversationByExternalID(ctx context.Context, scope access.Scope, externalID models.Text) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "load a conversation by its external id")
	return postgres.First[models.Conversation](ctx, s.read(postgres.Select[models.Conversation](s.db.Reads, scope).Where("external_id = ?", externalID)))
}

// ConversationFilter narrows a list of conversations.
type ConversationFilter struct {
	Archived, Pinned *bool
	Tag              *models.Text
	Active           postgres.Period
	// Metadata applies only in Conversations.
	Metadata *models.JSON
}

func (f ConversationFilter) applyTo(query *bun.SelectQuery) *bun.SelectQuery {
	if f.Archived != nil {
		query.Where("archived = ?", f.Archived)
	}
	if f.Pinned != nil {
		query.Where("pinned = ?", f.Pinned)
	}
	if f.Tag != nil {
		query.Where("tags @> ?::jsonb", models.Tags{*f.Tag})
	}
	return f.Active.ApplyTo(query, "last_activity_at")
}

// Conversations returns a page of one data source's conversations, or of all conversations if source is nil. The
// most recently active come first.
func (s *Store) Conversations(ctx context.Context, scope access.Scope, source *uuid.UUID, filter ConversationFilter, request models.PageRequest) (_ *models.ConversationConnection, err error) {
	defer failure.Wrap(&err, "list conversations")
	if source != nil {
		if _, err := s.DataSource(ctx, scope, *source); err != nil {
			return nil, err
		}
	}
	list := byActivity(nil, func(any) *bun.SelectQuery {
		if source != nil {
			return s.conversationsOf(scope, *source, filter)
		}
		return filter.applyTo(postgres.Listed[models.Conversation](s.db.Reads, scope))
	})
	return list.PageWithMetadata(ctx, s.db.Reads, scope, s.limits, postgres.MetadataFilter{
		Value: filter.Metadata, Terms: "conversation_terms",
		Candidates: func() *bun.SelectQuery {
			return filter.applyTo(postgres.Lookup[models.Conversation](s.db.Reads, scope)).Where("data_source_id = coalesce(?, data_source_id)", source)
		},
	}, request)
}

// ConversationsOfSources lists each data source's conversations, latest activity first.
func (s *Store) ConversationsOfSources(ctx context.Context, scope access.Scope, sources []uuid.UUID, filter ConversationFilter, request models.PageRequest) (_ map[uuid.UUID]*models.ConversationConnection, err error) {
	defer failure.Wrap(&err, "list the data sources' conversations")
	list := byActivity(func(c *models.Conversation) uuid.UUID { return c.DataSourceID }, func(source any) *bun.SelectQuery {
		return s.conversationsOf(scope, source, filter)
	})
	return list.Pages(ctx, s.db.Reads, s.limits, sources, request)
}

func (s *Store) conversationsOf(scope access.Scope, source any, filter ConversationFilter) *bun.SelectQuery {
	start := postgres.Lookup[models.Conversation]
	if models.Deref(filter.Pinned) || models.Deref(filter.Archived) {
		// The indexes of pinned and of archived conversations begin with the user.
		start = postgres.Select[models.Conversation]
	}
	return filter.applyTo(start(s.db.Reads, scope)).Where("data_source_id = ?", source)
}

func byActivity(parentOf func(*models.Conversation) uuid.UUID, items postgres.ItemsOf) postgres.List[models.Conversation] {
	return postgres.List[models.Conversation]{
		Order: models.ByActivity, Items: items, Sorted: postgres.LatestFirst("last_activity_at"),
		ParentOf: parentOf, CursorOf: (*models.Conversation).PageCursor,
	}
}
