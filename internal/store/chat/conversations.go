package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// CreateConversation starts an empty conversation. An externalId that is in use is ID_REUSED.
func (s *Store) CreateConversation(ctx context.Context, scope access.Scope, input models.CreateConversationInput) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "create a conversation")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.Conversation]{
		Scope: scope, Name: "createConversation", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Conversation, error) {
			conversation, err := input.NewConversation(scope.Owner(), s.limits)
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			conversation.RequestHash = hash
			return conversation, s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
				source, err := lockDataSource(ctx, tx, scope, input.DataSourceID)
				if err != nil {
					return err
				}
				conversation.DataSourceID = source.ID
				return insertConversation(ctx, tx, conversation)
			})
		},
		LoadExisting: func(existing postgres.Object) (*models.Conversation, error) {
			return s.Conversation(ctx, scope, existing.ID)
		},
	})
}

// lockDataSource keeps the data source from being deleted. For a nil id it returns the default one, which cannot
// be deleted.
func lockDataSource(ctx context.Context, tx *events.Tx, scope access.Scope, id *uuid.UUID) (*models.DataSource, error) {
	if id == nil {
		return defaultDataSource(ctx, tx, scope)
	}
	return postgres.Get[models.DataSource](ctx, tx, scope, *id, postgres.LockForReference)
}

func insertConversation(ctx context.Context, tx *events.Tx, conversation *models.Conversation) error {
	tx.Record(conversation.Event(models.EventConversationCreated, conversation.ID))
	_, err := tx.NewInsert().Model(conversation).Returning("created_at, last_activity_at").Exec(ctx)
	if postgres.Violates(err, "conversations_external_id") {
		return errExternalIDTaken(conversation.ExternalID)
	}
	return err
}

// UpdateConversation changes a conversation's own fields. That does not count as activity, so the conversation
// keeps its place in lists.
func (s *Store) UpdateConversation(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateConversationInput) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "update a conversation")
	return s.changeTree(ctx, scope, id, func(ctx context.Context, t *lockedTree) error {
		if err := input.Apply(t.Conversation, s.limits); err != nil {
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

// DeleteConversation deletes a conversation, its messages and the sessions that are attached to them.
func (s *Store) DeleteConversation(ctx context.Context, scope access.Scope, id uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete a conversation")
	return postgres.IgnoreUnknownID(s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
		deleted, err := deleteConversations(ctx, tx, scope, postgres.Select[models.Conversation](tx, scope).Where("id = ?", id))
		if err == nil && deleted == 0 {
			return postgres.ExplainMissing(ctx, tx, scope, models.KindConversation, id)
		}
		return err
	}))
}

func deleteConversations(ctx context.Context, tx *events.Tx, scope access.Scope, toDelete *bun.SelectQuery) (int, error) {
	conversations, err := postgres.All[*models.Conversation](ctx,
		toDelete.Column("id", "user_id", "data_source_id").Order("id").For(string(postgres.LockForDelete)))
	if err != nil || len(conversations) == 0 {
		return 0, err
	}
	if err := planByIndex(ctx, tx); err != nil {
		return 0, err
	}
	ids := postgres.Keys(conversations)
	if err := thinking.DeleteInConversations(ctx, tx, scope, ids); err != nil {
		return 0, err
	}
	for _, conversation := range conversations {
		tx.Record(conversation.Event(models.EventConversationDeleted, conversation.ID))
	}
	_, err = tx.ExecContext(ctx, "DELETE FROM conversations WHERE id = ANY (?)", postgres.IDs(ids))
	return len(ids), err
}
