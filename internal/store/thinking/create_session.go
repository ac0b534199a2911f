package thinking

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// CreateSession starts a session, on its own or linked to a conversation, a message version or other sessions.
func (s *Store) CreateSession(ctx context.Context, scope access.Scope, input models.CreateSessionInput) (_ *models.ThinkingSession, err error) {
	defer failure.Wrap(&err, "create a session")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.ThinkingSession]{
		Scope: scope, Name: "createSession", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.ThinkingSession, error) {
			session, err := input.NewSession(scope.Owner(), s.limits)
			if err != nil {
				return nil, err
			}
			if err := s.quota.Check(ctx, scope); err != nil {
				return nil, err
			}
			session.RequestHash = hash
			create := func() error {
				return s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
					if err := s.link(ctx, tx, scope, session, input); err != nil {
						return err
					}
					return insertSession(ctx, tx, session)
				})
			}
			if owner := cmp.Or(input.ConversationID, input.VersionID, input.ParentID); owner != nil {
				return session, fair.InTurn(ctx, *owner, create)
			}
			return session, create()
		},
		LoadExisting: func(existing postgres.Object) (*models.ThinkingSession, error) {
			return s.Session(ctx, scope, existing.ID)
		},
	})
}

// link checks and completes a new session's links. It locks the conversation and the parent, so that their deletion
// either sees the new session or has already removed them.
func (s *Store) link(ctx context.Context, tx *events.Tx, scope access.Scope, session *models.ThinkingSession, input models.CreateSessionInput) (err error) {
	var conversation *models.Conversation
	join := func(field string, id *uuid.UUID) (err error) {
		switch {
		case id == nil:
		case conversation == nil:
			conversation, err = s.lockConversation(ctx, tx, scope, *id)
		case conversation.ID != *id:
			err = cmp.Or[error](postgres.Require(ctx, tx, scope, models.KindConversation, *id),
				models.BadInput(field, "%s leads to the conversation %s, but the session belongs to %s", field, id, conversation.ID))
		}
		return err
	}
	if input.VersionID != nil {
		if conversation, err = s.lockVersion(ctx, tx, scope, *input.VersionID); err != nil {
			return err
		}
	}
	if err := join("conversationId", input.ConversationID); err != nil {
		return err
	}
	if input.ParentID != nil {
		var parent *models.ThinkingSession
		// A conversation is locked before its sessions, and the parent may join one between the two reads.
		for _, lock := range []postgres.Lock{postgres.NoLock, postgres.LockForUpdate} {
			if parent, err = getLinks(ctx, tx, scope, *input.ParentID, lock); err != nil {
				return err
			}
			if err := join("parentId", parent.ConversationID); err != nil {
				return err
			}
		}
		if err := cmp.Or(s.requireRoomBelow(ctx, tx, parent), session.InheritJob(parent)); err != nil {
			return err
		}
	}
	if conversation != nil {
		session.ConversationID, session.DataSourceID = &conversation.ID, &conversation.DataSourceID
	}
	return requireClosed(ctx, tx, scope, input.ContinuesID)
}

func (s *Store) requireRoomBelow(ctx context.Context, tx *events.Tx, parent *models.ThinkingSession) error {
	var depth int
	if parent.ParentID != nil {
		if err := tx.NewRaw("SELECT session_depth(?)", parent.ID).Scan(ctx, &depth); err != nil {
			return err
		}
	}
	if limit := s.limits.SessionDepth; depth >= limit {
		return models.LimitExceeded(limit, "sub-agents can be nested only %d levels deep", limit).With("field", "parentId")
	}
	return nil
}

func requireClosed(ctx context.Context, tx *events.Tx, scope access.Scope, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	session, err := getLinks(ctx, tx, scope, *id, postgres.NoLock)
	if err == nil && session.Status == models.SessionActive {
		return models.Errorf(models.CodeInvalidState, "the session %s is still active; close it before another continues it", id).With("field", "continuesId")
	}
	return err
}

// InsertAttachedSession stores a new session whose VersionID names a version in the conversation.
// The transaction must hold the conversation's lock.
func InsertAttachedSession(ctx context.Context, tx *events.Tx, session *models.ThinkingSession, conversation *models.Conversation) error {
	session.ConversationID, session.DataSourceID = &conversation.ID, &conversation.DataSourceID
	return insertSession(ctx, tx, session)
}

func insertSession(ctx context.Context, tx *events.Tx, session *models.ThinkingSession) error {
	tx.Record(session.Event(models.EventSessionCreated))
	_, err := tx.NewInsert().Model(session).Returning("created_at, last_activity_at").Exec(ctx)
	return err
}
