package chat

import (
	"context"
	"crypto/sha256"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// StoredTree is what an import needs to know of a conversation that is already stored: its ids and shape, without text.
type StoredTree struct {
	*models.Conversation
	Nodes []*models.ChatNode
	// Versions has each node's versions, oldest first.
	Versions map[uuid.UUID][]*VersionRecord

	deletedKeys map[[sha256.Size]byte]bool
}

// NodeWasDeleted reports whether the user deleted the node that had this import key.
func (t *StoredTree) NodeWasDeleted(key models.Text) bool { return t.wasDeleted("node", key) }

// VersionWasDeleted reports whether the user deleted the node's version that had this import key.
func (t *StoredTree) VersionWasDeleted(node uuid.UUID, key models.Text) bool {
	return t.wasDeleted(node.String(), key)
}

// VersionWasRepaired reports whether an import has repaired the node's version that had this import
// key, and has given it another.
func (t *StoredTree) VersionWasRepaired(node uuid.UUID, key models.Text) bool {
	return t.wasDeleted(repairedNamespace(node), key)
}

func repairedNamespace(node uuid.UUID) string { return "repaired " + node.String() }

// SessionWasDeleted reports whether the user deleted the attached session that had this import key.
func (t *StoredTree) SessionWasDeleted(key models.Text) bool { return t.wasDeleted("session", key) }

// wasDeleted must compute the same digest as the SQL function key_digest, which triggers use to fill deleted_keys.
func (t *StoredTree) wasDeleted(namespace string, key models.Text) bool {
	if len(t.deletedKeys) == 0 {
		return false
	}
	stored, _ := key.Value()
	return t.deletedKeys[sha256.Sum256([]byte(namespace+" "+stored.(string)))]
}

// DataSource returns the data source with that id, or NOT_FOUND, and keeps it from being deleted.
// Data sources must be locked before conversations.
func (b *ImportBatch) DataSource(ctx context.Context, id uuid.UUID) (_ *models.DataSource, err error) {
	defer failure.Wrap(&err, "lock the import's data source")
	source, err := postgres.First[models.DataSource](ctx,
		b.lock(postgres.Select[models.DataSource](b.db, b.scope).Where("id = ?", id), postgres.LockForReference))
	if source == nil && err == nil {
		return nil, models.NotFound(models.KindDataSource, id)
	}
	return source, err
}

// DataSourcesNamed is DataSource for the default data source and those that have one of the names.
func (b *ImportBatch) DataSourcesNamed(ctx context.Context, names []models.Text) (_ []*models.DataSource, err error) {
	defer failure.Wrap(&err, "lock the import's data sources")
	return postgres.All[*models.DataSource](ctx,
		b.lock(postgres.Select[models.DataSource](b.db, b.scope).Where("is_default OR name IN (?)", bun.List(names)), postgres.LockForReference))
}

// FindConversations locks and loads the conversations that have one of the import keys.
func (b *ImportBatch) FindConversations(ctx context.Context, keys []models.Text) (_ []*StoredTree, err error) {
	defer failure.Wrap(&err, "find conversations that were imported before")
	found, err := postgres.All[*models.Conversation](ctx, b.lock(postgres.WithImportKeys(
		postgres.Select[models.Conversation](b.db, b.scope).ExcludeColumn("system_prompt", "metadata"), keys), postgres.LockForUpdate))
	if err != nil || len(found) == 0 {
		return nil, err
	}
	ids := postgres.IDs(postgres.Keys(found))
	nodes, err := postgres.Grouped(ctx, postgres.Select[models.ChatNode](b.db, b.scope).
		Column("id", "conversation_id", "external_id", "kind", "parent_id", "depth", "on_world_line").Where("conversation_id = ANY (?)", ids), conversationID)
	if err != nil {
		return nil, err
	}
	versions, err := postgres.Grouped(ctx, b.db.NewRaw(`
		SELECT version.* FROM chat_nodes AS node, LATERAL (
			SELECT id, node_id, external_id, position, is_current, revision, content_bytes, created_at
			FROM message_versions WHERE node_id = node.id ORDER BY position
		) AS version WHERE ? AND node.conversation_id = ANY (?) ORDER BY version.position`, postgres.InScope(b.scope, "node.user_id"), ids),
		func(version *VersionRecord) uuid.UUID { return version.NodeID })
	if err != nil {
		return nil, err
	}
	type deletedKey struct {
		ConversationID uuid.UUID
		Digest         []byte
	}
	deleted, err := postgres.Grouped(ctx, b.db.NewRaw(
		"SELECT conversation_id, digest FROM deleted_keys WHERE ? AND conversation_id = ANY (?)", postgres.InScope(b.scope, "user_id"), ids),
		func(key *deletedKey) uuid.UUID { return key.ConversationID })

	trees := make([]*StoredTree, len(found))
	for i, conversation := range found {
		trees[i] = &StoredTree{Conversation: conversation, Nodes: nodes[conversation.ID], Versions: versions, deletedKeys: map[[sha256.Size]byte]bool{}}
		for _, key := range deleted[conversation.ID] {
			trees[i].deletedKeys[[sha256.Size]byte(key.Digest)] = true
		}
	}
	return trees, err
}

// Version returns a stored version with its content.
func (b *ImportBatch) Version(ctx context.Context, id uuid.UUID) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "load a version to compare with the file")
	version, err := postgres.Get[models.MessageVersion](ctx, b.db, b.scope, id, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	return version, foldChunks(ctx, b.db, version)
}

// VersionText returns the text of a stored version.
func (b *ImportBatch) VersionText(ctx context.Context, id uuid.UUID) (models.Text, error) {
	version, err := b.Version(ctx, id)
	if err != nil {
		return "", err
	}
	return version.Content(), nil
}

// Node returns a stored node with all its fields.
func (b *ImportBatch) Node(ctx context.Context, id uuid.UUID) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "load a node to compare with the file")
	return postgres.Get[models.ChatNode](ctx, b.db, b.scope, id, postgres.NoLock)
}

// DataSourceName returns the name of the data source that holds a stored conversation.
func (b *ImportBatch) DataSourceName(ctx context.Context, conversation *models.Conversation) (_ models.Text, err error) {
	defer failure.Wrap(&err, "load the name of a data source")
	source, err := postgres.Get[models.DataSource](ctx, b.db, b.scope, conversation.DataSourceID, postgres.NoLock)
	if err != nil {
		return "", err
	}
	return source.Name, nil
}

func (b *ImportBatch) lock(query *bun.SelectQuery, lock postgres.Lock) *bun.SelectQuery {
	if b.importer.dryRun {
		return query
	}
	return query.Order("id").For(string(lock))
}
