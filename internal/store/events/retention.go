package events

import (
	"context"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const pruneBatchSize = 5000

// Only the start of the log is removed, and its last event becomes the floor. Whether a cursor has expired
// therefore depends on its position alone.
const pruneSQL = `
WITH oldest AS (
	SELECT position, occurred_at FROM event_log WHERE position <= (SELECT min(position) FROM event_consumers) ORDER BY position LIMIT ?0
), pruned AS (
	DELETE FROM event_log WHERE position <= (
		SELECT coalesce(min(position) FILTER (WHERE occurred_at > now() - make_interval(secs => ?1)) - 1, max(position))
		FROM oldest)
	RETURNING position, tag
), floor AS (
	UPDATE event_floor SET position = last.position, tag = last.tag
	FROM (SELECT * FROM pruned ORDER BY position DESC LIMIT 1) AS last
	WHERE event_floor.position < last.position
)
SELECT count(*) FROM pruned`

// Prune removes one batch of the events that are older than the retention and that every Consumer has handled.
// It reports whether more may be left.
func (f *Feed) Prune(ctx context.Context, retention time.Duration) (more bool, err error) {
	defer failure.Wrap(&err, "prune the event log")
	var pruned int
	err = f.db.Writes.NewRaw(pruneSQL, pruneBatchSize, retention.Seconds()).Scan(ctx, &pruned)
	return pruned == pruneBatchSize, err
}

// OldestEventTime returns when the oldest event that can still be replayed occurred, or nil if the log is empty.
func (f *Feed) OldestEventTime(ctx context.Context) (_ *time.Time, err error) {
	defer failure.Wrap(&err, "read the oldest event")
	oldest, err := postgres.First[models.Event](ctx, f.db.Writes.NewRaw("SELECT occurred_at FROM event_log ORDER BY position LIMIT 1"))
	if oldest == nil {
		return nil, err
	}
	return &oldest.OccurredAt, nil
}
