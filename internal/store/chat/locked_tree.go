package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// tree is a conversation whose lock the transaction holds. A statement that
// waited for a lock still reads other rows as they were before, so the lock is
// taken in one statement and the tree is read in later ones.
type tree struct {
	*models.Conversation
	tx    *events.Tx
	store *Store
	// updated asks for one ConversationUpdated event, however many reasons there are.
	updated bool
}

// changeTree locks the conversation, lets change work on it, and saves it.
func (s *Store) changeTree(ctx context.Context, user, id uuid.UUID, change func(context.Context, *tree) error) (*models.Conversation, error) {
	return s.changeLocked(ctx, change, func(ctx context.Context, tx *events.Tx) (*models.Conversation, error) {
		return postgres.Get[models.Conversation](ctx, tx, user, id, postgres.ToChange)
	})
}

// changeAt is changeTree for the conversation of a node or a version, which it locks too.
func changeAt[T any, R postgres.Row[T]](ctx context.Context, s *Store, user, id uuid.UUID, change func(context.Context, *tree, *T) error) (*models.Conversation, *T, error) {
	var object *T
	conversation, err := s.changeLocked(ctx,
		func(ctx context.Context, t *tree) error { return change(ctx, t, object) },
		func(ctx context.Context, tx *events.Tx) (conversation *models.Conversation, err error) {
			conversation, object, err = lockAround[T, R](ctx, tx, user, id)
			return conversation, err
		})
	return conversation, object, err
}

func (s *Store) changeLocked(ctx context.Context, change func(context.Context, *tree) error, lock func(context.Context, *events.Tx) (*models.Conversation, error)) (*models.Conversation, error) {
	var before models.Conversation
	var conversation *models.Conversation
	err := s.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
		if conversation, err = lock(ctx, tx); err != nil {
			return err
		}
		before = *conversation
		t := &tree{Conversation: conversation, tx: tx, store: s}
		if err := change(ctx, t); err != nil {
			return err
		}
		return t.save(ctx)
	})
	if err != nil {
		return nil, err
	}
	retitled := conversation.TitleSource != before.TitleSource || conversation.Title != before.Title
	if retitled && conversation.TitleSource == models.TitleExcerpt && s.Excerpted != nil {
		s.Excerpted(conversation)
	}
	return conversation, nil
}

func lockAround[T any, R postgres.Row[T]](ctx context.Context, tx *events.Tx, user, id uuid.UUID) (*models.Conversation, *T, error) {
	conversation, err := postgres.First[models.Conversation](ctx, postgres.Owned[models.Conversation](tx, user).
		Where("id = (?)", conversationOf[T, R](tx, user, id)).For(string(postgres.ToChange)))
	if err != nil {
		return nil, nil, err
	}
	if conversation == nil {
		return nil, nil, postgres.Missing(ctx, tx, user, R(nil).ObjectKind(), id)
	}
	// A chunk is added under its version's lock alone.
	object, err := postgres.Get[T, R](ctx, tx, user, id, postgres.ToChange)
	return conversation, object, err
}

func conversationOf[T any, R postgres.Row[T]](db bun.IDB, user, id uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[T, R](db, user).Column("conversation_id").Where("id = ?", id)
}

// nextRevision is what the conversation's revision will be once the change is saved.
func (t *tree) nextRevision() int { return t.Revision + 1 }

func (t *tree) record(kind models.EventKind, object uuid.UUID, details models.EventDetails) {
	event := t.Event(kind, object)
	event.Details = details
	t.tx.Record(event)
}

func (t *tree) announce(kind models.EventKind, object models.Node) {
	t.record(kind, object.Key(), models.EventDetails{})
}

// save writes the conversation's counters and title, unless nothing happened.
func (t *tree) save(ctx context.Context) error {
	if t.updated {
		t.announce(models.EventConversationUpdated, t.Conversation)
	}
	if !t.tx.Recorded() {
		return nil
	}
	t.Revision = t.nextRevision()
	return updateColumns(ctx, t.tx, t.Conversation,
		"revision", "title", "title_source", "leaf_id", "path_length", "node_count", "last_sequence", "last_activity_at")
}

func (t *tree) nodes() *bun.SelectQuery { return nodesOf(t.tx, t.UserID, t.ID) }

func nodesOf(db bun.IDB, user uuid.UUID, conversation any) *bun.SelectQuery {
	return postgres.Owned[models.ChatNode](db, user).Where("conversation_id = ?", conversation)
}

// childrenOf selects a node's children, or for nil the roots.
func childrenOf(nodes *bun.SelectQuery, parent *uuid.UUID) *bun.SelectQuery {
	if parent == nil {
		return nodes.Where("parent_id IS NULL")
	}
	return nodes.Where("parent_id = ?", parent)
}

// nodeIn loads a node that an argument names. One of another conversation is BAD_INPUT.
func nodeIn(ctx context.Context, db bun.IDB, conversation *models.Conversation, field string, id uuid.UUID) (*models.ChatNode, error) {
	node, err := postgres.Get[models.ChatNode](ctx, db, conversation.UserID, id, postgres.NoLock)
	if err == nil && node.ConversationID != conversation.ID {
		return nil, models.BadInput(field, "the node %s belongs to another conversation", id)
	}
	return node, err
}

func updateColumns(ctx context.Context, db bun.IDB, row models.Stored, columns ...string) error {
	_, err := db.NewUpdate().Model(row).Column(columns...).WherePK().Where("user_id = ?", row.Owner()).Returning("NULL").Exec(ctx)
	return err
}
