package events

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	sequenceBatch = 5000
	// After a pass that moved busyPass events, the sequencer rests for busyRest. Each pass
	// costs a commit and a read on every replica, so under load it makes fewer and larger ones.
	busyPass = 5
	busyRest = 10 * time.Millisecond
)

// logState is what a sequencer learns of the log.
type logState struct {
	head  models.Cursor
	table int64
	moved int
}

// sequence moves what is committed into the log.
func sequence(ctx context.Context, db bun.IDB) (logState, error) {
	for {
		var log logState
		err := db.NewRaw("SELECT *, 'event_log'::regclass::oid::bigint FROM sequence_events(?)", sequenceBatch).
			Scan(ctx, &log.head.Position, &log.head.Tag, &log.moved, &log.table)
		if err != nil || log.moved < sequenceBatch {
			return log, err
		}
	}
}

// sequenceAndWake wakes this replica's reader directly, so its own writes need no notification.
func (f *Feed) sequenceAndWake(ctx context.Context) error {
	log, err := sequence(ctx, f.DB.Feed)
	if err != nil {
		return err
	}
	if f.logTable != 0 && log.table != f.logTable {
		if err := f.restored(ctx); err != nil {
			return err
		}
	}
	f.logTable = log.table
	if at := f.Position(); log.head.Position > at.Position {
		f.announce(log.head.Position)
	} else if log.head != at {
		// The reader has just passed it, or the log has another history.
		f.announce(unknownHead)
	}
	if log.moved >= busyPass {
		postgres.Sleep(ctx, busyRest)
	}
	return nil
}

// Latest is a position past every write acknowledged so far, on any replica.
// Where the database cannot give one, the replica's own position serves: it
// replays more, but misses nothing.
func (f *Feed) Latest(ctx context.Context) models.Cursor {
	log, err := sequence(ctx, f.DB.Reads)
	if err != nil {
		return f.Position()
	}
	return log.head
}
