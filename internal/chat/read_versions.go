package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Version loads one version.
func (s *Store) Version(ctx context.Context, user, id uuid.UUID) (*models.MessageVersion, error) {
	return postgres.Get[models.MessageVersion](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// VersionsByID loads those of the versions that exist.
func (s *Store) VersionsByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.MessageVersion, error) {
	return postgres.ByID[models.MessageVersion](ctx, s.DB.Reads, user, ids)
}

// CurrentVersions loads each message's current version.
func (s *Store) CurrentVersions(ctx context.Context, user uuid.UUID, nodes []uuid.UUID) (map[uuid.UUID]*models.MessageVersion, error) {
	return postgres.Indexed(ctx, s.versionsOf(user, nodes).Where("is_current"), nodeID)
}

// Versions lists each message's versions, oldest first.
func (s *Store) Versions(ctx context.Context, user uuid.UUID, nodes []uuid.UUID) (map[uuid.UUID][]*models.MessageVersion, error) {
	return postgres.Grouped(ctx, s.versionsOf(user, nodes).Order("node_id", "position"), nodeID)
}

func (s *Store) versionsOf(user uuid.UUID, nodes []uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.MessageVersion](s.DB.Reads, user).Where("node_id = ANY (?)", postgres.IDs(nodes))
}

func nodeID(version *models.MessageVersion) uuid.UUID { return version.NodeID }
