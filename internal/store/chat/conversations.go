package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// CreateConversation starts an empty conversation. An externalId that is in use is ID_REUSED.
func (s *Store) CreateConversation(ctx context.Context, user uuid.UUID, input models.CreateConversationInput) (*models.Conversation, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.Conversation]{
		User: user, Name: "createConversation", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Conversation, error) {
			conversation, err := input.NewConversation(user, s.Limits)
			if err := s.admit(ctx, user, err); err != nil {
				return nil, err
			}
			conversation.RequestHash = hash
			return conversation, s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
				source, err := holdDataSource(ctx, tx, user, input.DataSourceID)
				if err != nil {
					return err
				}
				conversation.DataSourceID = source.ID
				return insertConversation(ctx, tx, conversation)
			})
		},
		Recall: func(made postgres.Identity) (*models.Conversation, error) { return s.Conversation(ctx, user, made.ID) },
	})
}

// holdDataSource keeps the data source, or for nil the default one, from being deleted.
func holdDataSource(ctx context.Context, tx *events.Tx, user uuid.UUID, id *uuid.UUID) (*models.DataSource, error) {
	if id == nil {
		return defaultDataSource(ctx, tx, user)
	}
	return postgres.Get[models.DataSource](ctx, tx, user, *id, postgres.ToRefer)
}

func insertConversation(ctx context.Context, tx *events.Tx, conversation *models.Conversation) error {
	tx.Record(conversation.Event(models.EventConversationCreated, conversation.ID))
	_, err := tx.NewInsert().Model(conversation).Returning("created_at, last_activity_at").Exec(ctx)
	if postgres.Violates(err, "conversations_external_id") {
		return errExternalIDTaken(conversation.ExternalID)
	}
	return err
}

// UpdateConversation changes a conversation's own fields. It keeps its place in the list.
func (s *Store) UpdateConversation(ctx context.Context, user, id uuid.UUID, input models.UpdateConversationInput) (*models.Conversation, error) {
	return s.changeTree(ctx, user, id, func(ctx context.Context, t *tree) error {
		if err := input.Apply(t.Conversation, s.Limits); err != nil {
			return err
		}
		if input.Title.IsSet() && input.Title.Value() == nil {
			if err := t.titleFromFirstMessage(ctx); err != nil {
				return err
			}
		}
		t.updated = true
		return updateColumns(ctx, t.tx, t.Conversation, "system_prompt", "tags", "pinned", "archived", "metadata")
	})
}

// DeleteConversation removes a conversation, its messages and the sessions behind them.
func (s *Store) DeleteConversation(ctx context.Context, user, id uuid.UUID) error {
	return postgres.IgnoreGone(s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) error {
		deleted, err := deleteConversations(ctx, tx, user, postgres.Owned[models.Conversation](tx, user).Where("id = ?", id))
		if err == nil && deleted == 0 {
			return postgres.Missing(ctx, tx, user, models.KindConversation, id)
		}
		return err
	}))
}

func deleteConversations(ctx context.Context, tx *events.Tx, user uuid.UUID, doomed *bun.SelectQuery) (int, error) {
	conversations, err := postgres.All[*models.Conversation](ctx,
		doomed.Column("id", "user_id", "data_source_id").Order("id").For(string(postgres.ToDelete)))
	if err != nil || len(conversations) == 0 {
		return 0, err
	}
	ids := postgres.Keys(conversations)
	if err := thinking.DeleteInConversations(ctx, tx, user, ids); err != nil {
		return 0, err
	}
	for _, conversation := range conversations {
		tx.Record(conversation.Event(models.EventConversationDeleted, conversation.ID))
	}
	_, err = tx.ExecContext(ctx, "DELETE FROM conversations WHERE id = ANY (?)", postgres.IDs(ids))
	return len(ids), err
}
