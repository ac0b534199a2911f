package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// AddVersion gives a message another version, and makes it the current one. A separator is BAD_INPUT.
func (s *Store) AddVersion(ctx context.Context, user uuid.UUID, input models.AddVersionInput) (*models.MessageVersion, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.MessageVersion]{
		User: user, Name: "addVersion", Input: input, IDs: []*uuid.UUID{input.Message.ID},
		Create: func(hash []byte) (*models.MessageVersion, error) {
			version, err := input.Message.NewVersion(user, s.Limits)
			if err := s.admit(ctx, user, err); err != nil {
				return nil, err
			}
			version.RequestHash = hash
			_, _, err = changeAt(ctx, s, user, input.NodeID, func(ctx context.Context, t *tree, node *models.ChatNode) error {
				return t.addVersion(ctx, node, version)
			})
			return version, err
		},
		Recall: func(made postgres.Identity) (*models.MessageVersion, error) { return s.Version(ctx, user, made.ID) },
	})
}

func (t *tree) addVersion(ctx context.Context, node *models.ChatNode, version *models.MessageVersion) error {
	if node.Kind == models.NodeSeparator {
		return models.BadInput("nodeId", "the node %s is a separator, which has no versions", node.ID)
	}
	version.ConversationID, version.NodeID = t.ID, node.ID
	if err := t.versionsOf(node.ID).ColumnExpr("max(position) + 1").Scan(ctx, &version.Position); err != nil {
		return err
	}
	if err := t.retireCurrent(ctx, node.ID); err != nil {
		return err
	}
	if err := t.insertVersion(ctx, node, version); err != nil {
		return err
	}
	t.LastActivityAt = version.CreatedAt
	t.announce(models.EventVersionAdded, version)
	return t.countVersions(ctx, node, +1)
}

// SwitchVersion makes a version its message's current one.
func (s *Store) SwitchVersion(ctx context.Context, user, id uuid.UUID) (*models.ChatNode, error) {
	return s.changeVersions(ctx, user, id, func(ctx context.Context, t *tree, node *models.ChatNode, version *models.MessageVersion) error {
		if version.IsCurrent {
			return nil
		}
		if err := t.retireCurrent(ctx, node.ID); err != nil {
			return err
		}
		t.announce(models.EventNodeUpdated, node)
		return t.makeCurrent(ctx, version.ID)
	})
}

// UpdateVersion changes a version in place.
func (s *Store) UpdateVersion(ctx context.Context, user, id uuid.UUID, input models.UpdateVersionInput) (*models.MessageVersion, error) {
	_, version, err := changeAt(ctx, s, user, id, func(ctx context.Context, t *tree, version *models.MessageVersion) error {
		if err := foldChunks(ctx, t.tx, version); err != nil {
			return err
		}
		before := version.Bytes()
		err := input.Apply(version, s.Limits)
		if version.Bytes() > before {
			err = s.admit(ctx, user, err)
		}
		if err != nil {
			return err
		}
		if err := t.saveVersion(ctx, version); err != nil || !input.Parts.IsSet() {
			return err
		}
		// Replay must not bring the overwritten text back.
		if _, err := t.tx.ExecContext(ctx, "DELETE FROM version_chunks WHERE version_id = ?", version.ID); err != nil {
			return err
		}
		return t.refreshExcerpt(ctx)
	})
	return version, err
}

// DeleteVersion removes a version and the sessions behind it, and returns its
// node; nil where it was gone already. A message's only version is INVALID_STATE.
func (s *Store) DeleteVersion(ctx context.Context, user, id uuid.UUID) (*models.ChatNode, error) {
	node, err := s.changeVersions(ctx, user, id, func(ctx context.Context, t *tree, node *models.ChatNode, version *models.MessageVersion) error {
		if node.VersionCount == 1 {
			return models.Errorf(models.CodeInvalidState, "a message's only version cannot be deleted; delete the node instead")
		}
		if err := t.removeVersion(ctx, version); err != nil {
			return err
		}
		if err := t.countVersions(ctx, node, -1); err != nil {
			return err
		}
		return t.refreshExcerpt(ctx)
	})
	return node, postgres.IgnoreGone(err)
}

// removeVersion hands "current" on to the version before it, or else the one after.
func (t *tree) removeVersion(ctx context.Context, version *models.MessageVersion) error {
	itself := t.versionsOf(version.NodeID).Column("id").Where("id = ?", version.ID)
	if err := thinking.DeleteBehindVersions(ctx, t.tx, t.UserID, t.ID, itself); err != nil {
		return err
	}
	if _, err := t.tx.NewDelete().Model(version).WherePK().Exec(ctx); err != nil || !version.IsCurrent {
		return err
	}
	return t.makeCurrent(ctx, t.versionsOf(version.NodeID).Column("id").
		OrderExpr("position > ?0, abs(position - ?0)", version.Position).Limit(1))
}

// changeVersions is changeAt for a change to a message's list of versions. It returns the message.
func (s *Store) changeVersions(ctx context.Context, user, id uuid.UUID, change func(context.Context, *tree, *models.ChatNode, *models.MessageVersion) error) (*models.ChatNode, error) {
	var node *models.ChatNode
	_, _, err := changeAt(ctx, s, user, id, func(ctx context.Context, t *tree, version *models.MessageVersion) (err error) {
		if node, err = postgres.Get[models.ChatNode](ctx, t.tx, user, version.NodeID, postgres.NoLock); err != nil {
			return err
		}
		return change(ctx, t, node, version)
	})
	return node, err
}

func (t *tree) versionsOf(node uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.MessageVersion](t.tx, t.UserID).Where("node_id = ?", node)
}

func (t *tree) insertVersion(ctx context.Context, node *models.ChatNode, version *models.MessageVersion) error {
	t.offerTitle(node, version)
	_, err := t.tx.NewInsert().Model(version).Value("deadline", "?", t.store.deadline(version)).Returning("created_at").Exec(ctx)
	return err
}

// saveVersion writes a changed version whose chunks are folded. An open one gets a fresh deadline.
func (t *tree) saveVersion(ctx context.Context, version *models.MessageVersion) error {
	version.Revision++
	t.announce(models.EventVersionUpdated, version)
	return t.writeVersion(ctx, version)
}

func (t *tree) writeVersion(ctx context.Context, version *models.MessageVersion) error {
	_, err := t.tx.NewUpdate().Model(version).WherePK().
		Column("revision", "status", "error", "plain_text", "parts", "chunk_count", "folded_count", "part_count", "last_part_kind",
			"content_bytes", "run", "input_tokens", "output_tokens", "metadata").
		Value("deadline", "?", t.store.deadline(version)).Returning("NULL").Exec(ctx)
	return err
}

func (t *tree) countVersions(ctx context.Context, node *models.ChatNode, change int) error {
	node.VersionCount += change
	t.announce(models.EventNodeUpdated, node)
	return updateColumns(ctx, t.tx, node, "version_count")
}

func (t *tree) retireCurrent(ctx context.Context, node uuid.UUID) error {
	_, err := t.tx.ExecContext(ctx, "UPDATE message_versions SET is_current = false, revision = revision + 1 WHERE node_id = ? AND is_current", node)
	return err
}

// makeCurrent takes a version's id, or a query that selects it.
func (t *tree) makeCurrent(ctx context.Context, version any) error {
	_, err := t.tx.ExecContext(ctx, "UPDATE message_versions SET is_current = true, revision = revision + 1 WHERE id = (?)", version)
	return err
}
