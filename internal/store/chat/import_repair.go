package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Repairs lists what an import corrects in a conversation that an earlier import read incompletely.
type Repairs struct {
	// HasNewIdentity saves the conversation's ExternalID and CreatedAt.
	HasNewIdentity bool
	Versions       []VersionRepair
	// WithFiles are stored versions whose attachments have been given their files.
	WithFiles []*models.MessageVersion
	// SurplusNodes are deleted, and their children take their place.
	SurplusNodes []uuid.UUID
}

// IsEmpty reports whether there is nothing to repair.
func (r *Repairs) IsEmpty() bool {
	return !r.HasNewIdentity && len(r.Versions)+len(r.WithFiles)+len(r.SurplusNodes) == 0
}

// VersionRepair overwrites the stored version that has the same id.
type VersionRepair struct {
	*VersionRecord
	// FormerKey is the import key that the stored version has.
	FormerKey models.Text
	// Node has the id of the version's node, with the role and the time that the node must have.
	Node *models.ChatNode
}

func (t *lockedTree) repair(ctx context.Context, repairs Repairs) error {
	if repairs.HasNewIdentity {
		if err := updateColumns(ctx, t.tx, t.Conversation, "external_id", "created_at"); err != nil {
			return err
		}
	}
	for _, version := range repairs.Versions {
		if err := t.repairVersion(ctx, version); err != nil {
			return err
		}
	}
	for _, version := range repairs.WithFiles {
		if err := t.saveVersion(ctx, version); err != nil {
			return err
		}
	}
	for _, id := range repairs.SurplusNodes {
		// Each deletion changes the depth of the nodes below it, so each node is loaded in its turn.
		node, err := postgres.Get[models.ChatNode](ctx, t.tx, t.scope, id, postgres.NoLock)
		if err != nil {
			return err
		}
		if _, err := t.deleteNode(ctx, node, false); err != nil {
			return err
		}
	}
	return nil
}

func (t *lockedTree) repairVersion(ctx context.Context, repair VersionRepair) error {
	if err := t.saveVersion(ctx, &repair.MessageVersion); err != nil {
		return err
	}
	if _, err := t.tx.ExecContext(ctx, "UPDATE message_versions SET external_id = ?, author = ?, created_at = ? WHERE id = ?",
		repair.ExternalID, repair.Author, repair.CreatedAt, repair.ID); err != nil {
		return err
	}
	// An export from before the repair has the incomplete version under its former key, and importing
	// that export must not bring it back.
	if repair.FormerKey != *repair.ExternalID {
		if _, err := t.tx.ExecContext(ctx, "INSERT INTO deleted_keys VALUES (?, ?, key_digest(?, ?, NULL)) ON CONFLICT DO NOTHING",
			t.ID, t.UserID, repairedNamespace(repair.NodeID), repair.FormerKey); err != nil {
			return err
		}
	}
	node := repair.Node
	changed, err := postgres.All[uuid.UUID](ctx, t.tx.NewRaw(
		"UPDATE chat_nodes SET role = ?0, created_at = ?1 WHERE id = ?2 AND (role <> ?0 OR created_at <> ?1) RETURNING id", node.Role, node.CreatedAt, node.ID))
	if len(changed) > 0 {
		t.recordEvent(models.EventNodeUpdated, node)
	}
	return err
}
