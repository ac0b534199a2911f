package events

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

const sequenceBatch = 5000

// sequence moves what is committed into the log, and returns the log's head.
func sequence(ctx context.Context, db bun.IDB) (models.Cursor, error) {
	for {
		var head models.Cursor
		var moved int
		err := db.NewRaw("SELECT * FROM sequence_events(?)", sequenceBatch).Scan(ctx, &head.Position, &head.Tag, &moved)
		if err != nil || moved < sequenceBatch {
			return head, err
		}
	}
}

// sequenceAndWake wakes this replica's reader directly, so its own writes need no notification.
func (f *Feed) sequenceAndWake(ctx context.Context) error {
	head, err := sequence(ctx, f.DB.Feed)
	if err == nil && head != f.Position() {
		f.sequenced.raise()
	}
	return err
}

// Latest is a position past every write acknowledged so far, on any replica.
// Where the database cannot give one, the replica's own position serves: it
// replays more, but misses nothing.
func (f *Feed) Latest(ctx context.Context) models.Cursor {
	head, err := sequence(ctx, f.DB.Reads)
	if err != nil {
		return f.Position()
	}
	return head
}
