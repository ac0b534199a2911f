package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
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

// EnsureConversation returns the conversation with the input's externalId, and creates it if there is none.
func (s *Store) EnsureConversation(ctx context.Context, scope access.Scope, input models.CreateConversationInput) (*models.Conversation, error) {
	if input.ExternalID == nil {
		return nil, models.BadInput("externalId", "ensureConversation needs an externalId")
	}
	existing, err := s.ConversationByExternalID(ctx, scope, *input.ExternalID)
	if existing == nil && err == nil {
		created, createErr := s.CreateConversation(ctx, scope, input)
		if models.CodeOf(createErr) != models.CodeIDReused {
			return created, createErr
		}
		// Another request may have just created it.
		if existing, err = s.ConversationByExternalID(ctx, scope, *input.ExternalID); existing == nil && err == nil {
			err = createErr
		}
	}
	if err != nil {
		return nil, err
	}
	return existing, s.db.AwaitReplication(ctx, s.db.Writes)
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

// UpdateConversation changes a conversation's own fields or its data source. That does not count as activity, so
// the conversation keeps its place in lists.
func (s *Store) UpdateConversation(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateConversationInput) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "update a conversation")
	var source *models.DataSource
	change := func(ctx context.Context, t *lockedTree) error {
		if err := input.Apply(t.Conversation, s.limits); err != nil {
			return err
		}
		if input.Title.IsSet() && input.Title.Value() == nil {
			if err := t.titleFromFirstMessage(ctx); err != nil {
				return err
			}
		}
		t.updated = true
		if source != nil && source.ID != t.DataSourceID {
			t.movedFrom, t.DataSourceID = new(t.DataSourceID), source.ID
			if err := thinking.FollowMove(ctx, t.tx, scope, t.Conversation); err != nil {
				return err
			}
		}
		return updateColumns(ctx, t.tx, t.Conversation, "data_source_id", "system_prompt", "tags", "pinned", "archived", "metadata")
	}
	var conversation *models.Conversation
	err = fair.InTurn(ctx, id, func() (err error) {
		conversation, err = s.changeLocked(ctx, scope, change, func(ctx context.Context, tx *events.Tx) (_ *models.Conversation, err error) {
			if input.DataSourceID.IsSet() {
				if source, err = lockDataSource(ctx, tx, scope, input.DataSourceID.Value()); err != nil {
					return nil, err
				}
			}
			return postgres.Get[models.Conversation](ctx, tx, scope, id, postgres.LockForUpdate)
		})
		return err
	})
	return conversation, err
}

// DeleteConversation deletes a conversation, its messages and its sessions.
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

// DeleteConversations is DeleteConversation for a batch, of which either all or none are deleted.
func (s *Store) DeleteConversations(ctx context.Context, scope access.Scope, ids []uuid.UUID) (err error) {
	defer failure.Wrap(&err, "delete a batch of conversations")
	check := s.limits.Check()
	if check.Batch("ids", len(ids)); check.Err() != nil || len(ids) == 0 {
		return check.Err()
	}
	deleted := 0
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if err := postgres.RefuseForeign(ctx, tx, scope, models.KindConversation, "ids", ids); err != nil {
			return err
		}
		deleted, err = deleteConversations(ctx, tx, scope, postgres.Lookup[models.Conversation](tx, scope).Where("id = ANY (?)", postgres.IDs(ids)))
		return err
	})
	if err == nil && deleted == 0 {
		// This may be a repeat, which acknowledges the first call's deletion.
		return s.db.AwaitReplication(ctx, s.db.Writes)
	}
	return err
}

func deleteConversations(ctx context.Context, tx *events.Tx, scope access.Scope, toDelete *bun.SelectQuery) (int, error) {
	conversations, err := postgres.All[*models.Conversation](ctx,
		toDelete.Column("id", "user_id", "data_source_id").Order("id").For(string(postgres.LockForDelete)))
	if err != nil || len(conversations) == 0 {
		return 0, err
	}
	if err := postgres.PlanByIndex(ctx, tx); err != nil {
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
