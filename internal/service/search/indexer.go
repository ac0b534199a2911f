package search

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
)

const (
	indexInterval    = 150 * time.Millisecond
	indexBatchEvents = 2000
)

// ORDER BY makes Postgres use an index, since these tables are often full of dead rows.
const backlogSQL = `(SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1) IS NOT NULL
	OR (SELECT compact_at FROM search_segments WHERE compact_at IS NOT NULL ORDER BY compact_at LIMIT 1) <= now()
	OR EXISTS (SELECT FROM search_rebuild WHERE NOT finished OR keep_until < now())`

// Indexer returns the event consumer that keeps the index up to date. In each turn it indexes the documents
// that new events changed and a bounded part of the queue, and compacts a few segments. All its state is in the
// database, so a backup includes it.
func (s *Service) Indexer() events.Consumer {
	return events.Consumer{
		Name: "index-search", Description: "indexing for search", Interval: indexInterval, BatchSize: indexBatchEvents,
		Backlog: backlogSQL, Handle: s.takeTurn,
	}
}

// A turn is one transaction of the indexer. Only one replica has a turn at a time.
type turn struct {
	*Service
	tx bun.Tx
	// rebuild is nil unless the index of release 0.1.0 is still there.
	rebuild *rebuild
}

func (s *Service) takeTurn(ctx context.Context, tx bun.Tx, changes events.Batch) (more bool, err error) {
	if err := forceIndexScans(ctx, tx); err != nil {
		return false, err
	}
	t := turn{Service: s, tx: tx}
	if t.rebuild, err = loadRebuild(ctx, tx); err != nil {
		return false, err
	}
	written, err := t.follow(ctx, changes)
	if err != nil {
		return false, err
	}
	next, err := nextTasks(ctx, tx)
	if err != nil {
		return false, err
	}
	if err := t.indexSkippingBadDocuments(ctx, append(written, next.documents...)); err != nil {
		return false, err
	}
	if err := dequeue(ctx, tx, next.documents); err != nil {
		return false, err
	}
	found, err := sweep(ctx, tx, next.sweeps)
	if err != nil {
		return false, err
	}
	if more = next.more || found; !more {
		if err := t.advanceRebuild(ctx); err != nil {
			return false, err
		}
	}
	moreDue, err := t.compactDue(ctx)
	return more || moreDue, err
}

// indexSkippingBadDocuments halves a batch that fails until it has found the documents that Postgres rejects, and skips those.
func (t turn) indexSkippingBadDocuments(ctx context.Context, tasks []task) error {
	if len(tasks) == 0 {
		return nil
	}
	err := t.tx.RunInTx(ctx, nil, func(ctx context.Context, savepoint bun.Tx) error {
		return turn{t.Service, savepoint, t.rebuild}.index(ctx, tasks)
	})
	if err == nil || !isDataError(err) {
		return err
	}
	if half := len(tasks) / 2; half > 0 {
		if err := t.indexSkippingBadDocuments(ctx, tasks[:half]); err != nil {
			return err
		}
		return t.indexSkippingBadDocuments(ctx, tasks[half:])
	}
	t.logger.Error("a document cannot be indexed, and search will not find it",
		"kind", tasks[0].Kind, "id", tasks[0].ObjectID, "error", postgres.ForLog(err))
	return removeFromIndex(ctx, t.tx, tasks[0])
}
