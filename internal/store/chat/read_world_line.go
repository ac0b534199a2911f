package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func (s *Store) worldLineOf(scope access.Scope, conversation any) *bun.SelectQuery {
	return nodesOf(s.db.Reads, scope, conversation).Where("on_world_line")
}

// WorldLines lists the ids on each conversation's active path.
func (s *Store) WorldLines(ctx context.Context, scope access.Scope, conversations []uuid.UUID) (_ map[uuid.UUID][]uuid.UUID, err error) {
	defer failure.Wrap(&err, "load worldLines")
	return groupedIDs(ctx, postgres.ForEach(s.db.Reads, conversations, func(conversation any) *bun.SelectQuery {
		return s.worldLineOf(scope, conversation).ColumnExpr("conversation_id AS owner, id").Order("depth")
	}))
}

// WorldLineEnds loads the last node of each conversation's worldLine.
func (s *Store) WorldLineEnds(ctx context.Context, scope access.Scope, conversations []uuid.UUID) (_ map[uuid.UUID]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "load the ends of worldLines")
	return postgres.Indexed(ctx, s.read(s.nodes(scope).
		Where("id = ANY (ARRAY(SELECT leaf_id FROM conversations WHERE id = ANY (?)))", postgres.IDs(conversations))), conversationID)
}

// PathTo lists the ids from a root down to the node. The list is empty if the node has been deleted.
func (s *Store) PathTo(ctx context.Context, scope access.Scope, node uuid.UUID) (_ []uuid.UUID, err error) {
	defer failure.Wrap(&err, "load a path")
	return pathIDs(ctx, s.db.Reads, scope, node)
}

// MessagesAt loads the node at that index of each conversation's worldLine.
func (s *Store) MessagesAt(ctx context.Context, scope access.Scope, conversations []uuid.UUID, index int) (_ map[uuid.UUID]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "load messages by index")
	check := s.limits.Check()
	if check.AtLeast("index", &index, 0); check.Err() != nil {
		return nil, check.Err()
	}
	return postgres.Indexed(ctx, s.read(s.nodesIn(scope, conversations).Where("on_world_line AND depth = ?", postgres.Number(index))), conversationID)
}

// ContextNodes lists the messages of each conversation's context window. Those are the latest `size` messages
// after the worldLine's last separator that are not hidden, and all pinned messages on the worldLine.
func (s *Store) ContextNodes(ctx context.Context, scope access.Scope, conversations []uuid.UUID, size int) (_ map[uuid.UUID][]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "load context windows")
	check := s.limits.Check()
	if check.PageSize("size", &size); check.Err() != nil {
		return nil, check.Err()
	}
	return postgres.Grouped(ctx, postgres.ForEach(s.db.Reads, conversations, func(conversation any) *bun.SelectQuery {
		return contextOf(s.db.Reads, scope, size, func() *bun.SelectQuery { return s.worldLineOf(scope, conversation) })
	}), conversationID)
}

// contextOf selects the context window among the nodes of a path.
func contextOf(db bun.IDB, scope access.Scope, size int, path func() *bun.SelectQuery) *bun.SelectQuery {
	latest := unhiddenSinceSeparator(path).Column("id")
	pinned := path().Column("id").Where("pinned")
	return postgres.Select[models.ChatNode](db, scope).Where("id = ANY (ARRAY(? LIMIT ?) || ARRAY(?))", latest, size, pinned).Order("depth")
}

// unhiddenSinceSeparator selects the nodes after a path's last separator that are not hidden, newest first.
func unhiddenSinceSeparator(path func() *bun.SelectQuery) *bun.SelectQuery {
	separator := path().ColumnExpr("max(depth)").Where("kind = 'SEPARATOR'")
	return path().Where("NOT hidden AND depth > coalesce((?), -1)", separator).Order("depth DESC")
}
