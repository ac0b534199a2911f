package embedded

import (
	"context"
	"log/slog"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	minRestartDelay = 100 * time.Millisecond
	maxRestartDelay = 10 * time.Second
	// stableUptime is how long Postgres must stay up for the restart delay to reset to its minimum.
	stableUptime = time.Minute
)

// supervisor keeps a postmaster running on a cluster.
type supervisor struct {
	cluster cluster
	flags   []string
	logger  *slog.Logger
	delay   time.Duration
}

// supervise starts Postgres, and starts it again whenever it dies until stop is
// called. Only the first start can fail, and only it is bounded by ctx.
func supervise(ctx context.Context, c cluster, flags []string, logger *slog.Logger) (stop func() error, err error) {
	first, err := c.launch(ctx, flags, logger)
	if err != nil {
		return nil, err
	}
	s := &supervisor{cluster: c, flags: flags, logger: logger, delay: minRestartDelay}
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	result := make(chan error, 1)
	go func() { result <- s.watch(ctx, first) }()
	return func() error {
		cancel()
		return <-result
	}, nil
}

// watch restarts Postgres whenever it exits. When ctx ends, it shuts Postgres down and returns the
// result.
func (s *supervisor) watch(ctx context.Context, p *postmaster) error {
	for p != nil {
		upSince := time.Now()
		select {
		case <-ctx.Done():
			return p.stop()
		case <-p.exited:
		}
		s.logger.Error("Postgres exited; starting it again", "error", p.exitReason())
		if time.Since(upSince) >= stableUptime {
			s.delay = minRestartDelay
		}
		p = s.relaunch(ctx)
	}
	return nil
}

// relaunch tries until Postgres is up, or returns nil when ctx ends.
func (s *supervisor) relaunch(ctx context.Context) *postmaster {
	for wait.Sleep(ctx, s.delay) {
		s.delay = min(2*s.delay, maxRestartDelay)
		p, err := s.cluster.launch(ctx, s.flags, s.logger)
		if err == nil {
			s.logger.Info("Postgres is running again")
			return p
		}
		if ctx.Err() == nil {
			s.logger.Error("Postgres did not start again", "error", err, "retry_in", s.delay)
		}
	}
	return nil
}
