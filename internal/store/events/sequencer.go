package events

import (
	"context"
	"fmt"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

const (
	sequenceBatchSize = 5000
	// After a pass that moved busyEventCount events, the sequencer pauses for busyPause. Each pass costs a
	// commit and a read on every replica, so under load it is cheaper to make fewer and larger passes.
	busyEventCount = 5
	busyPause      = 10 * time.Millisecond
)

// logState is what the sequencer learns about the log in one pass.
type logState struct {
	head  models.Cursor
	home  logHome
	moved int
}

// logHome changes whenever the log may have been replaced: a restore gives its table another OID, and a failover
// puts it in another process.
type logHome struct{ table, started int64 }

const sequenceSQL = `
SELECT *, 'event_log'::regclass::oid::bigint, (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint FROM sequence_events(?)`

// sequence moves all committed events from the outbox into the log.
func sequence(ctx context.Context, db bun.IDB) (logState, error) {
	for {
		var log logState
		err := db.NewRaw(sequenceSQL, sequenceBatchSize).
			Scan(ctx, &log.head.Position, &log.head.Tag, &log.moved, &log.home.table, &log.home.started)
		if err != nil {
			return log, fmt.Errorf("move events into the log: %w", err)
		}
		if log.moved < sequenceBatchSize {
			return log, nil
		}
	}
}

// sequenceAndWake also wakes this replica's reader, so that the replica's own writes need no notification.
func (f *Feed) sequenceAndWake(ctx context.Context) error {
	log, err := sequence(ctx, f.db.Feed)
	if err != nil {
		return err
	}
	if f.home != (logHome{}) && log.home != f.home {
		if err := f.handleRestore(ctx); err != nil {
			return err
		}
	}
	f.home = log.home
	if at := f.Position(); log.head.Position > at.Position {
		f.wakeReader(log.head.Position)
	} else if log.head != at {
		// Either the reader has just passed this head, or the log has been replaced.
		f.wakeReader(unknownHead)
	}
	if log.moved >= busyEventCount {
		wait.Sleep(ctx, busyPause)
	}
	return nil
}

// Latest returns a cursor after every write that any replica has acknowledged so far. If the database does not
// answer, it returns this replica's position, from which a subscriber replays more but misses nothing.
func (f *Feed) Latest(ctx context.Context) models.Cursor {
	log, err := sequence(ctx, f.db.Reads)
	if err != nil {
		return f.Position()
	}
	return log.head
}
