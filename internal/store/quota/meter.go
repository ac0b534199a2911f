// Package quota counts what each user has stored, and enforces the quota.
// Counting follows the event log, so no write waits on a row per user.
package quota

import (
	"context"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	cachedUsers = 10_000
	// A user who is within the quota is not looked up again for this long.
	admissionLasts = time.Second
)

// Meter reads users' totals.
type Meter struct {
	db    *postgres.DB
	quota int64
	// admitted holds when each user was last found within the quota.
	admitted *lru.Cache[uuid.UUID, time.Time]
}

// NewMeter enforces a quota in bytes; 0 means none.
func NewMeter(db *postgres.DB, quota int64) (*Meter, error) {
	admitted, err := lru.New[uuid.UUID, time.Time](cachedUsers)
	return &Meter{db: db, quota: quota, admitted: admitted}, err
}

func (m *Meter) used(ctx context.Context, user uuid.UUID) (int64, error) {
	var bytes int64
	err := m.db.Reads.NewRaw("SELECT coalesce((SELECT bytes FROM storage_totals WHERE user_id = ?), 0)", user).Scan(ctx, &bytes)
	return bytes, err
}

// Use is the user's total as last counted.
func (m *Meter) Use(ctx context.Context, user uuid.UUID) (*models.StorageUse, error) {
	used, err := m.used(ctx, user)
	use := &models.StorageUse{UsedBytes: float64(used)}
	if m.quota > 0 {
		use.QuotaBytes = new(float64(m.quota))
	}
	return use, err
}

// Admit fails with STORAGE_FULL where the user may add nothing more.
func (m *Meter) Admit(ctx context.Context, user uuid.UUID) error {
	if m.quota == 0 {
		return nil
	}
	if at, ok := m.admitted.Get(user); ok && time.Since(at) < admissionLasts {
		return nil
	}
	used, err := m.used(ctx, user)
	if err != nil {
		return err
	}
	if used >= m.quota {
		return models.Errorf(models.CodeStorageFull,
			"you have stored %d bytes, and the quota is %d; delete old conversations or sessions", used, m.quota).With("limit", m.quota)
	}
	m.admitted.Add(user, time.Now())
	return nil
}
