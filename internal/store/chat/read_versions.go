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

// Version loads one version.
func (s *Store) Version(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "load a version")
	version, err := postgres.Get[models.MessageVersion](ctx, s.db.Reads, scope, id, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	return version, foldChunks(ctx, s.db.Reads, version)
}

// VersionWithoutContent loads a version without its text, at a cost that does not grow with the text.
func (s *Store) VersionWithoutContent(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.MessageVersion, err error) {
	defer failure.Wrap(&err, "load a version")
	version, err := postgres.First[models.MessageVersion](ctx,
		postgres.Prepared(s.db.Reads, s.versions(scope).ExcludeColumn("plain_text", "parts").Where("id = ?", id)))
	if version == nil && err == nil {
		err = postgres.ExplainMissing(ctx, s.db.Reads, scope, models.KindVersion, id)
	}
	return version, err
}

// VersionsByID loads the versions with those ids, leaving out any that do not exist.
func (s *Store) VersionsByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.MessageVersion, err error) {
	defer failure.Wrap(&err, "load versions")
	versions, err := readVersions(ctx, s.db.Reads, s.versions(scope).Where("id = ANY (?)", postgres.IDs(ids)))
	return postgres.Index(versions, (*models.MessageVersion).Key), err
}

// CurrentVersions loads each message's current version.
func (s *Store) CurrentVersions(ctx context.Context, scope access.Scope, nodes []*models.ChatNode) (_ map[*models.ChatNode]*models.MessageVersion, err error) {
	defer failure.Wrap(&err, "load current versions")
	return currentVersions(ctx, s.db.Reads, scope, nodes)
}

func currentVersions(ctx context.Context, db bun.IDB, scope access.Scope, nodes []*models.ChatNode) (map[*models.ChatNode]*models.MessageVersion, error) {
	conversations := make(postgres.IDs, len(nodes))
	for i, node := range nodes {
		conversations[i] = node.ConversationID
	}
	// With the conversation, Postgres can use the index in which its versions lie together. OFFSET 0 keeps the
	// planner to one look-up for each node.
	versions, err := readVersions(ctx, db, db.NewRaw("SELECT item.* FROM unnest(?, ?) AS node (conversation, id), LATERAL (? OFFSET 0) AS item",
		conversations, postgres.IDs(postgres.Keys(nodes)),
		postgres.Select[models.MessageVersion](db, scope).Where("conversation_id = node.conversation AND node_id = node.id AND is_current")))
	byNode, current := postgres.Index(versions, nodeID), make(map[*models.ChatNode]*models.MessageVersion, len(nodes))
	for _, node := range nodes {
		current[node] = byNode[node.ID]
	}
	return current, err
}

// Versions lists each message's versions, oldest first.
func (s *Store) Versions(ctx context.Context, scope access.Scope, nodes []uuid.UUID) (_ map[uuid.UUID][]*models.MessageVersion, err error) {
	defer failure.Wrap(&err, "list versions")
	versions, err := readVersions(ctx, s.db.Reads, s.versions(scope).Where("node_id = ANY (?)", postgres.IDs(nodes)).Order("node_id", "position"))
	return postgres.Group(versions, nodeID), err
}

func (s *Store) versions(scope access.Scope) *bun.SelectQuery {
	return postgres.Select[models.MessageVersion](s.db.Reads, scope)
}

func nodeID(version *models.MessageVersion) uuid.UUID { return version.NodeID }

func loadEventVersions(ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error) {
	versions, err := readVersions(ctx, db, postgres.Select[models.MessageVersion](db, access.Server()).Where("id = ANY (?)", postgres.IDs(ids)))
	objects := make([]models.Stored, len(versions))
	for i, version := range versions {
		objects[i] = version
	}
	return objects, err
}

func readVersions(ctx context.Context, db bun.IDB, query bun.Query) ([]*models.MessageVersion, error) {
	versions, err := postgres.All[*models.MessageVersion](ctx, postgres.Selected(db, query))
	if err != nil {
		return nil, err
	}
	return versions, foldChunks(ctx, db, versions...)
}

// foldChunks merges the stored chunks of each open version into its parts. It stops at the version's own
// ChunkCount: later chunks may exist by now, but the loaded row must agree with its text. A version that was loaded
// without its content has nothing to fold. It also merges the results that a version holds as rows.
//
//columns:optional
func foldChunks(ctx context.Context, db bun.IDB, versions ...*models.MessageVersion) error {
	var unfolded []*models.MessageVersion
	var spans []bun.TupleValues
	for _, version := range versions {
		if version.ChunkCount > version.FoldedCount {
			unfolded, spans = append(unfolded, version), append(spans, bun.Tuple([]any{version.ID, version.FoldedCount, version.ChunkCount}))
		}
	}
	if len(unfolded) == 0 {
		return mergeResults(ctx, db, versions)
	}
	chunks, err := postgres.Grouped(ctx, db.NewRaw(`
		SELECT chunk.* FROM (VALUES ?) AS span (id, folded, stored), LATERAL (
			SELECT * FROM version_chunks WHERE version_id = span.id::uuid AND sequence > folded AND sequence <= stored ORDER BY sequence
		) AS chunk`, bun.List(spans)), func(chunk *models.Chunk) uuid.UUID { return chunk.VersionID })
	for _, version := range unfolded {
		if err == nil {
			err = version.Fold(chunks[version.ID])
		}
	}
	if err != nil {
		return err
	}
	return mergeResults(ctx, db, versions)
}
