package events

import (
	"cmp"
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

// consumerTimeout ends a turn whose connection has died silently.
const consumerTimeout = 2 * time.Minute

// Consumer is background work that follows the event log. Its position is stored in the database and
// commits together with its work, so each event is handled exactly once, by one replica. Events are not
// pruned until every consumer has passed them.
type Consumer struct {
	// Name is the key of the stored position, and labels the consumer's metrics. It must stay the same across
	// releases. To retire a consumer, delete its row in a migration, or the log is never pruned again.
	Name string
	// Description names the work in the log, such as "indexing for search".
	Description string
	// Interval is the pause between turns once the consumer has caught up.
	Interval time.Duration
	// BatchSize is the most events that one turn handles.
	BatchSize int64
	// Backlog, if set, is an SQL condition that is true while the consumer has work that needs no new event.
	Backlog bun.Safe
	// Handle does one turn's work in the transaction. It reports whether it has a backlog to go on with at once.
	Handle func(ctx context.Context, tx bun.Tx, batch Batch) (more bool, err error)
}

// Batch is the part of the log that a consumer handles in one turn. It is empty if only a backlog is left.
type Batch struct{ after, through int64 }

// IsEmpty reports whether the batch has no events.
func (b Batch) IsEmpty() bool { return b.through <= b.after }

// Events returns a query of the batch's events, whose columns are the fields of models.Event.
// A consumer can scan it, or use it as a subquery to keep the events inside Postgres.
func (b Batch) Events(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Table("event_log").Where("position > ? AND position <= ?", postgres.Number(b.after), postgres.Number(b.through))
}

// AddConsumer registers a consumer, which Run then runs. A consumer that the database does not know yet
// starts at the oldest event that is kept.
func (f *Feed) AddConsumer(ctx context.Context, consumer Consumer) (err error) {
	defer failure.Wrap(&err, "register the event consumer "+consumer.Name)
	// The first condition avoids waiting for the row while another replica's turn is updating it.
	_, err = f.db.Writes.ExecContext(ctx, `
		INSERT INTO event_consumers (name, position) SELECT ?0, position FROM event_floor
		WHERE NOT EXISTS (SELECT FROM event_consumers WHERE name = ?0) ON CONFLICT DO NOTHING`, consumer.Name)
	f.consumers = append(f.consumers, consumer)
	return err
}

func (f *Feed) runConsumer(ctx context.Context, consumer Consumer) {
	status := loopStatus{logger: f.logger, action: consumer.Description}
	for more := false; ; {
		var ran bool
		var err error
		ran, more, err = f.consume(ctx, consumer, more)
		if ctx.Err() != nil {
			return
		}
		status.report(err)
		if ran {
			f.observer.RecordJobRun(consumer.Name, err)
		}
		if more = more && err == nil; !more && !wait.Sleep(ctx, consumer.Interval) {
			return
		}
	}
}

// A turn is due if there is work, and no replica has had a turn within the interval. A time far in the
// future means that the clock was set back.
const dueSQL = `
SELECT FROM event_consumers WHERE name = ?0 AND (position < (SELECT position FROM event_head) OR ?1)
	AND ran_at NOT BETWEEN now() - make_interval(secs => ?2) AND now() + make_interval(secs => ?2)`

// The row's lock gives one replica the turn. A replica that freezes while it holds the lock loses it through
// the timeout. The commit need not wait for the disk, because a crash loses the position together with the work.
const takeTurnSQL = `
SELECT position AS after, least(position + ?1, (SELECT position FROM event_head)) AS through
FROM event_consumers,
	set_config('synchronous_commit', 'off', true) AS commit_mode,
	set_config('idle_in_transaction_session_timeout', '15s', true) AS idle_timeout
WHERE name = ?0 FOR UPDATE OF event_consumers SKIP LOCKED`

// consume takes one turn, if one is due and no other replica has it. While catching up, it ignores the interval.
func (f *Feed) consume(ctx context.Context, consumer Consumer, catchingUp bool) (ran, more bool, err error) {
	defer failure.Recover(&err)
	ctx, cancel := context.WithTimeout(ctx, consumerTimeout)
	defer cancel()
	ctx, release := f.db.CancelOnOutage(ctx)
	defer release()

	// An idle consumer costs one read and no transaction.
	due := catchingUp
	if !due {
		query := f.db.Writes.NewRaw("SELECT EXISTS ("+dueSQL+")", consumer.Name, cmp.Or(consumer.Backlog, "false"), consumer.Interval.Seconds())
		if err := query.Scan(ctx, &due); err != nil || !due {
			return false, false, err
		}
	}
	err = f.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		turn, err := postgres.First[struct{ After, Through int64 }](ctx, tx.NewRaw(takeTurnSQL, consumer.Name, consumer.BatchSize))
		if ran = turn != nil; !ran {
			return err
		}
		// Another replica's turn may have committed after this statement read the log's head.
		batch := Batch{after: turn.After, through: max(turn.After, turn.Through)}
		if more, err = consumer.Handle(ctx, tx, batch); err != nil {
			return err
		}
		more = more || batch.through-batch.after == consumer.BatchSize
		_, err = tx.ExecContext(ctx, "UPDATE event_consumers SET position = ?, ran_at = now() WHERE name = ?", batch.through, consumer.Name)
		return err
	})
	return ran, more, err
}
