package events

import (
	"context"
	"fmt"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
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
SELECT *, to_regclass('event_log')::oid::bigint AS table, (extract(epoch FROM pg_postmaster_start_time()) * 1000000)::bigint AS started
FROM sequence_events(?)`

// sequence moves all committed events from the outbox into the log.
func sequence(ctx context.Context, db bun.IDB) (logState, error) {
	for {
		var pass struct {
			HeadPosition, HeadTag, Table, Started int64
			Moved                                 int
		}
		if err := postgres.Prepared(db, db.NewRaw(sequenceSQL, sequenceBatchSize)).Scan(ctx, &pass); err != nil {
			return logState{}, fmt.Errorf("move events into the log: %w", err)
		}
		if pass.Moved < sequenceBatchSize {
			return logState{models.Cursor{Position: pass.HeadPosition, Tag: pass.HeadTag}, logHome{pass.Table, pass.Started}, pass.Moved}, nil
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
