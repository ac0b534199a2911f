package events

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// Tx is a transaction that commits a change together with its events.
type Tx struct {
	bun.Tx
	// pending holds the events that have been recorded but not yet inserted.
	pending     []*models.Event
	hasEvents   bool
	afterCommit []func()
}

// Record adds events to the transaction. The caller must hold the lock of the session, conversation or
// data source that the events are about, because that lock keeps them in order.
func (tx *Tx) Record(events ...*models.Event) {
	tx.pending, tx.hasEvents = append(tx.pending, events...), tx.hasEvents || len(events) > 0
}

// HasEvents reports whether any event has been recorded.
func (tx *Tx) HasEvents() bool { return tx.hasEvents }

// AfterCommit runs fn once the transaction has committed. fn must not block.
func (tx *Tx) AfterCommit(fn func()) { tx.afterCommit = append(tx.afterCommit, fn) }

// Flush inserts the recorded events into the outbox now instead of at the commit. Call it before a statement
// that writes events of its own, so that those follow the recorded ones.
func (tx *Tx) Flush(ctx context.Context) (err error) {
	if len(tx.pending) == 0 {
		return nil
	}
	defer failure.Wrap(&err, "record events")
	_, err = tx.NewInsert().Model(&tx.pending).ModelTableExpr("event_outbox").
		Column("kind", "user_id", "object_id", "session_id", "job_key", "conversation_id", "data_source_id", "details").
		Returning("NULL").Exec(ctx)
	tx.pending = nil
	return err
}

// Write runs fn in a transaction that changes the data of the scope's owner. It returns FORBIDDEN if the
// scope may not write. fn runs again after a deadlock.
func (f *Feed) Write(ctx context.Context, scope access.Scope, fn func(context.Context, *Tx) error) error {
	if err := scope.RequireWrite(); err != nil {
		return err
	}
	return f.WriteForManyUsers(ctx, fn)
}

// WriteForManyUsers is Write for a transaction that holds several users' changes, such as a batch of
// expired sessions. The caller must check the scope of each change that a user asked for.
func (f *Feed) WriteForManyUsers(ctx context.Context, fn func(context.Context, *Tx) error) error {
	var tx *Tx
	err := f.db.Transact(ctx, func(ctx context.Context, plain bun.Tx) error {
		tx = &Tx{Tx: plain}
		if err := fn(ctx, tx); err != nil {
			return err
		}
		return tx.Flush(ctx)
	})
	if err != nil {
		return err
	}
	f.WakeSequencer()
	for _, fn := range tx.afterCommit {
		fn()
	}
	return nil
}

// WakeSequencer has the outbox read at once. Call it after a statement that wrote events outside Write.
func (f *Feed) WakeSequencer() { f.written.Notify() }
