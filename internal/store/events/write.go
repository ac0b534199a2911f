package events

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// Tx is a transaction that records events.
type Tx struct {
	bun.Tx
	events []*models.Event
}

// Record adds events to the transaction. The caller must hold the lock of the
// session, conversation or data source that they are about: that keeps them in order.
func (tx *Tx) Record(events ...*models.Event) { tx.events = append(tx.events, events...) }

// Recorded reports whether the transaction has changed anything worth an event.
func (tx *Tx) Recorded() bool { return len(tx.events) > 0 }

// Write runs fn in a transaction that commits its changes and its events together.
// fn may run again after a deadlock.
func (f *Feed) Write(ctx context.Context, fn func(context.Context, *Tx) error) error {
	err := f.DB.Transact(ctx, func(ctx context.Context, plain bun.Tx) error {
		tx := &Tx{Tx: plain}
		if err := fn(ctx, tx); err != nil || !tx.Recorded() {
			return err
		}
		_, err := tx.NewInsert().Model(&tx.events).ModelTableExpr("event_outbox").
			Column("kind", "user_id", "object_id", "session_id", "job_key", "conversation_id", "data_source_id", "details").
			Returning("NULL").Exec(ctx)
		return err
	})
	if err == nil {
		f.Written()
	}
	return err
}

// Written wakes the sequencer. A statement that fills the outbox itself calls it after its commit.
func (f *Feed) Written() { f.written.raise() }
