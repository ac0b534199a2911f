package quota

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
)

// RowBytes is charged for each stored object, for its ids, times, names and index entries.
const RowBytes = 256

const countBatchSize = 20_000

// Size is the bytes that one session, conversation or data source takes, with all that it holds.
type Size struct {
	ID, UserID uuid.UUID
	Bytes      int64
}

// Changed lists the objects that a batch of events touched.
type Changed struct {
	Sessions, Conversations, DataSources []uuid.UUID
	// Imported lists the conversations whose sessions may have changed without events of their own.
	// An import announces a conversation with one event.
	Imported []uuid.UUID
}

// Sizer is a store that can measure its objects. It leaves out those that no longer exist.
type Sizer interface {
	Sizes(ctx context.Context, db bun.IDB, changed Changed) ([]Size, error)
}

// Counter returns the event consumer that keeps each user's total up to date. It measures every touched
// object afresh and adds the difference to its owner's total, so an error in one count is gone with the next.
func Counter(interval time.Duration, stores ...Sizer) events.Consumer {
	return events.Consumer{
		Name: "count-storage", Description: "counting storage", Interval: interval, BatchSize: countBatchSize,
		Handle: func(ctx context.Context, tx bun.Tx, batch events.Batch) (bool, error) {
			changed, sizes, err := readChanges(ctx, tx, batch)
			if err != nil {
				return false, err
			}
			for _, store := range stores {
				measured, err := store.Sizes(ctx, tx, changed)
				if err != nil {
					return false, err
				}
				for _, size := range measured {
					sizes[size.ID] = size
				}
			}
			return false, saveSizes(ctx, tx, sizes)
		},
	}
}

// An event counts toward the narrowest of its topics. The latest event names the object's present owner.
const changesSQL = `
SELECT DISTINCT ON (id) id, user_id, session_id IS NOT NULL AS is_session, conversation_id IS NOT NULL AS in_conversation,
	bool_or(kind IN ('CONVERSATION_CREATED', 'CONVERSATION_UPDATED')) OVER (PARTITION BY id) AS imported
FROM (?) AS event, coalesce(session_id, conversation_id, data_source_id) AS id
ORDER BY id, position DESC`

// readChanges also returns a size of zero for each object, which stands unless a store still finds the object.
func readChanges(ctx context.Context, tx bun.Tx, batch events.Batch) (changed Changed, sizes map[uuid.UUID]Size, err error) {
	defer failure.Wrap(&err, "list the changed objects")
	type change struct {
		ID, UserID                          uuid.UUID
		IsSession, InConversation, Imported bool
	}
	changes, err := postgres.All[change](ctx, tx.NewRaw(changesSQL, batch.Events(tx)))
	sizes = make(map[uuid.UUID]Size, len(changes))
	for _, c := range changes {
		sizes[c.ID] = Size{ID: c.ID, UserID: c.UserID}
		switch {
		case c.IsSession:
			changed.Sessions = append(changed.Sessions, c.ID)
		case c.InConversation:
			changed.Conversations = append(changed.Conversations, c.ID)
		default:
			changed.DataSources = append(changed.DataSources, c.ID)
		}
		if c.Imported {
			changed.Imported = append(changed.Imported, c.ID)
		}
	}
	return changed, sizes, err
}

// storage_shares holds each object's size at its last count.
const saveSizesSQL = `
WITH sized AS MATERIALIZED (
	SELECT object.*, coalesce((SELECT bytes FROM storage_shares WHERE id = object.id), 0) AS previous_bytes
	FROM unnest(?, ?, ?::bigint[]) AS object (id, user_id, bytes)
), kept AS (
	INSERT INTO storage_shares (id, bytes) SELECT id, bytes FROM sized WHERE bytes > 0
	ON CONFLICT (id) DO UPDATE SET bytes = excluded.bytes
), deleted AS (
	DELETE FROM storage_shares WHERE id = ANY (ARRAY(SELECT id FROM sized WHERE bytes = 0))
)
INSERT INTO storage_totals (user_id, bytes)
SELECT user_id, sum(bytes - previous_bytes) FROM sized GROUP BY user_id
ON CONFLICT (user_id) DO UPDATE SET bytes = storage_totals.bytes + excluded.bytes`

func saveSizes(ctx context.Context, tx bun.Tx, sizes map[uuid.UUID]Size) (err error) {
	defer failure.Wrap(&err, "update the users' totals")
	var ids, owners []uuid.UUID
	counts := []int64{}
	for _, size := range sizes {
		ids, owners, counts = append(ids, size.ID), append(owners, size.UserID), append(counts, size.Bytes)
	}
	_, err = tx.ExecContext(ctx, saveSizesSQL, postgres.IDs(ids), postgres.IDs(owners), pgdialect.Array(counts))
	return err
}
