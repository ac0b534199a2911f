// Package jobs runs durable background work. Each job is a row of the table `jobs`, so it survives a crash,
// and one replica at a time leases it.
//
// A Worker runs the jobs of one kind that transactions queue, such as webhook deliveries. A Recurring job
// runs at an interval, such as the removal of old rows. Work that follows the event log is an
// events.Consumer instead.
package jobs

import (
	"context"
	"log/slog"
	"sync"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// Runner runs one replica's share of the jobs. Register all work before calling Run.
type Runner struct {
	db      *postgres.DB
	shares  *fair.Shares
	logger  *slog.Logger
	observe func(kind string, err error)
	loops   []func(context.Context)
}

// NewRunner returns a Runner that tells observe the outcome of each attempt. Only a Worker needs shares.
func NewRunner(db *postgres.DB, shares *fair.Shares, logger *slog.Logger, observe func(kind string, err error)) *Runner {
	return &Runner{db: db, shares: shares, logger: logger, observe: observe}
}

// Run runs the registered work until ctx ends. It keeps going through outages of the database.
func (r *Runner) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, loop := range r.loops {
		running.Go(func() { loop(ctx) })
	}
	running.Wait()
}
