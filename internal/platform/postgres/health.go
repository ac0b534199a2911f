package postgres

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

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
	// synchronous says whether commits wait for a standby, as of the last check.
	synchronous atomic.Bool
	failedAt    atomic.Pointer[time.Time]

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

// FailedWithin reports whether the health check has failed in that much time before now.
func (db *DB) FailedWithin(period time.Duration) bool {
	failedAt := db.health.failedAt.Load()
	return failedAt != nil && time.Since(*failedAt) < period
}

// WatchHealth checks the database, each of its hosts and each standby until ctx ends.
func (db *DB) WatchHealth(ctx context.Context) {
	var loops sync.WaitGroup
	repeat := func(firstPause time.Duration, check func()) {
		loops.Go(func() {
			for pause := firstPause; wait.Sleep(ctx, pause); pause = healthInterval {
				check()
			}
		})
	}
	repeat(healthInterval, func() { db.checkHealth(ctx) })
	for _, host := range db.primary.hosts {
		repeat(healthInterval, func() { db.primary.check(ctx, host) })
	}
	for _, s := range db.standbys {
		repeat(0, func() { s.check(ctx, db.Feed) })
	}
	loops.Wait()
}

const synchronousSQL = "current_setting('synchronous_standby_names') <> ''"

func (db *DB) checkHealth(ctx context.Context) {
	probe, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	var synchronous bool
	err := db.Feed.DB.QueryRowContext(probe, "SELECT "+synchronousSQL).Scan(&synchronous)
	timedOut := err != nil && probe.Err() != nil && ctx.Err() == nil
	if err == nil {
		db.health.synchronous.Store(synchronous)
	} else {
		db.health.failedAt.Store(new(time.Now()))
	}

	answering, markSilent := db.health.current()
	switch wasSilent := answering.Err() != nil; {
	case timedOut:
		if !wasSilent {
			db.logger.Error("the database does not answer; calls fail until it does")
			markSilent()
		}
		// After a partition all connections may be dead, and each would hang the call that has it or takes it.
		db.primary.sockets.closeAll()
	case err == nil && wasSilent:
		db.logger.Info("the database answers again")
		db.health.markAnswering()
	}
}
