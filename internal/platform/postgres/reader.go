package postgres

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// Reader runs the reads of one costly query, such as a search, on a standby if one is up to date. They see every
// write that any replica had acknowledged before the first of them. A Reader keeps to one standby and leaves it only
// for the primary, so no read sees an older state than the one before. Only one goroutine may use it.
type Reader struct {
	db *DB
	// standby is nil once the reads go to the primary.
	standby *standby
	// wanted is the primary's position at the first read.
	wanted *walPosition
}

// NewReader returns a Reader. It holds no connection between reads.
func (db *DB) NewReader() *Reader {
	for _, i := range rand.Perm(len(db.standbys)) {
		if models.Deref(db.standbys[i].usable.Load()) {
			return &Reader{db: db, standby: db.standbys[i]}
		}
	}
	return &Reader{db: db}
}

// Read runs fn outside a transaction. If the standby fails or cancels a statement, fn runs again on the primary,
// so it must keep nothing from an earlier run.
func (r *Reader) Read(ctx context.Context, fn func(context.Context, bun.IDB) error) error {
	if done, err := r.tryStandby(ctx, func(ctx context.Context, conn bun.Conn) error { return fn(ctx, conn) }); done {
		return err
	}
	return fn(ctx, r.db.Reads)
}

// Snapshot is Read in a read-only transaction whose statements all see the same state.
func (r *Reader) Snapshot(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	if done, err := r.tryStandby(ctx, func(ctx context.Context, conn bun.Conn) error { return conn.RunInTx(ctx, snapshotOptions, fn) }); done {
		return err
	}
	return r.db.Snapshot(ctx, fn)
}

func (r *Reader) tryStandby(ctx context.Context, fn func(context.Context, bun.Conn) error) (done bool, err error) {
	if r.standby == nil {
		return false, nil
	}
	err = r.onStandby(ctx, fn)
	if _, isAnswer := errors.AsType[*models.Error](err); err == nil || isAnswer || ctx.Err() != nil {
		return true, err
	}
	r.standby.logger.DebugContext(ctx, "a read moves from the standby to the primary", "error", ForLog(err))
	r.standby = nil
	return false, nil
}

func (r *Reader) onStandby(ctx context.Context, fn func(context.Context, bun.Conn) error) error {
	share, err := fair.Take(ctx, fair.Reads)
	if err != nil {
		return err
	}
	defer share.Release()
	ctx = fair.Shared(ctx)
	if r.wanted == nil {
		position, err := readPosition(ctx, r.db.Reads)
		if err != nil {
			return err
		}
		r.wanted = &position
	}
	conn, err := r.standby.connectAt(ctx, *r.wanted)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	return fn(ctx, conn)
}

// Report runs the statements of a report in one snapshot, on a standby if one is up to date. Reports are as costly as
// searches, and use the same share. fn may run twice.
func (db *DB) Report(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	slot, err := fair.Take(ctx, fair.Searches)
	if err != nil {
		return err
	}
	defer slot.Release()
	return db.NewReader().Snapshot(ctx, func(ctx context.Context, tx bun.Tx) error {
		// Compiling such a statement takes longer than running it.
		if _, err := tx.ExecContext(ctx, "SET LOCAL jit = off"); err != nil {
			return err
		}
		return fn(ctx, tx)
	})
}
