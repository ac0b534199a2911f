package events

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// pageEvents is the most that one read of the log returns.
const pageEvents = 500

var errCursorExpired = models.Errorf(models.CodeCursorExpired,
	"the cursor cannot be resumed: it is older than the events that are kept, or from another database or a later state than was restored; query afresh")

func readHead(ctx context.Context, db bun.IDB) (models.Cursor, error) {
	var head models.Cursor
	err := db.NewRaw("SELECT position, tag FROM event_head").Scan(ctx, &head)
	return head, err
}

// present is the moment at which a subscription without a cursor begins.
type present struct {
	head models.Cursor
	// unsequenced are the outbox ids of the user's events that were committed by then, but will follow head.
	unsequenced []int64
}

func readPresent(ctx context.Context, db bun.IDB, user uuid.UUID) (present, error) {
	var now present
	err := db.NewRaw("SELECT position, tag, ARRAY(SELECT id FROM event_outbox WHERE user_id = ?) FROM event_head", user).
		Scan(ctx, &now.head.Position, &now.head.Tag, pgdialect.Array(&now.unsequenced))
	return now, err
}

func logAfter(db bun.IDB, after models.Cursor) *bun.SelectQuery {
	return db.NewSelect().Table("event_log").Where("position > ?", after.Position).Order("position").Limit(pageEvents)
}

// readPage runs a query of the events that follow the cursor, and checks that
// cursor in the same snapshot, so that pruning or a restore cannot slip in between.
func readPage(ctx context.Context, db bun.IDB, after models.Cursor, page *bun.SelectQuery) ([]*models.Event, error) {
	events, err := postgres.All[*models.Event](ctx, db.NewRaw(`
		SELECT page.* FROM event_cursors AS known LEFT JOIN (?) AS page ON true
		WHERE known.position = ? AND known.tag = ? ORDER BY page.position`, page, after.Position, after.Tag))
	switch {
	case err != nil:
		return nil, err
	case len(events) == 0:
		return nil, errCursorExpired
	case events[0].Position == 0:
		// The outer join's row of nulls: the cursor is good, and nothing follows it.
		return nil, nil
	default:
		return events, nil
	}
}

func expired(err error) bool { return errors.Is(err, errCursorExpired) }
