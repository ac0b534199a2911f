package events

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// Tx is a transaction that commits a change together with its events.
type Tx struct {
	bun.Tx
	// pending holds the events that have been recorded but not yet inserted.
	pending     []*models.Event
	hasEvents   bool
	afterCommit []func()

	quota *quota.Meter
	// admitted is set once the quota has admitted the transaction, and is called when the transaction has ended.
	admitted func()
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
	rows := postgres.RecordsOf(tx.Tx, tx.pending,
		"kind", "user_id", "object_id", "session_id", "job_key", "conversation_id", "data_source_id", "details")
	tx.pending = nil
	return postgres.Prepared(tx.Tx, tx.NewRaw("INSERT INTO event_outbox (?) ?", rows.Columns(), rows)).Scan(ctx)
}

// AdmitEnding is for a transaction that ends a reply, which the quota never refuses. It returns how many of the
// bytes that the reply's sessions are about to get may be stored.
func (tx *Tx) AdmitEnding(ctx context.Context, scope access.Scope, bytes int) (allowed int, err error) {
	allowed, tx.admitted, err = tx.quota.AdmitEnding(ctx, tx.Tx, scope, bytes)
	return allowed, err
}

func (tx *Tx) end() {
	if tx != nil && tx.admitted != nil {
		tx.admitted()
	}
}

// Write runs fn in a transaction that changes the data of the scope's owner. It returns FORBIDDEN if the
// scope may not write, and STORAGE_FULL if the quota refuses what fn has stored. fn runs again after a deadlock.
func (f *Feed) Write(ctx context.Context, scope access.Scope, fn func(context.Context, *Tx) error) error {
	if err := scope.RequireWrite(); err != nil {
		return err
	}
	return f.WriteForManyUsers(ctx, func(ctx context.Context, tx *Tx) (err error) {
		if err = fn(ctx, tx); err == nil && tx.admitted == nil {
			tx.admitted, err = f.quota.Admit(ctx, tx.Tx, scope)
		}
		return err
	})
}

// WriteForManyUsers is Write for a transaction that holds several users' changes, such as a batch of
// expired sessions. The caller must check the scope and the quota for each change that a user asked for.
func (f *Feed) WriteForManyUsers(ctx context.Context, fn func(context.Context, *Tx) error) error {
	var tx *Tx
	defer func() { tx.end() }()
	err := f.db.Transact(ctx, func(ctx context.Context, plain bun.Tx) error {
		tx.end()
		tx = &Tx{Tx: plain, quota: f.quota}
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
