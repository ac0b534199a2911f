package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// AddVersion gives a message another version, and makes it the current one. A separator is BAD_INPUT.
func (s *Store) AddVersion(ctx context.Context, scope access.Scope, input models.AddVersionInput) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "add a version")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.MessageVersion]{
		Scope: scope, Name: "addVersion", Input: input, IDs: []*uuid.UUID{input.Message.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			if err := s.files.Describe(ctx, scope, input.Message.Parts...); err != nil {
				return nil, err
			}
			version, err := input.Message.NewVersion(scope.Owner(), s.limits)
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			version.RequestHash = hash
			_, _, err = changeTreeAt(ctx, s, scope, input.NodeID, func(ctx context.Context, t *lockedTree, node *models.ChatNode) error {
				return t.addVersion(ctx, node, version)
			})
			return version, err
		},
		LoadExisting: func(existing postgres.Object) (*models.MessageVersion, error) {
			return s.Version(ctx, scope, existing.ID)
		},
	})
}

func (t *lockedTree) addVersion(ctx context.Context, node *models.ChatNode, version *models.MessageVersion) error {
	if node.Kind == models.NodeSeparator {
		return models.BadInput("nodeId", "the node %s is a separator, which has no versions", node.ID)
	}
	version.ConversationID, version.NodeID = t.ID, node.ID
	if err := t.versionsOf(node.ID).ColumnExpr("max(position) + 1").Scan(ctx, &version.Position); err != nil {
		return err
	}
	if err := unsetCurrentVersion(ctx, t.tx, node.ID); err != nil {
		return err
	}
	if err := t.insertVersion(ctx, node, version); err != nil {
		return err
	}
	t.LastActivityAt = version.CreatedAt
	t.recordEvent(models.EventVersionAdded, version)
	if err := t.adjustVersionCount(ctx, node, +1); err != nil || version.Status.Open() {
		return err
	}
	return t.refreshExcerptAfter(ctx, node)
}

// SwitchVersion makes a version its message's current one.
func (s *Store) SwitchVersion(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "switch a message's version")
	return s.changeVersions(ctx, scope, id, func(ctx context.Context, t *lockedTree, node *models.ChatNode, version *models.MessageVersion) error {
		if version.IsCurrent {
			return nil
		}
		if err := unsetCurrentVersion(ctx, t.tx, node.ID); err != nil {
			return err
		}
		t.recordEvent(models.EventNodeUpdated, node)
		if err := t.makeCurrent(ctx, version.ID); err != nil {
			return err
		}
		return t.refreshExcerptAfter(ctx, node)
	})
}

// UpdateVersion changes a version without adding a new one.
func (s *Store) UpdateVersion(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateVersionInput) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "update a version")
	if err := s.files.Describe(ctx, scope, input.Parts.Value()...); err != nil {
		return nil, err
	}
	_, version, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		before := version.Bytes()
		err := input.Apply(version, s.limits)
		if version.Bytes() > before {
			err = s.checkQuotaIfValid(ctx, scope, err)
		}
		if err != nil {
			return err
		}
		if err := t.recordUsage(ctx, version, input.Usage.IsSet()); err != nil {
			return err
		}
		if !input.Parts.IsSet() {
			return t.saveVersionState(ctx, version)
		}
		if err := t.saveVersion(ctx, version); err != nil {
			return err
		}
		// Replay must not bring the overwritten text back.
		if _, err := t.tx.ExecContext(ctx, "DELETE FROM version_chunks WHERE version_id = ?", version.ID); err != nil {
			return err
		}
		return t.refreshExcerptAfterVersion(ctx, version)
	})
	return version, err
}

// DeleteVersion deletes a version and its attached sessions. It returns the version's node, or nil if the
// version was already gone. Deleting a message's only version is INVALID_STATE.
func (s *Store) DeleteVersion(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "delete a version")
	node, err := s.changeVersions(ctx, scope, id, func(ctx context.Context, t *lockedTree, node *models.ChatNode, version *models.MessageVersion) error {
		if node.VersionCount == 1 {
			return models.Errorf(models.CodeInvalidState, "a message's only version cannot be deleted; delete the node instead")
		}
		if err := t.removeVersion(ctx, version); err != nil {
			return err
		}
		if err := t.adjustVersionCount(ctx, node, -1); err != nil {
			return err
		}
		return t.refreshExcerptAfter(ctx, node)
	})
	return node, postgres.IgnoreUnknownID(err)
}

