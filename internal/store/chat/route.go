package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// route is a path from a root, given by how it differs from the worldLine, so
// that finding or taking it costs in proportion to that difference.
type route struct {
	// shared counts the nodes that it has in common with the worldLine.
	shared int
	// tail lists its other nodes, from depth `shared` on.
	tail []uuid.UUID
}

func (r route) length() int { return r.shared + len(r.tail) }

// The LIMIT in each lateral step keeps the planner to one index probe a node.
const (
	climbSQL = `
		WITH RECURSIVE climb AS (
			SELECT id, parent_id, depth, conversation_id, on_world_line FROM chat_nodes WHERE id = ?0 AND user_id = ?1
			UNION ALL
			SELECT parent.* FROM climb, LATERAL (
				SELECT id, parent_id, depth, conversation_id, on_world_line FROM chat_nodes WHERE id = climb.parent_id LIMIT 1
			) AS parent WHERE NOT climb.on_world_line
		)`

	offPathAncestorsSQL = climbSQL + `SELECT id FROM climb WHERE NOT on_world_line ORDER BY depth`

	pathToSQL = climbSQL + `
		SELECT ?0::uuid AS owner, id FROM (
			SELECT id, depth FROM climb
			UNION ALL
			SELECT above.id, above.depth FROM climb, LATERAL (
				SELECT id, depth FROM chat_nodes
				WHERE conversation_id = climb.conversation_id AND on_world_line AND depth < climb.depth OFFSET 0
			) AS above WHERE climb.on_world_line
		) AS path ORDER BY depth`

	lastActiveFirst = "left_at_revision DESC, position DESC"

	descendSQL = `
		WITH RECURSIVE descent AS (
			(?)
			UNION ALL
			SELECT child.* FROM descent, LATERAL (
				SELECT id, depth FROM chat_nodes WHERE parent_id = descent.id ORDER BY ` + lastActiveFirst + ` LIMIT 1
			) AS child
		)
		SELECT id FROM descent ORDER BY depth`
)

// routeTo is the route that ends at the node.
func routeTo(ctx context.Context, db bun.IDB, node *models.ChatNode) (route, error) {
	if node.OnWorldLine {
		return route{shared: node.Depth + 1}, nil
	}
	tail, err := postgres.All[uuid.UUID](ctx, db.NewRaw(offPathAncestorsSQL, node.ID, node.UserID))
	return route{shared: node.Depth + 1 - len(tail), tail: tail}, err
}

// routeThrough is the route to the node and on to a leaf, by the children that were active last.
func routeThrough(ctx context.Context, db bun.IDB, conversation *models.Conversation, node *models.ChatNode) (route, error) {
	if node.OnWorldLine {
		return route{shared: conversation.PathLength}, nil
	}
	path, err := routeTo(ctx, db, node)
	if err != nil {
		return path, err
	}
	below, err := descend(ctx, db, conversation, &node.ID)
	path.tail = append(path.tail, below...)
	return path, err
}

// descend follows the last active children from a parent, or for nil from the
// roots, down to a leaf. None of them may be on the worldLine.
func descend(ctx context.Context, db bun.IDB, conversation *models.Conversation, parent *uuid.UUID) ([]uuid.UUID, error) {
	first := childrenOf(nodesOf(db, conversation.UserID, conversation.ID), parent).Column("id", "depth").OrderExpr(lastActiveFirst).Limit(1)
	return postgres.All[uuid.UUID](ctx, db.NewRaw(descendSQL, first))
}

// pathTo lists the ids from a root to the node; none where it is gone.
func pathTo(ctx context.Context, db bun.IDB, user, node uuid.UUID) ([]uuid.UUID, error) {
	paths, err := groupedIDs(ctx, db.NewRaw(pathToSQL, node, user))
	return paths[node], err
}

// moveWorldLine marks the route's nodes, and no others, as on the worldLine.
func (t *tree) moveWorldLine(ctx context.Context, to route) error {
	if _, err := t.tx.ExecContext(ctx, `
		UPDATE chat_nodes SET on_world_line = false, left_at_revision = ?
		WHERE conversation_id = ? AND on_world_line AND depth >= ?`, t.nextRevision(), t.ID, to.shared); err != nil {
		return err
	}
	t.PathLength = to.length()
	if len(to.tail) == 0 {
		return nil
	}
	_, err := t.tx.ExecContext(ctx, "UPDATE chat_nodes SET on_world_line = true WHERE id = ANY (?)", postgres.IDs(to.tail))
	t.LeafID = &to.tail[len(to.tail)-1]
	return err
}

func (t *tree) announceSwitch(previousLeaf *uuid.UUID) {
	t.record(models.EventWorldLineSwitched, t.ID, models.EventDetails{PreviousLeafID: previousLeaf, LeafID: t.LeafID})
}

// SwitchWorldLine makes the path through the node the active one.
func (s *Store) SwitchWorldLine(ctx context.Context, user, nodeID uuid.UUID) (*models.Conversation, error) {
	conversation, _, err := changeAt(ctx, s, user, nodeID, func(ctx context.Context, t *tree, node *models.ChatNode) error {
		if node.OnWorldLine {
			return nil
		}
		path, err := routeThrough(ctx, t.tx, t.Conversation, node)
		if err != nil {
			return err
		}
		previous := t.LeafID
		if err := t.moveWorldLine(ctx, path); err != nil {
			return err
		}
		t.announceSwitch(previous)
		return nil
	})
	return conversation, err
}
