package thinking

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// This file changes where stored sessions belong. One rule always holds: if a session belongs to a conversation,
// all its descendants belong to the same one.

// linkColumns are all that a change of links and its events need of a session.
var linkColumns = []string{"id", "client_user_id", "status", "job_id", "job_key", "version_id", "conversation_id", "data_source_id", "parent_id"}

func getLinks(ctx context.Context, db bun.IDB, scope access.Scope, id uuid.UUID, lock postgres.Lock) (*models.ThinkingSession, error) {
	return postgres.GetColumns[models.ThinkingSession](ctx, db, scope, id, lock, linkColumns...)
}

func lockLinks(ctx context.Context, query *bun.SelectQuery, lock postgres.Lock) ([]*models.ThinkingSession, error) {
	return postgres.All[*models.ThinkingSession](ctx, query.Column(linkColumns...).Order("id").For(string(lock)))
}

// lockChildren needs no scope, because a child has its parent's owner.
func lockChildren(ctx context.Context, tx *events.Tx, parents []*models.ThinkingSession, lock postgres.Lock) ([]*models.ThinkingSession, error) {
	return lockLinks(ctx, postgres.Select[models.ThinkingSession](tx, access.Server()).Where("parent_id = ANY (?)", postgres.IDs(postgres.Keys(parents))), lock)
}

// withDescendants locks the descendants of locked sessions, and returns them after those. A new child needs its
// parent's lock, so a statement for each level misses none.
func withDescendants(ctx context.Context, tx *events.Tx, sessions []*models.ThinkingSession, lock postgres.Lock) ([]*models.ThinkingSession, error) {
	known := postgres.Index(sessions, (*models.ThinkingSession).Key)
	for level := sessions; len(level) > 0; sessions = slices.Concat(sessions, level) {
		children, err := lockChildren(ctx, tx, level, lock)
		if err != nil {
			return nil, err
		}
		level = slices.DeleteFunc(children, func(child *models.ThinkingSession) bool { return known[child.ID] != nil })
	}
	return sessions, nil
}

// AttachSessions makes the sessions the reasoning of a version, and their descendants a part of its conversation.
// One that belongs to another version or conversation is INVALID_STATE.
func (s *Store) AttachSessions(ctx context.Context, scope access.Scope, version uuid.UUID, ids []uuid.UUID) (err error) {
	defer failure.Wrap(&err, "attach sessions")
	check := s.limits.Check()
	if check.Batch(sessionIDsField, len(ids)); check.Err() != nil {
		return check.Err()
	}
	return fair.InTurn(ctx, version, func() error {
		return s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
			conversation, err := s.lockVersion(ctx, tx, scope, version)
			if err != nil {
				return err
			}
			changed, err := lockToAttach(ctx, tx, scope, conversation.ID, version, ids)
			if err != nil || len(changed) == 0 {
				return err
			}
			for _, session := range changed {
				session.ConversationID, session.DataSourceID = &conversation.ID, &conversation.DataSourceID
				tx.Record(session.Event(models.EventSessionUpdated))
			}
			_, err = tx.ExecContext(ctx, `UPDATE thinking_sessions SET conversation_id = ?, data_source_id = ?,
				version_id = CASE WHEN id = ANY (?) THEN ? ELSE version_id END WHERE id = ANY (?)`,
				conversation.ID, conversation.DataSourceID, postgres.IDs(ids), version, postgres.IDs(postgres.Keys(changed)))
			return err
		})
	})
}

const sessionIDsField = "sessionIds"

// lockToAttach returns the sessions that attaching those ids would change.
func lockToAttach(ctx context.Context, tx *events.Tx, scope access.Scope, conversation, version uuid.UUID, ids []uuid.UUID) ([]*models.ThinkingSession, error) {
	named, err := lockLinks(ctx, postgres.Lookup[models.ThinkingSession](tx, scope).Where("id = ANY (?)", postgres.IDs(ids)), postgres.LockForUpdate)
	if err != nil {
		return nil, err
	}
	family, err := withDescendants(ctx, tx, named, postgres.LockForUpdate)
	if err != nil {
		return nil, err
	}
	isNamed, byID := postgres.Index(named, (*models.ThinkingSession).Key), postgres.Index(family, (*models.ThinkingSession).Key)
	for i, id := range ids {
		if isNamed[id] == nil {
			return nil, models.InElement(sessionIDsField, i, postgres.ExplainMissing(ctx, tx, scope, models.KindSession, id))
		}
	}
	var changed []*models.ThinkingSession
	for _, session := range family {
		ancestor := session
		for isNamed[ancestor.ID] == nil {
			ancestor = byID[*ancestor.ParentID]
		}
		var problem error
		switch {
		case session.ConversationID != nil && *session.ConversationID != conversation:
			problem = models.Errorf(models.CodeInvalidState, "the session %s belongs to another conversation", session.ID)
		case session == ancestor && session.VersionID != nil && *session.VersionID != version:
			problem = models.Errorf(models.CodeInvalidState, "the session %s is attached to another version", session.ID)
		case session.ConversationID == nil, session == ancestor && session.VersionID == nil:
			changed = append(changed, session)
		}
		if problem != nil {
			return nil, models.InElement(sessionIDsField, slices.Index(ids, ancestor.ID), problem)
		}
	}
	return changed, nil
}

// FollowMove gives a conversation's sessions its new data source. The transaction must hold its lock.
func FollowMove(ctx context.Context, tx *events.Tx, scope access.Scope, conversation *models.Conversation) (err error) {
	defer failure.Wrap(&err, "move a conversation's sessions")
	sessions, err := lockLinks(ctx, postgres.Lookup[models.ThinkingSession](tx, scope).Where("conversation_id = ?", conversation.ID), postgres.LockForUpdate)
	if err != nil || len(sessions) == 0 {
		return err
	}
	for _, session := range sessions {
		session.DataSourceID = &conversation.DataSourceID
		tx.Record(session.Event(models.EventSessionUpdated))
	}
	_, err = tx.ExecContext(ctx, "UPDATE thinking_sessions SET data_source_id = ? WHERE id = ANY (?)",
		conversation.DataSourceID, postgres.IDs(postgres.Keys(sessions)))
	return err
}
