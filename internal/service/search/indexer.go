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

// Indexer returns the event consumer that keeps the index up to date. In each turn it queues the documents
// that new events changed, and then indexes a bounded part of that queue. All its state is in the database,
// so a backup includes it.
func (s *Service) Indexer() events.Consumer {
	return events.Consumer{
		Name: "index-search", Description: "indexing for search", Interval: indexInterval, BatchSize: indexBatchEvents,
		// ORDER BY makes Postgres use the index, since the queue is often full of dead rows.
		Backlog: "(SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1) IS NOT NULL",
		Handle:  s.indexTurn,
	}
}

func (s *Service) indexTurn(ctx context.Context, tx bun.Tx, changes events.Batch) (more bool, err error) {
	if err := forceIndexScans(ctx, tx); err != nil {
		return false, err
	}
	if err := queueChanges(ctx, tx, changes); err != nil {
		return false, err
	}
	next, err := nextTasks(ctx, tx)
	if err != nil {
		return false, err
	}
	if err := s.indexSkippingBadDocuments(ctx, tx, next.documents); err != nil {
		return false, err
	}
	if err := dequeue(ctx, tx, next.documents); err != nil {
		return false, err
	}
	return next.more || len(next.sweeps) > 0, sweep(ctx, tx, next.sweeps)
}

// indexSkippingBadDocuments halves a batch that fails until it has found the documents that Postgres rejects, and skips those.
func (s *Service) indexSkippingBadDocuments(ctx context.Context, tx bun.Tx, tasks []task) error {
	if len(tasks) == 0 {
		return nil
	}
	err := tx.RunInTx(ctx, nil, func(ctx context.Context, savepoint bun.Tx) error { return s.index(ctx, savepoint, tasks) })
	if err == nil || !isDataError(err) {
		return err
	}
	if half := len(tasks) / 2; half > 0 {
		if err := s.indexSkippingBadDocuments(ctx, tx, tasks[:half]); err != nil {
			return err
		}
		return s.indexSkippingBadDocuments(ctx, tx, tasks[half:])
	}
	s.logger.Error("a document cannot be indexed, and search will not find it",
		"kind", tasks[0].Kind, "id", tasks[0].ObjectID, "error", postgres.ForLog(err))
	return removeFromIndex(ctx, tx, tasks[0])
}
