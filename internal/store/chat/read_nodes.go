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

func conversationID(node *models.ChatNode) uuid.UUID { return node.ConversationID }

// read runs a query as a prepared statement, which loads only the columns that the response needs.
func (s *Store) read(query bun.Query) postgres.Scanner { return postgres.Selected(s.db.Reads, query) }

func (s *Store) nodes(scope access.Scope) *bun.SelectQuery {
	return postgres.Select[models.ChatNode](s.db.Reads, scope)
}

func (s *Store) nodesIn(scope access.Scope, conversations []uuid.UUID) *bun.SelectQuery {
	return s.nodes(scope).Where("conversation_id = ANY (?)", postgres.IDs(conversations))
}

// Node loads one node.
func (s *Store) Node(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "load a node")
	return postgres.Get[models.ChatNode](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// NodesByID loads the nodes with those ids, leaving out any that do not exist.
func (s *Store) NodesByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "load nodes")
	return postgres.ByID[models.ChatNode](ctx, s.db.Reads, scope, ids)
}

// NodesByExternalID loads each conversation's node with that external id.
func (s *Store) NodesByExternalID(ctx context.Context, scope access.Scope, conversations []uuid.UUID, externalID models.Text) (_ map[uuid.UUID]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "load nodes by their external id")
	return postgres.Indexed(ctx, s.read(s.nodesIn(scope, conversations).Where("external_id = ?", externalID)), conversationID)
}

// Children lists the children of each node in order.
func (s *Store) Children(ctx context.Context, scope access.Scope, parents []uuid.UUID) (_ map[uuid.UUID][]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "list child nodes")
	return postgres.Grouped(ctx, s.read(s.nodes(scope).Where("parent_id = ANY (?)", postgres.IDs(parents)).Order("position")),
		func(node *models.ChatNode) uuid.UUID { return *node.ParentID })
}

// rootsSQL can use only the index chat_nodes_roots.
const rootsSQL = "CASE WHEN parent_id IS NULL THEN conversation_id END = ANY (?0)"

// Roots lists each conversation's roots in order.
func (s *Store) Roots(ctx context.Context, scope access.Scope, conversations []uuid.UUID) (_ map[uuid.UUID][]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "list root nodes")
	return postgres.Grouped(ctx, s.read(s.nodes(scope).Where(rootsSQL, postgres.IDs(conversations)).Order("position")), conversationID)
}

// ChildIDs lists the ids of each node's children in order. A conversation's id among the parents stands for its roots.
func (s *Store) ChildIDs(ctx context.Context, scope access.Scope, parents []uuid.UUID) (_ map[uuid.UUID][]uuid.UUID, err error) {
	defer failure.Wrap(&err, "list the ids of sibling nodes")
	return groupedIDs(ctx, s.read(s.nodes(scope).ColumnExpr("coalesce(parent_id, conversation_id) AS owner, id").
		Where("parent_id = ANY (?0) OR "+rootsSQL, postgres.IDs(parents)).Order("position")))
}

// Bookmarked lists each conversation's bookmarked nodes, in the order in which they were marked.
func (s *Store) Bookmarked(ctx context.Context, scope access.Scope, conversations []uuid.UUID) (_ map[uuid.UUID][]*models.ChatNode, err error) {
	defer failure.Wrap(&err, "list bookmarks")
	return postgres.Grouped(ctx, s.read(s.nodesIn(scope, conversations).Where("bookmark_position IS NOT NULL").Order("bookmark_position")), conversationID)
}

// AllNodes returns a page of each conversation's nodes on all branches. Each node comes after its parent.
func (s *Store) AllNodes(ctx context.Context, scope access.Scope, conversations []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.ChatNodeConnection, error) {
	return s.inSequence(ctx, conversations, request, func(conversation any) *bun.SelectQuery {
		return nodesOf(s.db.Reads, scope, conversation)
	})
}

// Leaves returns a page of the nodes that end each conversation's branches, oldest first.
func (s *Store) Leaves(ctx context.Context, scope access.Scope, conversations []uuid.UUID, request models.PageRequest) (map[uuid.UUID]*models.ChatNodeConnection, error) {
	return s.inSequence(ctx, conversations, request, func(conversation any) *bun.SelectQuery {
		// Only the worldLine's last node can be a leaf, so the query skips the rest of the worldLine. The children of
		// any other node are off it too, so no node needs a look-up of its own.
		return s.nodes(scope).Where(`id = ANY (ARRAY(
			SELECT leaf_id FROM conversations WHERE id = ?0
			UNION ALL (
				SELECT id FROM chat_nodes WHERE conversation_id = ?0 AND NOT on_world_line
				EXCEPT SELECT parent_id FROM chat_nodes WHERE conversation_id = ?0 AND NOT on_world_line)))`, conversation)
	})
}

func (s *Store) inSequence(ctx context.Context, conversations []uuid.UUID, request models.PageRequest, items postgres.ItemsOf) (_ map[uuid.UUID]*models.ChatNodeConnection, err error) {
	defer failure.Wrap(&err, "list nodes")
	return postgres.List[models.ChatNode]{
		Order: models.ByNodeSequence, Items: items, ParentOf: conversationID, CursorOf: (*models.ChatNode).SequenceCursor,
		Sorted: func(nodes *bun.SelectQuery, after *models.PageKey) *bun.SelectQuery {
			return nodes.Where("sequence > ?", postgres.Number(models.Deref(after).Rank)).Order("sequence")
		},
	}.Pages(ctx, s.db.Reads, s.limits, conversations, request)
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
