package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func (s *Store) worldLineOf(user uuid.UUID, conversation any) *bun.SelectQuery {
	return nodesOf(s.DB.Reads, user, conversation).Where("on_world_line")
}

// WorldLines lists the ids on each conversation's active path.
func (s *Store) WorldLines(ctx context.Context, user uuid.UUID, conversations []uuid.UUID) (map[uuid.UUID][]uuid.UUID, error) {
	return groupedIDs(ctx, postgres.ForEach(s.DB.Reads, conversations, func(conversation any) *bun.SelectQuery {
		return s.worldLineOf(user, conversation).ColumnExpr("conversation_id AS owner, id").Order("depth")
	}))
}

// WorldLineEnds loads the last node of each conversation's worldLine.
func (s *Store) WorldLineEnds(ctx context.Context, user uuid.UUID, conversations []uuid.UUID) (map[uuid.UUID]*models.ChatNode, error) {
	return postgres.Indexed(ctx, postgres.Owned[models.ChatNode](s.DB.Reads, user).
		Where("id = ANY (ARRAY(SELECT leaf_id FROM conversations WHERE id = ANY (?)))", postgres.IDs(conversations)), conversationID)
}

// PathTo lists the ids from a root to the node; none where it is gone.
func (s *Store) PathTo(ctx context.Context, user, node uuid.UUID) ([]uuid.UUID, error) {
	return pathTo(ctx, s.DB.Reads, user, node)
}

// MessagesAt loads the node at that index of each conversation's worldLine.
func (s *Store) MessagesAt(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, index int) (map[uuid.UUID]*models.ChatNode, error) {
	check := s.Limits.Check()
	if check.AtLeast("index", &index, 0); check.Err() != nil {
		return nil, check.Err()
	}
	return postgres.Indexed(ctx, s.nodesIn(user, conversations).Where("on_world_line AND depth = ?", index), conversationID)
}

// ContextNodes lists, for each conversation, the latest `size` messages since
// its worldLine's last separator that are not hidden, and the pinned ones wherever they are on it.
func (s *Store) ContextNodes(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, size int) (map[uuid.UUID][]*models.ChatNode, error) {
	check := s.Limits.Check()
	if check.PageSize("size", &size); check.Err() != nil {
		return nil, check.Err()
	}
	return postgres.Grouped(ctx, postgres.ForEach(s.DB.Reads, conversations, func(conversation any) *bun.SelectQuery {
		return contextOf(s.DB.Reads, user, size, func() *bun.SelectQuery { return s.worldLineOf(user, conversation) })
	}), conversationID)
}

// contextOf selects the context window among the nodes of a path.
func contextOf(db bun.IDB, user uuid.UUID, size int, path func() *bun.SelectQuery) *bun.SelectQuery {
	separator := path().ColumnExpr("max(depth)").Where("kind = ?", models.NodeSeparator)
	latest := path().Column("id").Where("NOT hidden AND depth > coalesce((?), -1)", separator).Order("depth DESC")
	pinned := path().Column("id").Where("pinned")
	return postgres.Owned[models.ChatNode](db, user).Where("id = ANY (ARRAY(? LIMIT ?) || ARRAY(?))", latest, size, pinned).Order("depth")
}
