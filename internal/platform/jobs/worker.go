package jobs

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	// pollInterval is how soon a replica notices a job that became due or that another replica queued.
	pollInterval = 500 * time.Millisecond
	// minLeaseInterval makes a busy worker lease its jobs in groups.
	minLeaseInterval = 5 * time.Millisecond

	firstRetryDelay, maxRetryDelay = time.Second, time.Hour
)

// Worker describes how the jobs of one kind are run. Each job runs at least once, so Work must be safe to repeat.
type Worker struct {
	// Kind is stored in each job, and labels the worker's metrics. It must stay the same across releases.
	Kind string
	// Description names one job in the log, such as "webhook delivery".
	Description string
	// Concurrency is the most attempts that one replica runs at a time. No user gets all of them.
	Concurrency int
	// Timeout bounds one attempt.
	Timeout time.Duration
	// RetryFor is how long after a job was queued a failed attempt is still followed by another.
	RetryFor time.Duration
	// StopGrace is how long attempts may go on once the server is stopping. They then return to the queue.
	StopGrace time.Duration
	// Work makes one attempt. If it returns an error, the job is retried after a growing delay.
	Work func(context.Context, Job) error
}

// RetryAfter is implemented by an error that asks for a longer delay before the next attempt.
type RetryAfter interface {
	error
	RetryAfter() time.Duration
}

// Permanent marks an error of Work after which the job must be given up instead of retried.
func Permanent(err error) error { return permanentError{err} }

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// AddWorker registers a worker and returns the queue of its jobs.
func (r *Runner) AddWorker(worker Worker) *Queue {
	queue := &Queue{runner: r, worker: worker, wake: wait.NewSignal()}
	queue.slots = r.shares.Add(fair.Options{Name: worker.Kind, Capacity: int64(worker.Concurrency)})
	r.loops = append(r.loops, queue.run)
	return queue
}

func (q *Queue) run(ctx context.Context) {
	// Leasing and attempts outlive ctx. A lease that was cancelled might be taken anyway, and its job would
	// then wait until the lease ran out.
	working, stopWorking := context.WithCancel(context.WithoutCancel(ctx))
	defer stopWorking()
	var attempts sync.WaitGroup
	for wait.Sleep(ctx, minLeaseInterval) {
		q.startDue(working, &attempts)
		select {
		case <-time.After(pollInterval):
		case <-q.wake:
		case <-ctx.Done():
		}
	}
	defer time.AfterFunc(q.worker.StopGrace, stopWorking).Stop()
	attempts.Wait()
}

// startDue starts as many due jobs as their users have slots for.
func (q *Queue) startDue(ctx context.Context, attempts *sync.WaitGroup) {
	room, full := q.slots.Vacancies()
	if room <= 0 {
		return
	}
	due, err := q.lease(ctx, room, full)
	if err != nil && !postgres.IsTransient(err) {
		q.runner.logger.Error("cannot lease jobs", "job", q.worker.Kind, "error", postgres.ForLog(err))
	}
	for _, job := range due {
		// Only this goroutine takes slots, so the room is still there.
		slot := q.slots.Claim(fair.Holder{User: job.UserID})
		slot.ForceTo(1)
		attempts.Go(func() {
			q.attempt(ctx, job)
			slot.Release()
			q.wake.Notify()
		})
	}
	if int64(len(due)) == room {
		// Other users may have jobs behind these.
		q.wake.Notify()
	}
}

// attempt runs the job and records the outcome. If it cannot record it, the lease runs out and the job is repeated.
func (q *Queue) attempt(ctx context.Context, job Job) {
	workErr := q.work(ctx, job)
	interrupted := workErr != nil && ctx.Err() != nil
	if !interrupted {
		q.runner.observe(job.Kind, workErr)
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
	defer cancel()
	log := q.runner.logger.With("job", job.Kind, "attempt", job.Attempts)
	var err error
	switch {
	case workErr == nil:
		err = q.remove(ctx, job)
	case interrupted:
		err = q.postpone(ctx, job, 0)
	case job.LastAttempt || errors.As(workErr, new(permanentError)):
		log.Error(q.worker.Description+" given up", job.subject(), "error", postgres.ForLog(workErr))
		err = q.remove(ctx, job)
	default:
		delay := retryDelay(job.Attempts, workErr)
		log.Warn(q.worker.Description+" failed", job.subject(), "error", postgres.ForLog(workErr), "retry_in", delay.Round(time.Millisecond).String())
		err = q.postpone(ctx, job, delay)
	}
	if err != nil {
		log.Warn("cannot record the outcome of a job, so it will be repeated", job.subject(), "error", postgres.ForLog(err))
	}
}

func (q *Queue) work(ctx context.Context, job Job) (err error) {
	defer failure.Recover(&err)
	ctx, cancel := context.WithTimeout(ctx, q.worker.Timeout)
	defer cancel()
	ctx, work := q.runner.shares.BeginPatient(ctx, access.OnBehalfOf(job.UserID))
	defer work.End()
	return q.worker.Work(ctx, job)
}

// subject tells the log what the job is about.
func (j Job) subject() slog.Attr {
	if j.SessionID != nil {
		return slog.Any("session_id", *j.SessionID)
	}
	return slog.String("args", string(j.Args))
}

// retryDelay doubles with each attempt. Its jitter spreads out the jobs that failed together.
func retryDelay(attempts int, err error) time.Duration {
	const maxDoublings = 20
	delay := min(firstRetryDelay<<min(attempts-1, maxDoublings), maxRetryDelay)
	delay -= rand.N(delay / 5)
	if requested, ok := errors.AsType[RetryAfter](err); ok {
		delay = max(delay, min(requested.RetryAfter(), maxRetryDelay))
	}
	return delay
}
