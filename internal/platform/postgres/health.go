package postgres

import (
	"context"
	"sync"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	healthInterval = time.Second
	// A database that does not answer for this long counts as unavailable.
	answerTimeout = 5 * time.Second
)

// health tracks whether the database answers at all. A database that refuses connections fails each call by
// itself, but one that has gone silent would make the calls hang.
type health struct {
	mu sync.Mutex
	// answering is cancelled while the database is silent.
	answering  context.Context
	markSilent context.CancelFunc
}

func (h *health) current() (context.Context, context.CancelFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.answering, h.markSilent
}

func (h *health) markAnswering() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.answering, h.markSilent = context.WithCancel(context.Background())
}

// CancelOnOutage returns a context that is cancelled, with UNAVAILABLE as its cause, as soon as the health check
// finds the database silent. Call release when the work is done.
func (db *DB) CancelOnOutage(ctx context.Context) (watched context.Context, release func()) {
	answering, _ := db.health.current()
	watched, cancel := context.WithCancelCause(ctx)
	if answering.Err() != nil {
		cancel(ErrUnavailable())
	}
	stop := context.AfterFunc(answering, func() { cancel(ErrUnavailable()) })
	return watched, func() {
		stop()
		cancel(nil)
	}
}

// Ping returns an error if the database does not answer now.
func (db *DB) Ping(ctx context.Context) error {
	ctx, release := db.CancelOnOutage(ctx)
	defer release()
	_, err := db.Feed.DB.ExecContext(ctx, "SELECT 1")
	return err
}

// WatchHealth runs the health check for CancelOnOutage until ctx ends.
func (db *DB) WatchHealth(ctx context.Context) {
	for wait.Sleep(ctx, healthInterval) {
		probe, cancel := context.WithTimeout(ctx, answerTimeout)
		_, err := db.Feed.DB.ExecContext(probe, "SELECT 1")
		timedOut := probe.Err() != nil && ctx.Err() == nil
		cancel()

		answering, markSilent := db.health.current()
		switch wasSilent := answering.Err() != nil; {
		case timedOut && !wasSilent:
			db.logger.Error("the database does not answer; calls fail until it does")
			markSilent()
			// After a failover all idle connections may be dead, and each would hang the call that took it.
			for _, pool := range []*bun.DB{db.Reads, db.Writes, db.Feed} {
				closeIdle(pool.DB)
			}
		case err == nil && wasSilent:
			db.logger.Info("the database answers again")
			db.health.markAnswering()
		}
	}
}
