package chat

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// OFFSET 0 keeps the planner to one index look-up for each node.
const descendantsSQL = `
	WITH RECURSIVE below AS (
		SELECT id, sequence FROM chat_nodes WHERE parent_id = ?
		UNION ALL
		SELECT child.* FROM below, LATERAL (SELECT id, sequence FROM chat_nodes WHERE parent_id = below.id OFFSET 0) AS child
	)
	SELECT id FROM below ORDER BY sequence`

// DeleteNode deletes a node with its versions, its bookmark and its attached sessions. If subtree is set, all
// nodes below it are deleted too. Otherwise its children take its place.
func (s *Store) DeleteNode(ctx context.Context, scope access.Scope, id uuid.UUID, subtree bool) (_ *models.DeleteNodePayload, err error) {
	defer failure.Wrap(&err, "delete a node")
	var deleted []uuid.UUID
	conversation, _, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, node *models.ChatNode) (err error) {
		deleted, err = t.deleteNode(ctx, node, subtree)
		return err
	})
	if err != nil {
		return &models.DeleteNodePayload{}, postgres.IgnoreUnknownID(err)
	}
	return &models.DeleteNodePayload{Conversation: conversation, DeletedNodeIDs: deleted}, nil
}

func (t *lockedTree) deleteNode(ctx context.Context, node *models.ChatNode, subtree bool) ([]uuid.UUID, error) {
	if err := postgres.PlanByIndex(ctx, t.tx); err != nil {
		return nil, err
	}
	below, err := postgres.All[uuid.UUID](ctx, t.tx.NewRaw(descendantsSQL, node.ID))
	if err != nil {
		return nil, err
	}
	toDelete := []uuid.UUID{node.ID}
	keepsChildren := !subtree && len(below) > 0
	if keepsChildren {
		err = t.liftChildren(ctx, node, below)
	} else {
		toDelete = append(toDelete, below...)
	}
	if err != nil {
		return nil, err
	}
	if err := t.removeNodes(ctx, toDelete); err != nil {
		return nil, err
	}
	if node.OnWorldLine {
		previous := t.LeafID
		if keepsChildren {
			t.PathLength--
		} else if err := t.extendWorldLineAfterDeletion(ctx, node); err != nil {
			return nil, err
		}
		t.recordSwitch(previous)
	}
	// A deletion cannot give an untitled conversation a title.
	if t.TitleSource == models.TitleNone {
		return toDelete, nil
	}
	if len(toDelete) == 1 {
		return toDelete, t.refreshExcerptAfter(ctx, node)
	}
	return toDelete, t.refreshExcerpt(ctx)
}

// liftChildren puts the node's children in its place among its siblings, and moves all its descendants up one
// level.
func (t *lockedTree) liftChildren(ctx context.Context, node *models.ChatNode, below []uuid.UUID) error {
	siblings, err := postgres.All[uuid.UUID](ctx, childrenOf(t.nodes(), node.ParentID).Column("id").Order("position"))
	if err != nil {
		return err
	}
	children, err := postgres.All[uuid.UUID](ctx, childrenOf(t.nodes(), &node.ID).Column("id").Order("position"))
	if err != nil {
		return err
	}
	place := slices.Index(siblings, node.ID)
	_, err = t.tx.ExecContext(ctx, `
		UPDATE chat_nodes SET on_world_line = false WHERE id = ?0;
		UPDATE chat_nodes SET depth = depth - 1, parent_id = CASE parent_id WHEN ?0 THEN ?1 ELSE parent_id END WHERE id = ANY (?2);
		UPDATE chat_nodes SET position = sibling.place
		FROM unnest(?3) WITH ORDINALITY AS sibling (id, place) WHERE chat_nodes.id = sibling.id`,
		node.ID, node.ParentID, postgres.IDs(below), postgres.IDs(slices.Replace(siblings, place, place+1, children...)))
	return err
}

func (t *lockedTree) removeNodes(ctx context.Context, ids []uuid.UUID) error {
	versions := postgres.Select[models.MessageVersion](t.tx, t.scope).Column("id").Where("node_id = ANY (?)", postgres.IDs(ids))
	if err := thinking.DeleteAttachedToVersions(ctx, t.tx, t.scope, t.ID, versions); err != nil {
		return err
	}
	bookmarked, err := postgres.All[bool](ctx, t.tx.NewRaw(
		"DELETE FROM chat_nodes WHERE id = ANY (?) RETURNING bookmarked_at IS NOT NULL", postgres.IDs(ids)))
	if err != nil {
		return err
	}
	t.updated = t.updated || slices.Contains(bookmarked, true)
	t.NodeCount -= len(ids)
	t.recordDetailedEvent(models.EventNodesDeleted, t.ID, models.EventDetails{NodeIDs: ids})
	return nil
}

// extendWorldLineAfterDeletion repairs a worldLine that lost its end with the deleted node. The new end is the
// sibling branch that was active last.
func (t *lockedTree) extendWorldLineAfterDeletion(ctx context.Context, deleted *models.ChatNode) error {
	tail, err := lastActivePath(ctx, t.tx, t.scope, t.Conversation, deleted.ParentID)
	if err != nil {
		return err
	}
	t.LeafID = deleted.ParentID
	return t.moveWorldLine(ctx, treePath{shared: deleted.Depth, tail: tail})
}
