package postgres

import (
	"context"
	"sync"
	"time"

	"github.com/uptrace/bun"
)

const (
	healthInterval = time.Second
	// A database that says nothing for this long counts as away.
	silenceLimit = 5 * time.Second
)

// health tracks whether the database answers at all. One that refuses
// connections fails calls by itself; one that has gone silent would hang them.
type health struct {
	mu sync.Mutex
	// answering is cancelled while the database is silent.
	answering context.Context
	silence   context.CancelFunc
}

func (h *health) current() (context.Context, context.CancelFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.answering, h.silence
}

func (h *health) recover() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.answering, h.silence = context.WithCancel(context.Background())
}

// Guard returns a context that ends, with UNAVAILABLE as its cause, as soon as
// the database is found silent. Call release when the work is done.
func (db *DB) Guard(ctx context.Context) (guarded context.Context, release func()) {
	answering, _ := db.health.current()
	guarded, cancel := context.WithCancelCause(ctx)
	if answering.Err() != nil {
		cancel(ErrUnavailable())
	}
	stop := context.AfterFunc(answering, func() { cancel(ErrUnavailable()) })
	return guarded, func() {
		stop()
		cancel(nil)
	}
}

// Ping fails where the database does not answer now.
func (db *DB) Ping(ctx context.Context) error {
	ctx, release := db.Guard(ctx)
	defer release()
	_, err := db.Feed.DB.ExecContext(ctx, "SELECT 1")
	return err
}

// WatchHealth feeds Guard until ctx ends.
func (db *DB) WatchHealth(ctx context.Context) {
	for Sleep(ctx, healthInterval) {
		probe, cancel := context.WithTimeout(ctx, silenceLimit)
		_, err := db.Feed.DB.ExecContext(probe, "SELECT 1")
		timedOut := probe.Err() != nil && ctx.Err() == nil
		cancel()

		answering, silence := db.health.current()
		switch silent := answering.Err() != nil; {
		case timedOut && !silent:
			db.logger.Error("the database does not answer; calls fail until it does")
			silence()
			// After a failover they may all be dead, and each would hang the call that took it.
			for _, pool := range []*bun.DB{db.Reads, db.Writes, db.Feed} {
				closeIdle(pool.DB)
			}
		case err == nil && silent:
			db.logger.Info("the database answers again")
			db.health.recover()
		}
	}
}

// Sleep waits, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}
