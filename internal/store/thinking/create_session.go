package thinking

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// CreateSession starts a session, either on its own or attached to a message version.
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
			return session, s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
				if session.VersionID == nil {
					return insertSession(ctx, tx, session)
				}
				// With the conversation locked, a deletion either sees the new session or has already removed the version.
				conversation, err := s.lockVersion(ctx, tx, scope, *session.VersionID)
				if err != nil {
					return err
				}
				return InsertAttachedSession(ctx, tx, session, conversation)
			})
		},
		LoadExisting: func(existing postgres.Object) (*models.ThinkingSession, error) {
			return s.Session(ctx, scope, existing.ID)
		},
	})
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
