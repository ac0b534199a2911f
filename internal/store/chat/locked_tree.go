package chat

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// lockedTree is a conversation whose lock the transaction holds. A statement that waited for a lock still sees
// other rows as they were before the wait, so the lock is taken in one statement and the tree is read in later
// ones.
type lockedTree struct {
	*models.Conversation
	tx    *events.Tx
	scope access.Scope
	store *Store
	// updated makes save record one ConversationUpdated event, however many changes called for it.
	updated bool
	// movedFrom is the data source that the conversation has left, for that event.
	movedFrom *uuid.UUID
}

// changeTree locks the conversation, lets change work on it, and saves it.
func (s *Store) changeTree(ctx context.Context, scope access.Scope, id uuid.UUID, change func(context.Context, *lockedTree) error) (*models.Conversation, error) {
	var conversation *models.Conversation
	err := fair.InTurn(ctx, id, func() (err error) {
		conversation, err = s.changeLocked(ctx, scope, change, func(ctx context.Context, tx *events.Tx) (*models.Conversation, error) {
			return postgres.Get[models.Conversation](ctx, tx, scope, id, postgres.LockForUpdate)
		})
		return err
	})
	return conversation, err
}

// changeTreeAt is changeTree for the conversation that holds a node or a version. It locks that object too.
func changeTreeAt[T any, R postgres.Row[T]](ctx context.Context, s *Store, scope access.Scope, id uuid.UUID, change func(context.Context, *lockedTree, *T) error) (*models.Conversation, *T, error) {
	var object *T
	var conversation *models.Conversation
	err := queueIfLocked(ctx, func(lock postgres.Lock) (err error) {
		conversation, err = s.changeLocked(ctx, scope,
			func(ctx context.Context, t *lockedTree) error { return change(ctx, t, object) },
			func(ctx context.Context, tx *events.Tx) (conversation *models.Conversation, err error) {
				conversation, object, err = lockWithConversation[T, R](ctx, tx, scope, id, lock)
				return conversation, err
			})
		return err
	})
	return conversation, object, err
}

// queueIfLocked runs a write that passes lock to lockWithConversation. If the conversation is locked, the write
// gives its connection back, waits for its turn, and runs again.
func queueIfLocked(ctx context.Context, write func(lock postgres.Lock) error) error {
	err := write(postgres.LockIfFree)
	locked, isLocked := errors.AsType[lockedError](err)
	if !isLocked {
		return err
	}
	return fair.InTurn(ctx, locked.conversation, func() error { return write(postgres.LockForUpdate) })
}

// lockedError says that another transaction holds the conversation's lock.
type lockedError struct{ conversation uuid.UUID }

func (lockedError) Error() string { return "the conversation is locked" }

func (s *Store) changeLocked(ctx context.Context, scope access.Scope, change func(context.Context, *lockedTree) error, lock func(context.Context, *events.Tx) (*models.Conversation, error)) (*models.Conversation, error) {

	var conversation *models.Conversation
	err := s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if conversation, err = lock(ctx, tx); err != nil {
			return err
		}
		before := *conversation
		t := &lockedTree{Conversation: conversation, tx: tx, scope: scope, store: s}
		if err := change(ctx, t); err != nil {
			return err
		}
		if err := t.reportNewExcerpt(ctx, &before); err != nil {
			return err
		}
		return t.save(ctx)
	})
	if err != nil {
		return nil, err
	}
	return conversation, nil
}

// LockConversation implements thinking.Locker for a conversation's own id.
func LockConversation(ctx context.Context, tx *events.Tx, scope access.Scope, id uuid.UUID) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "lock a conversation")
	return postgres.GetColumns[models.Conversation](ctx, tx, scope, id, postgres.LockForUpdate, "id", "data_source_id")
}

// LockVersion implements thinking.Locker for a version's id.
func LockVersion(ctx context.Context, tx *events.Tx, scope access.Scope, versionID uuid.UUID) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "lock a version's conversation")
	conversation, err := postgres.First[models.Conversation](ctx, postgres.Select[models.Conversation](tx, scope).Column("id", "data_source_id").
		Where("id = (?)", conversationOf[models.MessageVersion](tx, scope, versionID)).For(string(postgres.LockForUpdate)))
	if err != nil {
		return nil, err
	}
	// The version may have been deleted while the statement above waited for the lock.
	stillExists, err := conversationOf[models.MessageVersion](tx, scope, versionID).Exists(ctx)
	if err == nil && (conversation == nil || !stillExists) {
		err = postgres.ExplainMissing(ctx, tx, scope, models.KindVersion, versionID)
	}
	return conversation, err
}

