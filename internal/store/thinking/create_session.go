package thinking

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// CreateSession starts a session, on its own or behind a message version.
func (s *Store) CreateSession(ctx context.Context, user uuid.UUID, input models.CreateSessionInput) (*models.ThinkingSession, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.ThinkingSession]{
		User: user, Name: "createSession", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.ThinkingSession, error) {
			session, err := input.NewSession(user, s.Limits)
			if err != nil {
				return nil, err
			}
			if err := s.Storage.Admit(ctx, user); err != nil {
				return nil, err
			}
			session.RequestHash = hash
			return session, s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
				return InsertSession(ctx, tx, session)
			})
		},
		Recall: func(made postgres.Identity) (*models.ThinkingSession, error) { return s.Session(ctx, user, made.ID) },
	})
}

// InsertSession stores a new session as part of a larger change.
func InsertSession(ctx context.Context, tx *events.Tx, session *models.ThinkingSession) error {
	if session.VersionID != nil {
		if err := placeBehindVersion(ctx, tx, session); err != nil {
			return err
		}
	}
	tx.Record(session.Event(models.EventSessionCreated))
	_, err := tx.NewInsert().Model(session).Returning("created_at, last_activity_at").Exec(ctx)
	return err
}

// placeBehindVersion locks the version's conversation, so that a deletion under
// way either sees the new session or has removed the version first.
func placeBehindVersion(ctx context.Context, tx *events.Tx, session *models.ThinkingSession) error {
	version := func() *bun.SelectQuery {
		return postgres.Owned[models.MessageVersion](tx, session.UserID).Column("conversation_id").Where("id = ?", session.VersionID)
	}
	conversation, err := postgres.First[models.Conversation](ctx, postgres.Owned[models.Conversation](tx, session.UserID).
		Column("id", "data_source_id").Where("id = (?)", version()).For(string(postgres.ToChange)))
	if err != nil {
		return err
	}
	stillThere, err := version().Exists(ctx)
	if err != nil {
		return err
	}
	if conversation == nil || !stillThere {
		return postgres.Missing(ctx, tx, session.UserID, models.KindVersion, *session.VersionID)
	}
	session.ConversationID, session.DataSourceID = &conversation.ID, &conversation.DataSourceID
	return nil
}
