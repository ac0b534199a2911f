// Package jobs runs background work on one replica at a time.
package jobs

import (
	"context"
	"log/slog"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// Job is work that is done in short batches, so that it holds no lock for long.
type Job struct {
	Name  string
	Every time.Duration
	// Batch reports whether more may be left. It must be safe beside another
	// replica's, since a batch can outlast its turn.
	Batch func(context.Context) (more bool, err error)
}

// Runner runs jobs.
type Runner struct {
	DB     *postgres.DB
	Logger *slog.Logger
	// Ran, if set, is told of each turn that this replica took.
	Ran func(job string, err error)
}

// Run competes for the job's turns until ctx ends.
func (r Runner) Run(ctx context.Context, job Job) {
	for {
		ran, err := r.takeTurn(ctx, job)
		if ctx.Err() != nil {
			return
		}
		if ran && r.Ran != nil {
			r.Ran(job.Name, err)
		}
		if ran && err != nil {
			r.Logger.Error("background job failed", "job", job.Name, "error", postgres.ForLog(err))
		}
		if !postgres.Sleep(ctx, job.Every) {
			return
		}
	}
}

// A turn is a row and not a session's advisory lock, which two clients of PgBouncer can both get.
const claimTurn = `
	INSERT INTO background_jobs (name, started_at) VALUES (?0, now())
	ON CONFLICT (name) DO UPDATE SET started_at = now()
	WHERE background_jobs.started_at NOT BETWEEN now() - make_interval(secs => ?1) AND now() + make_interval(secs => ?1)
	RETURNING name`

const renewTurn = `UPDATE background_jobs SET started_at = now() WHERE name = ?`

func (r Runner) takeTurn(ctx context.Context, job Job) (ran bool, err error) {
	ctx, release := r.DB.Guard(ctx)
	defer release()
	claimed, err := postgres.All[string](ctx, r.DB.Writes.NewRaw(claimTurn, job.Name, job.Every.Seconds()))
	if len(claimed) == 0 {
		return false, err
	}
	for {
		if more, err := job.Batch(ctx); err != nil || !more {
			return true, err
		}
		if _, err := r.DB.Writes.ExecContext(ctx, renewTurn, job.Name); err != nil {
			return true, err
		}
	}
}
