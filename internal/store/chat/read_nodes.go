package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

func conversationID(node *models.ChatNode) uuid.UUID { return node.ConversationID }

func (s *Store) nodesIn(user uuid.UUID, conversations []uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.ChatNode](s.DB.Reads, user).Where("conversation_id = ANY (?)", postgres.IDs(conversations))
}

// Node loads one node.
func (s *Store) Node(ctx context.Context, user, id uuid.UUID) (*models.ChatNode, error) {
	return postgres.Get[models.ChatNode](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// NodesByID loads those of the nodes that exist.
func (s *Store) NodesByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.ChatNode, error) {
	return postgres.ByID[models.ChatNode](ctx, s.DB.Reads, user, ids)
}

// NodesByExternalID loads each conversation's node with that external id.
func (s *Store) NodesByExternalID(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, externalID models.Text) (map[uuid.UUID]*models.ChatNode, error) {
	return postgres.Indexed(ctx, s.nodesIn(user, conversations).Where("external_id = ?", externalID), conversationID)
}

// Children lists in order the children of each node, or the roots of each conversation.
func (s *Store) Children(ctx context.Context, user uuid.UUID, parents []uuid.UUID) (map[uuid.UUID][]*models.ChatNode, error) {
	return postgres.Grouped(ctx, s.children(user, parents), (*models.ChatNode).SiblingGroup)
}

// ChildIDs is Children for the ids alone.
func (s *Store) ChildIDs(ctx context.Context, user uuid.UUID, parents []uuid.UUID) (map[uuid.UUID][]uuid.UUID, error) {
	return groupedIDs(ctx, s.children(user, parents).ColumnExpr("coalesce(parent_id, conversation_id) AS owner, id"))
}

func (s *Store) children(user uuid.UUID, parents []uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.ChatNode](s.DB.Reads, user).
		Where("parent_id = ANY (?0) OR parent_id IS NULL AND conversation_id = ANY (?0)", postgres.IDs(parents)).Order("position")
}

// Bookmarked lists each conversation's bookmarked nodes, in the order in which they were marked.
func (s *Store) Bookmarked(ctx context.Context, user uuid.UUID, conversations []uuid.UUID) (map[uuid.UUID][]*models.ChatNode, error) {
	return postgres.Grouped(ctx, s.nodesIn(user, conversations).Where("bookmark_position IS NOT NULL").Order("bookmark_position"), conversationID)
}

// AllNodes pages through every branch of each conversation, each node after its parent.
func (s *Store) AllNodes(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.ChatNodeConnection, error) {
	return s.inSequence(ctx, conversations, request, func(conversation any) *bun.SelectQuery {
		return nodesOf(s.DB.Reads, user, conversation)
	})
}

// Leaves pages through the ends of each conversation's branches, oldest first.
func (s *Store) Leaves(ctx context.Context, user uuid.UUID, conversations []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.ChatNodeConnection, error) {
	return s.inSequence(ctx, conversations, request, func(conversation any) *bun.SelectQuery {
		// Of the worldLine, however long, only the last node can be one.
		return postgres.Owned[models.ChatNode](s.DB.Reads, user).Where(`id = ANY (ARRAY(
			SELECT leaf_id FROM conversations WHERE id = ?0
			UNION ALL
			SELECT id FROM chat_nodes AS other WHERE conversation_id = ?0 AND NOT on_world_line
				AND NOT EXISTS (SELECT FROM chat_nodes WHERE parent_id = other.id OFFSET 0)))`, conversation)
	})
}

func (s *Store) inSequence(ctx context.Context, conversations []uuid.UUID, request models.PageRequest, items postgres.ItemsOf) (map[uuid.UUID]*models.ChatNodeConnection, error) {
	return postgres.List[models.ChatNode]{
		Order: models.ByNodeSequence, Items: items, ParentOf: conversationID, CursorOf: (*models.ChatNode).SequenceCursor,
		Sorted: func(nodes *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery {
			return nodes.Where("sequence > ?", models.Deref(after).Rank).Order("sequence")
		},
	}.Pages(ctx, s.DB.Reads, s.Limits, conversations, request)
}

// groupedIDs runs a query of the columns owner and id, and lists each owner's ids in their order.
func groupedIDs(ctx context.Context, query postgres.Scanner) (map[uuid.UUID][]uuid.UUID, error) {
	rows, err := postgres.All[models.ListedID](ctx, query)
	groups := map[uuid.UUID][]uuid.UUID{}
	for _, row := range rows {
		groups[row.Owner] = append(groups[row.Owner], row.ID)
	}
	return groups, err
}
