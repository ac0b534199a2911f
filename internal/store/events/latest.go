package events

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Latest returns a cursor after every write that any replica has acknowledged so far. If the database does not
// answer, it returns this replica's position, from which a subscriber replays more but misses nothing.
//
// Concurrent callers share one pass of the sequencer, which begins after all of them have asked.
func (f *Feed) Latest(ctx context.Context) models.Cursor {
	head := new(models.Cursor)
	if shared, err := f.passes.Commit(ctx, access.Server(), head, 0); !shared || err != nil {
		return f.Position()
	}
	return *head
}

func (f *Feed) sequenceFor(ctx context.Context, heads []*models.Cursor) error {
	log, err := sequence(ctx, f.db.Reads)
	for _, head := range heads {
		*head = log.head
	}
	return err
}
