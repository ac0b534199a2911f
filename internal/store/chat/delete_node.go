package chat

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// OFFSET 0 keeps the planner to one index probe a node.
const descendantsSQL = `
	WITH RECURSIVE below AS (
		SELECT id, sequence FROM chat_nodes WHERE parent_id = ?
		UNION ALL
		SELECT child.* FROM below, LATERAL (SELECT id, sequence FROM chat_nodes WHERE parent_id = below.id OFFSET 0) AS child
	)
	SELECT id FROM below ORDER BY sequence`

// DeleteNode removes a node with its versions, its bookmark and the sessions
// behind it. Its children take its place, or go too where subtree is set.
func (s *Store) DeleteNode(ctx context.Context, user, id uuid.UUID, subtree bool) (*models.DeleteNodePayload, error) {
	var deleted []uuid.UUID
	conversation, _, err := changeAt(ctx, s, user, id, func(ctx context.Context, t *tree, node *models.ChatNode) (err error) {
		deleted, err = t.deleteNode(ctx, node, subtree)
		return err
	})
	if err != nil {
		return &models.DeleteNodePayload{}, postgres.IgnoreGone(err)
	}
	return &models.DeleteNodePayload{Conversation: conversation, DeletedNodeIDs: deleted}, nil
}

func (t *tree) deleteNode(ctx context.Context, node *models.ChatNode, subtree bool) ([]uuid.UUID, error) {
	below, err := postgres.All[uuid.UUID](ctx, t.tx.NewRaw(descendantsSQL, node.ID))
	if err != nil {
		return nil, err
	}
	doomed := []uuid.UUID{node.ID}
	lifting := !subtree && len(below) > 0
	if lifting {
		err = t.liftChildren(ctx, node, below)
	} else {
		doomed = append(doomed, below...)
	}
	if err != nil {
		return nil, err
	}
	if err := t.removeNodes(ctx, doomed); err != nil {
		return nil, err
	}
	if node.OnWorldLine {
		previous := t.LeafID
		if lifting {
			t.PathLength--
		} else if err := t.regrowWorldLine(ctx, node); err != nil {
			return nil, err
		}
		t.announceSwitch(previous)
	}
	return doomed, t.refreshExcerpt(ctx)
}

// liftChildren puts the node's children in its place among its siblings, and moves all below it up.
func (t *tree) liftChildren(ctx context.Context, node *models.ChatNode, below []uuid.UUID) error {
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

func (t *tree) removeNodes(ctx context.Context, ids []uuid.UUID) error {
	versions := postgres.Owned[models.MessageVersion](t.tx, t.UserID).Column("id").Where("node_id = ANY (?)", postgres.IDs(ids))
	if err := thinking.DeleteBehindVersions(ctx, t.tx, t.UserID, t.ID, versions); err != nil {
		return err
	}
	bookmarked, err := postgres.All[bool](ctx, t.tx.NewRaw(
		"DELETE FROM chat_nodes WHERE id = ANY (?) RETURNING bookmarked_at IS NOT NULL", postgres.IDs(ids)))
	if err != nil {
		return err
	}
	t.updated = t.updated || slices.Contains(bookmarked, true)
	t.NodeCount -= len(ids)
	t.record(models.EventNodesDeleted, t.ID, models.EventDetails{NodeIDs: ids})
	return nil
}

// regrowWorldLine continues a worldLine that was cut off at the deleted node, by what was active last beside it.
func (t *tree) regrowWorldLine(ctx context.Context, deleted *models.ChatNode) error {
	tail, err := descend(ctx, t.tx, t.Conversation, deleted.ParentID)
	if err != nil {
		return err
	}
	t.LeafID = deleted.ParentID
	return t.moveWorldLine(ctx, route{shared: deleted.Depth, tail: tail})
}
