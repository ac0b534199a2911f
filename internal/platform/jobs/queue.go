package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// statementTimeout bounds each statement on the table, in case its connection has died silently.
const statementTimeout = 5 * time.Second

// Job is one piece of queued work. It holds ids and never a user's text, so that deleting an object
// leaves nothing of it in the queue.
type Job struct {
	bun.BaseModel `bun:"jobs"`

	// ID is the same in every attempt. Queue.Add sets it.
	ID   uuid.UUID
	Kind string
	// UserID is the user whose data the job is about.
	UserID uuid.UUID
	// SessionID, if set, ties the job to a thinking session. Deleting the session deletes the job.
	SessionID *uuid.UUID
	// Args is a JSON object of whatever else the job's worker needs.
	Args models.JSON `bun:",nullzero"`

	// Attempts counts the present attempt too, so it tells this lease from a later one.
	Attempts int `bun:",scanonly"`
	// LastAttempt is set once the worker's RetryFor has passed.
	LastAttempt bool `bun:",scanonly"`
}

// Tx is a transaction that can run code after its commit.
type Tx interface {
	bun.IDB
	AfterCommit(func())
}

// Queue holds the jobs of one kind.
type Queue struct {
	runner *Runner
	worker Worker
	// slots divides the worker's concurrency among the users.
	slots *fair.Pool
	// wake tells this replica's worker to look for due jobs before its next poll.
	wake wait.Signal
}

// Add queues jobs in the transaction, so that they commit with the change that causes them or not at all.
func (q *Queue) Add(ctx context.Context, tx Tx, jobs ...Job) error {
	for i := range jobs {
		jobs[i].ID, jobs[i].Kind = uuid.New(), q.worker.Kind
	}
	if _, err := tx.NewInsert().Model(&jobs).Returning("NULL").Exec(ctx); err != nil {
		return fmt.Errorf("queue a %s job: %w", q.worker.Kind, err)
	}
	tx.AfterCommit(q.wake.Notify)
	return nil
}

// A lease moves due_at past the end of the attempt. It is a value and not a lock, so it holds no connection
// and works through PgBouncer. If the replica dies, the job simply becomes due again.
const leaseSQL = `
UPDATE jobs SET attempts = attempts + 1, due_at = now() + make_interval(secs => ?0)
WHERE id = ANY (ARRAY(
	SELECT id FROM jobs WHERE kind = ?1 AND due_at <= now() AND user_id <> ALL (?4)
	ORDER BY due_at LIMIT ?2 FOR UPDATE SKIP LOCKED))
RETURNING id, kind, user_id, session_id, args, attempts, created_at < now() - make_interval(secs => ?3) AS last_attempt`

// lease takes up to limit due jobs, for long enough to attempt them and record the outcome. It leaves the
// jobs of the excluded users.
func (q *Queue) lease(ctx context.Context, limit int64, excluded []uuid.UUID) ([]Job, error) {
	ctx, cancel := context.WithTimeout(ctx, statementTimeout)
	defer cancel()
	duration := q.worker.Timeout + 2*statementTimeout
	return postgres.All[Job](ctx, q.runner.db.Writes.NewRaw(leaseSQL, duration.Seconds(), q.worker.Kind, limit, q.worker.RetryFor.Seconds(), postgres.IDs(excluded)))
}

func (q *Queue) remove(ctx context.Context, job Job) error {
	_, err := q.runner.db.Writes.ExecContext(ctx, "DELETE FROM jobs WHERE id = ?", job.ID)
	return err
}

// postpone ends the lease. It does nothing if the lease has run out and another replica has taken the job.
func (q *Queue) postpone(ctx context.Context, job Job, delay time.Duration) error {
	_, err := q.runner.db.Writes.ExecContext(ctx,
		"UPDATE jobs SET due_at = now() + make_interval(secs => ?) WHERE id = ? AND attempts = ?", delay.Seconds(), job.ID, job.Attempts)
	return err
}

// RemoveOf deletes a user's jobs.
func RemoveOf(ctx context.Context, db bun.IDB, scope access.Scope) error {
	if _, err := db.ExecContext(ctx, "DELETE FROM jobs WHERE user_id = ?", scope.Owner()); err != nil {
		return fmt.Errorf("delete a user's jobs: %w", err)
	}
	return nil
}
