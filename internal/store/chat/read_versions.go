package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Version loads one version.
func (s *Store) Version(ctx context.Context, user, id uuid.UUID) (*models.MessageVersion, error) {
	version, err := postgres.Get[models.MessageVersion](ctx, s.DB.Reads, user, id, postgres.NoLock)
	if err != nil {
		return nil, err
	}
	return version, foldChunks(ctx, s.DB.Reads, version)
}

// VersionWithoutContent is Version at a cost that does not grow with the text.
func (s *Store) VersionWithoutContent(ctx context.Context, user, id uuid.UUID) (*models.MessageVersion, error) {
	version, err := postgres.First[models.MessageVersion](ctx, s.versions(user).ExcludeColumn("plain_text", "parts").Where("id = ?", id))
	if version == nil && err == nil {
		err = postgres.Missing(ctx, s.DB.Reads, user, models.KindVersion, id)
	}
	return version, err
}

// VersionsByID loads those of the versions that exist.
func (s *Store) VersionsByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.MessageVersion, error) {
	versions, err := readVersions(ctx, s.DB.Reads, s.versions(user).Where("id = ANY (?)", postgres.IDs(ids)))
	return postgres.Index(versions, (*models.MessageVersion).Key), err
}

// CurrentVersions loads each message's current version.
func (s *Store) CurrentVersions(ctx context.Context, user uuid.UUID, nodes []uuid.UUID, columns postgres.Columns) (map[uuid.UUID]*models.MessageVersion, error) {
	versions, err := readVersions(ctx, s.DB.Reads, s.versions(user).Column(columns...).Where("node_id = ANY (?) AND is_current", postgres.IDs(nodes)))
	return postgres.Index(versions, nodeID), err
}

// Versions lists each message's versions, oldest first.
func (s *Store) Versions(ctx context.Context, user uuid.UUID, nodes []uuid.UUID, columns postgres.Columns) (map[uuid.UUID][]*models.MessageVersion, error) {
	versions, err := readVersions(ctx, s.DB.Reads, s.versions(user).Column(columns...).Where("node_id = ANY (?)", postgres.IDs(nodes)).Order("node_id", "position"))
	return postgres.Group(versions, nodeID), err
}

func (s *Store) versions(user uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.MessageVersion](s.DB.Reads, user)
}

func nodeID(version *models.MessageVersion) uuid.UUID { return version.NodeID }

func loadEventVersions(ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error) {
	versions, err := readVersions(ctx, db, db.NewSelect().Model((*models.MessageVersion)(nil)).Where("id = ANY (?)", postgres.IDs(ids)))
	objects := make([]models.Stored, len(versions))
	for i, version := range versions {
		objects[i] = version
	}
	return objects, err
}

func readVersions(ctx context.Context, db bun.IDB, query *bun.SelectQuery) ([]*models.MessageVersion, error) {
	versions, err := postgres.All[*models.MessageVersion](ctx, query)
	if err != nil {
		return nil, err
	}
	return versions, foldChunks(ctx, db, versions...)
}

// foldChunks brings each version's parts up to its own chunkCount, and no
// further: later chunks may be stored by now, but the row must agree with its text.
func foldChunks(ctx context.Context, db bun.IDB, versions ...*models.MessageVersion) error {
	var behind []*models.MessageVersion
	var spans []bun.TupleValues
	for _, version := range versions {
		if version.ChunkCount > version.FoldedCount {
			behind, spans = append(behind, version), append(spans, bun.Tuple([]any{version.ID, version.FoldedCount, version.ChunkCount}))
		}
	}
	if len(behind) == 0 {
		return nil
	}
	chunks, err := postgres.Grouped(ctx, db.NewRaw(`
		SELECT chunk.* FROM (VALUES ?) AS span (id, folded, stored), LATERAL (
			SELECT * FROM version_chunks WHERE version_id = span.id::uuid AND sequence > folded AND sequence <= stored ORDER BY sequence
		) AS chunk`, bun.List(spans)), func(chunk *models.Chunk) uuid.UUID { return chunk.VersionID })
	for _, version := range behind {
		if err == nil {
			err = version.Fold(chunks[version.ID])
		}
	}
	return err
}
