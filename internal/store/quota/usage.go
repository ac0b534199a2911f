package quota

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// RowBytes is what the triggers charge for each stored object, for its ids, times, names and index entries.
const RowBytes = 256

// Usage returns what each of the users has stored. It leaves out those whom the scope does not cover.
func (m *Meter) Usage(ctx context.Context, scope access.Scope, users []uuid.UUID) (_ map[uuid.UUID]*models.StorageUse, err error) {
	defer failure.Wrap(&err, "read the storage in use")
	type row struct {
		ID   uuid.UUID
		Used int64
	}
	rows, err := postgres.All[row](ctx, m.db.Reads.NewRaw("SELECT id, storage_in_use(id, false) AS used FROM unnest(?) AS id WHERE ?",
		postgres.IDs(users), postgres.InScope(scope, "id")))
	usage := make(map[uuid.UUID]*models.StorageUse, len(rows))
	for _, row := range rows {
		if usage[row.ID] = (&models.StorageUse{UsedBytes: float64(row.Used)}); m.quota > 0 {
			usage[row.ID].QuotaBytes = new(float64(m.quota))
		}
	}
	return usage, err
}

// Erase forgets a user whose data is gone. The changes go first, because Tally may be moving them to the total.
func (m *Meter) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user's count of storage")
	_, err = m.db.Writes.ExecContext(ctx, "DELETE FROM storage_changes WHERE user_id = ?0; DELETE FROM storage_totals WHERE user_id = ?0", scope.Owner())
	return false, err
}

// readUsed includes what db's own transaction has written. With takeTurn, it waits for the user's other transactions
// that have read it so, on any replica, and makes later ones wait for this one.
func readUsed(ctx context.Context, db bun.IDB, scope access.Scope, takeTurn bool) (used int64, err error) {
	defer failure.Wrap(&err, "read the storage in use")
	err = db.NewRaw("SELECT storage_in_use(?, ?)", scope.Owner(), takeTurn).Scan(ctx, &used)
	return used, err
}

// readGrowth returns what the transaction has added to the user's storage so far.
func readGrowth(ctx context.Context, tx bun.Tx, scope access.Scope) (bytes int64, kind Kind, err error) {
	defer failure.Wrap(&err, "read what a write stores")
	var created bool
	if err = tx.NewRaw("SELECT * FROM storage_growth(?)", scope.Owner()).Scan(ctx, &bytes, &created); created {
		return bytes, Creation, err
	}
	return bytes, Update, err
}

const tallyBatchSize = 20_000

const tallySQL = `
WITH tallied AS (
	DELETE FROM storage_changes WHERE ctid = ANY (ARRAY(SELECT ctid FROM storage_changes LIMIT ? FOR UPDATE SKIP LOCKED))
	RETURNING user_id, bytes
), totals AS (
	INSERT INTO storage_totals (user_id, bytes) SELECT user_id, sum(bytes) FROM tallied GROUP BY user_id ORDER BY user_id
	ON CONFLICT (user_id) DO UPDATE SET bytes = storage_totals.bytes + excluded.bytes
)
SELECT count(*) FROM tallied`

// Tally adds one batch of the recorded changes to their users' totals, which keeps reading a user's storage cheap.
// It reports whether more may be left.
func (m *Meter) Tally(ctx context.Context) (more bool, err error) {
	defer failure.Wrap(&err, "add up the changes to storage")
	var tallied int
	err = m.db.Writes.NewRaw(tallySQL, tallyBatchSize).Scan(ctx, &tallied)
	return tallied == tallyBatchSize, err
}