// removeVersion deletes the version. If it was current, the version before it becomes current, or else the one
// after it.
func (t *lockedTree) removeVersion(ctx context.Context, version *models.MessageVersion) error {
	itself := t.versionsOf(version.NodeID).Column("id").Where("id = ?", version.ID)
	if err := thinking.DeleteAttachedToVersions(ctx, t.tx, t.scope, t.ID, itself); err != nil {
		return err
	}
	if _, err := t.tx.NewDelete().Model(version).WherePK().Exec(ctx); err != nil || !version.IsCurrent {
		return err
	}
	return t.makeCurrent(ctx, t.versionsOf(version.NodeID).Column("id").
		OrderExpr("position > ?0, abs(position - ?0)", version.Position).Limit(1))
}

// changeVersions is changeTreeAt for a change to a message's list of versions. It returns the message's node.
func (s *Store) changeVersions(ctx context.Context, scope access.Scope, id uuid.UUID, change func(context.Context, *lockedTree, *models.ChatNode, *models.MessageVersion) error) (*models.ChatNode, error) {
	var node *models.ChatNode
	_, _, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, version *models.MessageVersion) (err error) {
		if node, err = postgres.Get[models.ChatNode](ctx, t.tx, scope, version.NodeID, postgres.NoLock); err != nil {
			return err
		}
		return change(ctx, t, node, version)
	})
	return node, err
}

func (t *lockedTree) versionsOf(node uuid.UUID) *bun.SelectQuery {
	return postgres.Select[models.MessageVersion](t.tx, t.scope).Where("node_id = ?", node)
}

func (t *lockedTree) insertVersion(ctx context.Context, node *models.ChatNode, version *models.MessageVersion) error {
	t.titleIfUntitled(node, version)
	t.store.price(version)
	if _, err := t.tx.NewInsert().Model(version).Value("deadline", "?", t.store.deadline(version)).Returning("created_at").Exec(ctx); err != nil {
		return err
	}
	return recordNewUsage(ctx, t.tx.Tx, version)
}

// saveVersion writes a changed version and records its event. The version's chunks must have been merged into
// its parts. An open version gets a new deadline.
func (t *lockedTree) saveVersion(ctx context.Context, version *models.MessageVersion) error {
	t.recordUpdate(version)
	return t.writeVersion(ctx, version)
}

// saveVersionState is saveVersion for a change that leaves the stored parts, chunks and results as they are.
func (t *lockedTree) saveVersionState(ctx context.Context, version *models.MessageVersion) error {
	t.recordUpdate(version)
	return t.writeVersionState(ctx, version)
}

func (t *lockedTree) recordUpdate(version *models.MessageVersion) {
	version.Revision++
	t.recordDetailedEvent(models.EventVersionUpdated, version.ID, models.EventDetails{Status: new(version.Status)})
}

func (t *lockedTree) writeVersion(ctx context.Context, version *models.MessageVersion) error {
	if err := t.updateVersion(ctx, version, "plain_text", "parts", "chunk_count", "folded_count", "part_count", "last_part_kind"); err != nil {
		return err
	}
	return releaseResults(ctx, t.tx, version)
}

// writeVersionState also writes the parts of a small version, which spares its readers the merging.
func (t *lockedTree) writeVersionState(ctx context.Context, version *models.MessageVersion) error {
	if !isLarge(version) && version.ResultCount == version.FoldedResults {
		return t.writeVersion(ctx, version)
	}
	return t.updateVersion(ctx, version, "result_count")
}

func (t *lockedTree) updateVersion(ctx context.Context, version *models.MessageVersion, moreColumns ...string) error {
	_, err := t.tx.NewUpdate().Model(version).WherePK().
		Column("revision", "status", "error", "content_bytes", "run", "reopened_revision", "metadata").Column(moreColumns...).
		Column("input_tokens", "output_tokens", "cached_input_tokens", "cache_write_tokens", "reasoning_tokens", "cost").
		Value("deadline", "?", t.store.deadline(version)).Returning("NULL").Exec(ctx)
	return err
}

func (t *lockedTree) adjustVersionCount(ctx context.Context, node *models.ChatNode, change int) error {
	node.VersionCount += change
	t.recordEvent(models.EventNodeUpdated, node)
	return updateColumns(ctx, t.tx, node, "version_count")
}

func unsetCurrentVersion(ctx context.Context, tx bun.IDB, node uuid.UUID) error {
	_, err := tx.ExecContext(ctx, "UPDATE message_versions SET is_current = false, revision = revision + 1 WHERE node_id = ? AND is_current", node)
	return err
}

// makeCurrent takes either a version's id or a query that selects the id.
func (t *lockedTree) makeCurrent(ctx context.Context, version any) error {
	_, err := t.tx.ExecContext(ctx, "UPDATE message_versions SET is_current = true, revision = revision + 1 WHERE id = (?)", version)
	return err
}
