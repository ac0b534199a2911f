// Package quota counts what each user has stored, and enforces the storage quota.
// The count follows the event log, so that a user's writes do not all wait for one row.
package quota

import (
	"context"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	cachedUsers = 10_000
	// A user who is within the quota is not looked up again for this long.
	recheckInterval = time.Second
)

// Meter reads users' totals.
type Meter struct {
	db    *postgres.DB
	quota int64
	// lastWithinQuota holds when each user was last found to be within the quota.
	lastWithinQuota *lru.Cache[uuid.UUID, time.Time]
}

// NewMeter returns a Meter that enforces a quota in bytes. A quota of 0 means that there is none.
func NewMeter(db *postgres.DB, quota int64) (*Meter, error) {
	cache, err := lru.New[uuid.UUID, time.Time](cachedUsers)
	return &Meter{db: db, quota: quota, lastWithinQuota: cache}, err
}

func (m *Meter) usedBytes(ctx context.Context, scope access.Scope) (used int64, err error) {
	defer failure.Wrap(&err, "read the storage in use")
	err = m.db.Reads.NewRaw("SELECT coalesce(sum(bytes), 0)::bigint FROM storage_totals WHERE ?", postgres.InScope(scope, "user_id")).Scan(ctx, &used)
	return used, err
}

// Usage returns what the scope's owner had stored at the last count.
func (m *Meter) Usage(ctx context.Context, scope access.Scope) (*models.StorageUse, error) {
	used, err := m.usedBytes(ctx, scope)
	usage := &models.StorageUse{UsedBytes: float64(used)}
	if m.quota > 0 {
		usage.QuotaBytes = new(float64(m.quota))
	}
	return usage, err
}

// Check returns STORAGE_FULL if the scope's owner may store nothing more.
func (m *Meter) Check(ctx context.Context, scope access.Scope) error {
	if m.quota == 0 {
		return nil
	}
	if at, ok := m.lastWithinQuota.Get(scope.Owner()); ok && time.Since(at) < recheckInterval {
		return nil
	}
	used, err := m.usedBytes(ctx, scope)
	if err != nil {
		return err
	}
	if used >= m.quota {
		return models.Errorf(models.CodeStorageFull,
			"you have stored %d bytes, and the quota is %d; delete old conversations or sessions", used, m.quota).With("limit", m.quota)
	}
	m.lastWithinQuota.Add(scope.Owner(), time.Now())
	return nil
}
