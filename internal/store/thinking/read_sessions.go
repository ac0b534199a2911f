package thinking

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Session loads one session.
func (s *Store) Session(ctx context.Context, user, id uuid.UUID) (*models.ThinkingSession, error) {
	return postgres.Get[models.ThinkingSession](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// SessionsByID loads those of the sessions that exist.
func (s *Store) SessionsByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.ThinkingSession, error) {
	return postgres.ByID[models.ThinkingSession](ctx, s.DB.Reads, user, ids)
}

// SessionFilter narrows a list of sessions.
type SessionFilter struct {
	Status *models.SessionStatus
	JobID  *models.Text
	Agent  *models.Text
}

// Sessions lists the user's sessions, newest first.
func (s *Store) Sessions(ctx context.Context, user uuid.UUID, filter SessionFilter, request models.PageRequest) (*models.ThinkingSessionConnection, error) {
	list := newestFirst((*models.ThinkingSession).Owner, func(any) *bun.SelectQuery {
		query := s.sessions(user)
		if filter.Status != nil {
			query.Where("status = ?", filter.Status)
		}
		if filter.JobID != nil {
			query.Where("job_key = ?", models.JobKey(filter.JobID))
		}
		if filter.Agent != nil {
			query.Where("agent = ?", filter.Agent)
		}
		return query
	})
	pages, err := list.Pages(ctx, s.DB.Reads, s.Limits, []uuid.UUID{user}, request)
	return pages[user], err
}

// SessionsInConversations lists the sessions behind each conversation's messages, newest first.
func (s *Store) SessionsInConversations(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.ThinkingSessionConnection, error) {
	list := newestFirst(
		func(session *models.ThinkingSession) uuid.UUID { return *session.ConversationID },
		func(conversation any) *bun.SelectQuery {
			return s.sessions(user).Where("conversation_id = ?", conversation)
		})
	return list.Pages(ctx, s.DB.Reads, s.Limits, conversations, request)
}

// SessionsBehindVersions lists the sessions behind each version, oldest first.
func (s *Store) SessionsBehindVersions(ctx context.Context, user uuid.UUID, versions []uuid.UUID) (map[uuid.UUID][]*models.ThinkingSession, error) {
	return postgres.Grouped(ctx, s.sessions(user).Where("version_id = ANY (?)", postgres.IDs(versions)).Order("created_at", "id"),
		func(session *models.ThinkingSession) uuid.UUID { return *session.VersionID })
}

func (s *Store) sessions(user uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.ThinkingSession](s.DB.Reads, user)
}

func newestFirst(parentOf func(*models.ThinkingSession) uuid.UUID, items postgres.ItemsOf) postgres.List[models.ThinkingSession] {
	return postgres.List[models.ThinkingSession]{
		Order: models.BySessionAge, Items: items, Sorted: postgres.LatestFirst("created_at"),
		ParentOf: parentOf, CursorOf: (*models.ThinkingSession).PageCursor,
	}
}
