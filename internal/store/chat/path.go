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

// treePath is a path from a root, described by how it differs from the worldLine. Finding such a path, or
// switching to it, therefore costs in proportion to that difference.
type treePath struct {
	// shared is the number of nodes at its start that are on the worldLine.
	shared int
	// tail lists its other nodes, from depth `shared` on.
	tail []uuid.UUID
}

func (r treePath) length() int { return r.shared + len(r.tail) }

// The LIMIT in each lateral step keeps the planner to one index look-up for each node.
const (
	ancestorsSQL = `
		WITH RECURSIVE climb AS (
			SELECT id, parent_id, depth, conversation_id, on_world_line FROM chat_nodes WHERE id = ?0 AND ?1
			UNION ALL
			SELECT parent.* FROM climb, LATERAL (
				SELECT id, parent_id, depth, conversation_id, on_world_line FROM chat_nodes WHERE id = climb.parent_id LIMIT 1
			) AS parent WHERE NOT climb.on_world_line
		)`

	offPathAncestorsSQL = ancestorsSQL + `SELECT id FROM climb WHERE NOT on_world_line ORDER BY depth`

	pathIDsSQL = ancestorsSQL + `
		SELECT ?0::uuid AS owner, id FROM (
			SELECT id, depth FROM climb
			UNION ALL
			SELECT above.id, above.depth FROM climb, LATERAL (
				SELECT id, depth FROM chat_nodes
				WHERE conversation_id = climb.conversation_id AND on_world_line AND depth < climb.depth OFFSET 0
			) AS above WHERE climb.on_world_line
		) AS path ORDER BY depth`

	lastActiveFirst = "left_at_revision DESC, position DESC"

	lastActivePathSQL = `
		WITH RECURSIVE descent AS (
			(?)
			UNION ALL
			SELECT child.* FROM descent, LATERAL (
				SELECT id, depth FROM chat_nodes WHERE parent_id = descent.id ORDER BY ` + lastActiveFirst + ` LIMIT 1
			) AS child
		)
		SELECT id FROM descent ORDER BY depth`
)

// pathEndingAt returns the path from a root to the node.
func pathEndingAt(ctx context.Context, db bun.IDB, scope access.Scope, node *models.ChatNode) (treePath, error) {
	if node.OnWorldLine {
		return treePath{shared: node.Depth + 1}, nil
	}
	tail, err := postgres.All[uuid.UUID](ctx, db.NewRaw(offPathAncestorsSQL, node.ID, postgres.InScope(scope, "user_id")))
	return treePath{shared: node.Depth + 1 - len(tail), tail: tail}, err
}

// pathThrough returns the path that leads to the node and on to a leaf. Below the node it follows the children
// that were active last.
func pathThrough(ctx context.Context, db bun.IDB, scope access.Scope, conversation *models.Conversation, node *models.ChatNode) (treePath, error) {
	if node.OnWorldLine {
		return treePath{shared: conversation.PathLength}, nil
	}
	path, err := pathEndingAt(ctx, db, scope, node)
	if err != nil {
		return path, err
	}
	below, err := lastActivePath(ctx, db, scope, conversation, &node.ID)
	path.tail = append(path.tail, below...)
	return path, err
}

// lastActivePath follows the children that were active last, from a parent down to a leaf. For a nil parent it
// starts among the roots. None of those nodes may be on the worldLine.
func lastActivePath(ctx context.Context, db bun.IDB, scope access.Scope, conversation *models.Conversation, parent *uuid.UUID) ([]uuid.UUID, error) {
	first := childrenOf(nodesOf(db, scope, conversation.ID), parent).Column("id", "depth").OrderExpr(lastActiveFirst).Limit(1)
	return postgres.All[uuid.UUID](ctx, db.NewRaw(lastActivePathSQL, first))
}

// pathIDs lists the ids from a root down to the node. The list is empty if the node has been deleted.
func pathIDs(ctx context.Context, db bun.IDB, scope access.Scope, node uuid.UUID) ([]uuid.UUID, error) {
	paths, err := groupedIDs(ctx, postgres.Prepared(db, db.NewRaw(pathIDsSQL, node, postgres.InScope(scope, "user_id"))))
	return paths[node], err
}

// moveWorldLine makes the path the worldLine. If the path has no tail, the caller must set LeafID.
func (t *lockedTree) moveWorldLine(ctx context.Context, to treePath) error {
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

func (t *lockedTree) recordSwitch(previousLeaf *uuid.UUID) {
	t.recordDetailedEvent(models.EventWorldLineSwitched, t.ID, models.EventDetails{PreviousLeafID: previousLeaf, LeafID: t.LeafID})
}

// SwitchWorldLine makes the path through the node the active one.
func (s *Store) SwitchWorldLine(ctx context.Context, scope access.Scope, nodeID uuid.UUID) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "switch the worldLine")
	conversation, _, err := changeTreeAt(ctx, s, scope, nodeID, func(ctx context.Context, t *lockedTree, node *models.ChatNode) error {
		if node.OnWorldLine {
			return nil
		}
		path, err := pathThrough(ctx, t.tx, t.scope, t.Conversation, node)
		if err != nil {
			return err
		}
		previous := t.LeafID
		if err := t.moveWorldLine(ctx, path); err != nil {
			return err
		}
		t.recordSwitch(previous)
		return nil
	})
	return conversation, err
}
