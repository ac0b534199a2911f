package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

// Recurring is work that one replica does once in each interval. It is done in short batches, so that
// it holds no lock for long.
type Recurring struct {
	Kind  string
	Every time.Duration
	// Batch does some of the work and reports whether more may be left. It must be safe to run beside
	// another replica's batch, because a batch can take longer than the interval.
	Batch func(context.Context) (more bool, err error)
}

// AddRecurring registers a recurring job.
func (r *Runner) AddRecurring(job Recurring) {
	r.loops = append(r.loops, func(ctx context.Context) {
		for {
			ran, err := r.runIfDue(ctx, job)
			if ctx.Err() != nil {
				return
			}
			if ran {
				r.observe(job.Kind, err)
			}
			if err != nil && (ran || !postgres.IsTransient(err)) {
				r.logger.Error("background job failed", "job", job.Kind, "error", postgres.ForLog(err))
			}
			if !wait.Sleep(ctx, job.Every) {
				return
			}
		}
	})
}

// A recurring job has one row, whose due_at is when it last ran. Each replica adds its own interval to that,
// so a changed setting applies at once. A time far in the future means that the clock was set back.
const leaseRecurringSQL = `
INSERT INTO jobs (id, kind) VALUES (?0, ?1)
ON CONFLICT (id) DO UPDATE SET due_at = now()
WHERE jobs.due_at NOT BETWEEN now() - make_interval(secs => ?2) AND now() + make_interval(secs => ?2)
RETURNING kind`

func (r *Runner) runIfDue(ctx context.Context, job Recurring) (ran bool, err error) {
	defer failure.Recover(&err)
	ctx, release := r.db.CancelOnOutage(ctx)
	defer release()
	id := uuid.NewSHA1(uuid.Nil, []byte(job.Kind))
	leased, err := postgres.All[string](ctx, r.db.Writes.NewRaw(leaseRecurringSQL, id, job.Kind, job.Every.Seconds()))
	if err != nil {
		return false, fmt.Errorf("lease the job: %w", err)
	}
	for len(leased) > 0 {
		if more, err := job.Batch(ctx); err != nil || !more {
			return true, err
		}
		if _, err := r.db.Writes.ExecContext(ctx, "UPDATE jobs SET due_at = now() WHERE id = ?", id); err != nil {
			return true, fmt.Errorf("renew the job's lease: %w", err)
		}
	}
	return false, nil
}
