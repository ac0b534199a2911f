package events

import (
	"context"
	"time"

	"github.com/uptrace/bun"
)

const pruneBatch = 5000

// Prune removes one batch of the events that are older than the retention and at
// or before the position `through`, and reports whether more may be left. Only a
// prefix goes, and its end becomes the floor, so expiry depends on position alone.
func Prune(ctx context.Context, db bun.IDB, retention time.Duration, through int64) (more bool, err error) {
	var pruned int
	err = db.NewRaw(`
		WITH oldest AS (
			SELECT position, occurred_at FROM event_log WHERE position <= ?0 ORDER BY position LIMIT ?1
		), pruned AS (
			DELETE FROM event_log WHERE position <= (
				SELECT coalesce(min(position) FILTER (WHERE occurred_at > now() - make_interval(secs => ?2)) - 1, max(position))
				FROM oldest)
			RETURNING position, tag
		), floor AS (
			UPDATE event_floor SET position = last.position, tag = last.tag
			FROM (SELECT * FROM pruned ORDER BY position DESC LIMIT 1) AS last
			WHERE event_floor.position < last.position
		)
		SELECT count(*) FROM pruned`, through, pruneBatch, retention.Seconds()).Scan(ctx, &pruned)
	return pruned == pruneBatch, err
}

// ForgetDeletedIDs frees one batch of the ids that were deleted longer ago than
// the retention, and reports whether more may be left.
func ForgetDeletedIDs(ctx context.Context, db bun.IDB, retention time.Duration) (more bool, err error) {
	result, err := db.ExecContext(ctx, `
		DELETE FROM deleted_ids WHERE id = ANY (ARRAY(
			SELECT id FROM deleted_ids WHERE deleted_at < now() - make_interval(secs => ?) LIMIT ?))`, retention.Seconds(), pruneBatch)
	if err != nil {
		return false, err
	}
	forgotten, err := result.RowsAffected()
	return forgotten == pruneBatch, err
}
