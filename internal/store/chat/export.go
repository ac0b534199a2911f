package chat

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// VersionRecord is a version as imports and exports see it.
type VersionRecord struct {
	models.MessageVersion `bun:",extend"`
	// ExternalID is the key under which the version was imported.
	ExternalID *models.Text
	Feedback   *models.Feedback `bun:"-"`
}

// ObjectKind implements models.Node. The promoted method would not work on a nil pointer.
func (*VersionRecord) ObjectKind() models.ObjectKind { return models.KindVersion }

// Outline is a conversation with the shape of its tree, but without its messages' content.
type Outline struct {
	*models.Conversation
	DataSource *models.DataSource
	// Nodes has every node, oldest first.
	Nodes []*OutlineNode

	db    bun.IDB
	scope access.Scope
}

// OutlineNode is a node without its metadata.
type OutlineNode struct {
	models.ChatNode `bun:",extend"`
	// ContentBytes is about the size of its metadata, versions and attached sessions.
	ContentBytes int
}

// NodeContent is what an Outline leaves out of a node.
type NodeContent struct {
	Metadata models.JSON
	// Versions are oldest first. An open version has its text so far.
	Versions []*VersionRecord
}

// ConversationIDs lists every conversation, oldest first.
func (s *Store) ConversationIDs(ctx context.Context, scope access.Scope) (_ []uuid.UUID, err error) {
	defer failure.Wrap(&err, "list conversations to export")
	return postgres.All[uuid.UUID](ctx, postgres.Select[models.Conversation](s.db.Reads, scope).Column("id").Order("created_at", "id"))
}

// FileIDs lists the uploaded files that a conversation's messages use, from its newest message on. If onWorldLine is
// set, it covers only what the worldLine shows.
func (s *Store) FileIDs(ctx context.Context, scope access.Scope, conversation uuid.UUID, onWorldLine bool) (_ []uuid.UUID, err error) {
	defer failure.Wrap(&err, "list a conversation's files")
	return postgres.All[uuid.UUID](ctx, s.db.Reads.NewRaw(`
		SELECT file_id FROM chat_nodes AS node, LATERAL (
			SELECT id FROM message_versions WHERE node_id = node.id AND (NOT ?0 OR is_current) OFFSET 0) AS version,
			LATERAL (SELECT file_id FROM ?1 AS used WHERE version_id = version.id OFFSET 0) AS used
		WHERE (?2) IS TRUE AND conversation_id = ?3 AND (NOT ?0 OR on_world_line AND NOT hidden) ORDER BY sequence DESC`,
		onWorldLine, files.Uses, postgres.InScope(scope, "user_id"), conversation))
}

const outlineSQL = `
SELECT id, external_id, kind, role, parent_id, sequence, position, on_world_line, left_at_revision, hidden, pinned,
	bookmark_position, bookmark_label, bookmarked_at, created_at, octet_length(metadata::text) + (
		SELECT coalesce(sum(greatest(stored_bytes, content_bytes) + (
			SELECT coalesce(sum(thought_bytes + text_bytes), 0) FROM ? AS session WHERE version_id = version.id
		)), 0) FROM message_versions AS version WHERE node_id = node.id
	)::bigint AS content_bytes
FROM chat_nodes AS node WHERE ? AND conversation_id = ? ORDER BY sequence`

// ReadOutline loads a conversation's outline. db should be a snapshot, so that the content agrees with the outline.
func ReadOutline(ctx context.Context, db bun.IDB, scope access.Scope, id uuid.UUID) (_ *Outline, err error) {
	defer failure.Wrap(&err, "load a conversation's outline")
	outline := &Outline{db: db, scope: scope}
	if outline.Conversation, err = postgres.Get[models.Conversation](ctx, db, scope, id, postgres.NoLock); err != nil {
		return nil, err
	}
	if outline.DataSource, err = postgres.Get[models.DataSource](ctx, db, scope, outline.DataSourceID, postgres.NoLock); err != nil {
		return nil, err
	}
	outline.Nodes, err = postgres.All[*OutlineNode](ctx, db.NewRaw(outlineSQL, thinking.SessionSummaries, postgres.InScope(scope, "user_id"), id))
	return outline, err
}

// Content loads the content of some of the outline's nodes, in their order.
func (o *Outline) Content(ctx context.Context, nodes []*OutlineNode) (_ []NodeContent, err error) {
	defer failure.Wrap(&err, "load messages to export")
	ids := postgres.IDs(postgres.Keys(nodes))
	withMetadata, err := postgres.Indexed(ctx, postgres.Select[models.ChatNode](o.db, o.scope).Column("id", "metadata").
		Where("id = ANY (?) AND metadata <> '{}'", ids), (*models.ChatNode).Key)
	if err != nil {
		return nil, err
	}
	records, err := postgres.All[*VersionRecord](ctx, postgres.Select[VersionRecord](o.db, o.scope).Where("node_id = ANY (?)", ids).Order("position"))
	if err != nil {
		return nil, err
	}
	feedback, err := feedbackOf(ctx, o.db, o.scope, postgres.Keys(records))
	if err != nil {
		return nil, err
	}
	versions := make([]*models.MessageVersion, len(records))
	for i, record := range records {
		versions[i], record.Feedback = &record.MessageVersion, feedback[record.ID]
	}
	byNode := postgres.Group(records, func(record *VersionRecord) uuid.UUID { return record.NodeID })
	content := make([]NodeContent, len(nodes))
	for i, node := range nodes {
		content[i] = NodeContent{Metadata: cmp.Or(models.Deref(withMetadata[node.ID]).Metadata, models.EmptyObject), Versions: byNode[node.ID]}
	}
	return content, foldChunks(ctx, o.db, versions...)
}
