package thinking

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Session loads one session.
func (s *Store) Session(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "load a session")
	return postgres.Get[models.ThinkingSession](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// SessionsByID loads the sessions with those ids, leaving out any that do not exist.
func (s *Store) SessionsByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "load sessions")
	return postgres.ByID[models.ThinkingSession](ctx, s.db.Reads, scope, ids)
}

// SessionFilter narrows a list of sessions.
type SessionFilter struct {
	Status   *models.SessionStatus
	JobID    *models.Text
	Agent    *models.Text
	Created  postgres.Period
	Metadata *models.JSON
	// TopLevel leaves out the sessions that have a parent.
	TopLevel bool
}

func (f SessionFilter) applyTo(query *bun.SelectQuery) *bun.SelectQuery {
	if f.Status != nil {
		query.Where("status = ?", f.Status)
		if *f.Status != models.SessionCompleted {
			// A prepared statement's plan does not know the status, and the index across users has this condition.
			query.Where("status <> 'completed'")
		}
	}
	if f.JobID != nil {
		query.Where("job_key = ?", models.JobKey(f.JobID))
	}
	if f.Agent != nil {
		query.Where("agent = ?", f.Agent)
	}
	if f.TopLevel {
		query.Where("parent_id IS NULL")
	}
	return f.Created.ApplyTo(query, "created_at")
}

// Sessions returns a page of sessions, newest first.
func (s *Store) Sessions(ctx context.Context, scope access.Scope, filter SessionFilter, request models.PageRequest) (_ *models.ThinkingSessionConnection, err error) {
	defer failure.Wrap(&err, "list sessions")
	list := newestFirst(nil, func(any) *bun.SelectQuery {
		if filter.Agent != nil && filter.JobID == nil && !scope.CoversAllUsers() {
			return SessionFilter{Created: filter.Created, TopLevel: filter.TopLevel}.applyTo(s.sessionsOfAgent(scope, filter))
		}
		return filter.applyTo(postgres.Listed[models.ThinkingSession](s.db.Reads, scope))
	})
	return list.PageWithMetadata(ctx, s.db.Reads, scope, s.limits, postgres.MetadataFilter{
		Value: filter.Metadata, Terms: "session_terms",
		Candidates: func() *bun.SelectQuery {
			return filter.applyTo(postgres.Lookup[models.ThinkingSession](s.db.Reads, scope))
		},
	}, request)
}

// Children returns a page of each session's children, oldest first.
func (s *Store) Children(ctx context.Context, scope access.Scope, parents []uuid.UUID, request models.PageRequest) (_ map[uuid.UUID]*models.ThinkingSessionConnection, err error) {
	defer failure.Wrap(&err, "list the sessions' children")
	return postgres.List[models.ThinkingSession]{
		Order: models.ByChildAge, Sorted: postgres.EarliestFirst("created_at"), CursorOf: (*models.ThinkingSession).ChildCursor,
		ParentOf: func(session *models.ThinkingSession) uuid.UUID { return *session.ParentID },
		Items: func(parent any) *bun.SelectQuery {
			return postgres.Lookup[models.ThinkingSession](s.db.Reads, scope).Where("parent_id = ?", parent)
		},
	}.Pages(ctx, s.db.Reads, s.limits, parents, request)
}

// sessionsOfAgent can be served only by the index thinking_sessions_of_agent. The CASE hides the exact conditions
// from the planner, which would use other indexes for them, or expect so few rows that it sorts them all.
func (s *Store) sessionsOfAgent(scope access.Scope, filter SessionFilter) *bun.SelectQuery {
	return s.db.Reads.NewSelect().Model((*models.ThinkingSession)(nil)).
		Where("hashtextextended(agent, uuid_hash_extended(client_user_id, 0)) = hashtextextended(?, uuid_hash_extended(?, 0))",
			filter.Agent, scope.Owner()).
		Where("CASE WHEN ? AND agent = ? AND status = coalesce(?, status) THEN true END",
			postgres.InScope(scope, "client_user_id"), filter.Agent, filter.Status)
}

// SessionsInConversations returns a page of each conversation's sessions, newest first.
func (s *Store) SessionsInConversations(ctx context.Context, scope access.Scope, conversations []uuid.UUID, request models.PageRequest) (_ map[uuid.UUID]*models.ThinkingSessionConnection, err error) {
	defer failure.Wrap(&err, "list the conversations' sessions")
	list := newestFirst(
		func(session *models.ThinkingSession) uuid.UUID { return *session.ConversationID },
		func(conversation any) *bun.SelectQuery {
			return postgres.Lookup[models.ThinkingSession](s.db.Reads, scope).Where("conversation_id = ?", conversation)
		})
	return list.Pages(ctx, s.db.Reads, s.limits, conversations, request)
}

// SessionsOfVersions lists the sessions that are attached to each version, oldest first.
func (s *Store) SessionsOfVersions(ctx context.Context, scope access.Scope, versions []uuid.UUID) (_ map[uuid.UUID][]*models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "list the versions' sessions")
	sessions := postgres.Lookup[models.ThinkingSession](s.db.Reads, scope).Where("version_id = ANY (?)", postgres.IDs(versions)).Order("created_at", "id")
	return postgres.Grouped(ctx, s.read(sessions), func(session *models.ThinkingSession) uuid.UUID { return *session.VersionID })
}

// read runs a query as a prepared statement, which loads only the columns that the response needs.
func (s *Store) read(query bun.Query) postgres.Scanner { return postgres.Selected(s.db.Reads, query) }

func (s *Store) sessions(scope access.Scope) *bun.SelectQuery {
	return postgres.Select[models.ThinkingSession](s.db.Reads, scope)
}

func newestFirst(parentOf func(*models.ThinkingSession) uuid.UUID, items postgres.ItemsOf) postgres.List[models.ThinkingSession] {
	return postgres.List[models.ThinkingSession]{
		Order: models.BySessionAge, Items: items, Sorted: postgres.LatestFirst("created_at"),
		ParentOf: parentOf, CursorOf: (*models.ThinkingSession).PageCursor,
	}
}
