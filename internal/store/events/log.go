package events

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// pageSize is the most events that one read of the log returns.
const pageSize = 500

var errCursorExpired = models.Errorf(models.CodeCursorExpired,
	"the cursor cannot be resumed, because it is older than the events that are kept, comes from another database, or is later than what a restore or a failover kept; query the current state and subscribe from its cursor")

func readHead(ctx context.Context, db bun.IDB) (head models.Cursor, err error) {
	defer failure.Wrap(&err, "read the event log's head")
	err = db.NewRaw("SELECT position, tag FROM event_head").Scan(ctx, &head)
	return head, err
}

// startingPoint is where a subscription without a cursor begins.
type startingPoint struct {
	head models.Cursor
	// unsequenced holds the events that were already committed, but will be placed after head.
	unsequenced outboxRows
}

// outboxRows identifies events by their outbox ids and their times, because an id is drawn again after a restore,
// or after a failover that lost it.
type outboxRows struct{ ids, microseconds []int64 }

func (r outboxRows) contains(event *models.Event) bool {
	i := slices.Index(r.ids, event.OutboxID)
	return i >= 0 && r.microseconds[i] == event.OccurredAt.UnixMicro()
}

const startingPointSQL = `
SELECT position, tag, unsequenced.* FROM event_head,
	(SELECT array_agg(id), array_agg((extract(epoch FROM occurred_at) * 1000000)::bigint) FROM event_outbox WHERE ?) AS unsequenced`

func readStartingPoint(ctx context.Context, db bun.IDB, scope access.Scope) (now startingPoint, err error) {
	defer failure.Wrap(&err, "read the event log's head")
	err = db.NewRaw(startingPointSQL, postgres.InScope(scope, "user_id")).
		Scan(ctx, &now.head.Position, &now.head.Tag, pgdialect.Array(&now.unsequenced.ids), pgdialect.Array(&now.unsequenced.microseconds))
	return now, err
}

func logAfter(db bun.IDB, after models.Cursor) *bun.SelectQuery {
	return db.NewSelect().Table("event_log").Where("position > ?", after.Position).Order("position").Limit(pageSize)
}

// readPage runs a query of the events that follow the cursor. It checks the cursor in the same statement, so
// that pruning or a restore cannot happen in between.
func readPage(ctx context.Context, db bun.IDB, after models.Cursor, page *bun.SelectQuery) ([]*models.Event, error) {
	events, err := postgres.All[*models.Event](ctx, db.NewRaw(`
		SELECT page.* FROM event_cursors AS known LEFT JOIN (?) AS page ON true
		WHERE known.position = ? AND known.tag = ? ORDER BY page.position`, page, after.Position, after.Tag))
	switch {
	case err != nil:
		return nil, fmt.Errorf("read the event log: %w", err)
	case len(events) == 0:
		return nil, errCursorExpired
	case events[0].Position == 0:
		// The outer join returned a row of nulls, so the cursor is valid and no event follows it.
		return nil, nil
	default:
		return events, nil
	}
}

func isCursorExpired(err error) bool { return errors.Is(err, errCursorExpired) }
