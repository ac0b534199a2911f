package search

import (
	"context"
	"log/slog"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	pollInterval = 150 * time.Millisecond
	// stepLimit ends a step whose connection has died without a word.
	stepLimit = 2 * time.Minute
)

// Indexer keeps the index up with the event log. Every replica runs one, and
// they take turns. All of their state is in the database, so a restore takes it along.
type Indexer struct {
	DB     *postgres.DB
	Logger *slog.Logger
}

// Run indexes until ctx ends. It logs an outage once, not at every poll.
func (x Indexer) Run(ctx context.Context) {
	for failing := false; ; {
		more, err := x.step(ctx)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			x.Logger.Error("indexing for search failed; retrying", "error", postgres.ForLog(err))
		case err == nil && failing:
			x.Logger.Info("indexing for search works again")
		}
		if failing = err != nil; (failing || !more) && !postgres.Sleep(ctx, pollInterval) {
			return
		}
	}
}

const dueSQL = `
	SELECT position < (SELECT position FROM event_head) OR (SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1) IS NOT NULL
	FROM search_progress`

// The lock belongs to the transaction, so it works through PgBouncer. A replica
// that freezes while it holds the lock loses it. The commit need not wait for
// the disk: a crash loses the progress together with the work.
const takeTurnSQL = `
	SELECT pg_try_advisory_xact_lock(1953000001, 9)
	FROM set_config('synchronous_commit', 'off', true) AS lazily, set_config('idle_in_transaction_session_timeout', '15s', true) AS briefly`

// step does a bounded amount of work in one transaction, and reports whether more may be left.
func (x Indexer) step(ctx context.Context) (more bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, stepLimit)
	defer cancel()
	ctx, release := x.DB.Guard(ctx)
	defer release()
	var due bool
	if err := x.DB.Writes.NewRaw(dueSQL).Scan(ctx, &due); err != nil || !due {
		return false, err
	}
	err = x.DB.Transact(ctx, func(ctx context.Context, tx bun.Tx) (err error) {
		var ours bool
		if err := tx.NewRaw(takeTurnSQL).Scan(ctx, &ours); err != nil || !ours {
			return err
		}
		more, err = x.work(ctx, tx)
		return err
	})
	return more, err
}

func (x Indexer) work(ctx context.Context, tx bun.Tx) (more bool, err error) {
	if err := byIndexOnly(ctx, tx); err != nil {
		return false, err
	}
	moreEvents, err := follow(ctx, tx)
	if err != nil {
		return false, err
	}
	next, err := nextBatch(ctx, tx)
	if err != nil {
		return false, err
	}
	if err := x.indexWhatCanBe(ctx, tx, next.documents); err != nil {
		return false, err
	}
	if err := dequeue(ctx, tx, next.documents); err != nil {
		return false, err
	}
	found, err := sweep(ctx, tx, next.sweeps)
	return moreEvents || next.full || found, err
}

// indexWhatCanBe halves a batch that fails until it finds the documents at fault, and skips those.
func (x Indexer) indexWhatCanBe(ctx context.Context, tx bun.Tx, tasks []task) error {
	if len(tasks) == 0 {
		return nil
	}
	err := tx.RunInTx(ctx, nil, func(ctx context.Context, savepoint bun.Tx) error { return index(ctx, savepoint, tasks) })
	if err == nil || !blamesData(err) {
		return err
	}
	if half := len(tasks) / 2; half > 0 {
		if err := x.indexWhatCanBe(ctx, tx, tasks[:half]); err != nil {
			return err
		}
		return x.indexWhatCanBe(ctx, tx, tasks[half:])
	}
	x.Logger.Error("a document cannot be indexed, and search will not find it",
		"kind", tasks[0].Kind, "id", tasks[0].ObjectID, "error", postgres.ForLog(err))
	return forget(ctx, tx, tasks[0])
}

// IndexedThrough is the last event that the index has taken note of. Later ones must not be pruned yet.
func IndexedThrough(ctx context.Context, db bun.IDB) (int64, error) {
	var position int64
	err := db.NewRaw("SELECT position FROM search_progress").Scan(ctx, &position)
	return position, err
}