func lockWithConversation[T any, R postgres.Row[T]](ctx context.Context, tx *events.Tx, scope access.Scope, id uuid.UUID, lock postgres.Lock) (*models.Conversation, *T, error) {
	conversation, err := postgres.First[models.Conversation](ctx, postgres.Select[models.Conversation](tx, scope).
		Where("id = (?)", conversationOf[T, R](tx, scope, id)).For(string(lock)))
	if err != nil {
		return nil, nil, err
	}
	if conversation == nil && lock == postgres.LockIfFree {
		if skipped, err := postgres.First[uuid.UUID](ctx, conversationOf[T, R](tx, scope, id)); err != nil {
			return nil, nil, err
		} else if skipped != nil {
			return nil, nil, lockedError{*skipped}
		}
	}
	if conversation == nil {
		return nil, nil, postgres.ExplainMissing(ctx, tx, scope, R(nil).ObjectKind(), id)
	}
	// The object needs its own lock, because adding a chunk locks only the version and not the conversation.
	object, err := postgres.Get[T, R](ctx, tx, scope, id, postgres.LockForUpdate)
	return conversation, object, err
}

func conversationOf[T any, R postgres.Row[T]](db bun.IDB, scope access.Scope, id uuid.UUID) *bun.SelectQuery {
	return postgres.Select[T, R](db, scope).Column("conversation_id").Where("id = ?", id)
}

// nextRevision returns what the conversation's revision will be once the change is saved.
func (t *lockedTree) nextRevision() int { return t.Revision + 1 }

func (t *lockedTree) recordDetailedEvent(kind models.EventKind, object uuid.UUID, details models.EventDetails) {
	event := t.Event(kind, object)
	event.Details = details
	t.tx.Record(event)
}

func (t *lockedTree) recordEvent(kind models.EventKind, object models.Node) {
	t.recordDetailedEvent(kind, object.Key(), models.EventDetails{})
}

// treeColumns are the conversation's counters and its title.
var treeColumns = []string{"revision", "title", "title_source", "leaf_id", "path_length", "node_count", "last_sequence", "last_activity_at"}

// save writes treeColumns, unless the change recorded no event.
func (t *lockedTree) save(ctx context.Context) error {
	if !t.updated && !t.tx.HasEvents() {
		return nil
	}
	t.endChange()
	return updateColumns(ctx, t.tx, t.Conversation, treeColumns...)
}

func (t *lockedTree) endChange() {
	if t.updated {
		t.recordDetailedEvent(models.EventConversationUpdated, t.ID, models.EventDetails{PreviousDataSourceID: t.movedFrom})
	}
	t.Revision, t.updated = t.nextRevision(), false
}

func (t *lockedTree) nodes() *bun.SelectQuery { return nodesOf(t.tx, t.scope, t.ID) }

func nodesOf(db bun.IDB, scope access.Scope, conversation any) *bun.SelectQuery {
	return postgres.Select[models.ChatNode](db, scope).Where("conversation_id = ?", conversation)
}

// childrenOf narrows the query to a node's children, or to the roots if parent is nil.
func childrenOf(nodes *bun.SelectQuery, parent *uuid.UUID) *bun.SelectQuery {
	if parent == nil {
		return nodes.Where("parent_id IS NULL")
	}
	return nodes.Where("parent_id = ?", parent)
}

// nodeIn loads the node that the argument `field` names. A node of another conversation is BAD_INPUT.
func nodeIn(ctx context.Context, db bun.IDB, scope access.Scope, conversation *models.Conversation, field string, id uuid.UUID) (*models.ChatNode, error) {
	node, err := postgres.Get[models.ChatNode](ctx, db, scope, id, postgres.NoLock)
	if err == nil && node.ConversationID != conversation.ID {
		return nil, models.BadInput(field, "the node %s belongs to another conversation", id)
	}
	return node, err
}

func updateColumns(ctx context.Context, db bun.IDB, row models.Stored, columns ...string) error {
	_, err := db.NewUpdate().Model(row).Column(columns...).WherePK().Where("user_id = ?", row.Owner()).Returning("NULL").Exec(ctx)
	return err
}
