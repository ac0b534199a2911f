package search

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// A step indexes about this much, which bounds how long a new message waits behind an import.
const (
	batchTasks = 1000
	batchBytes = 384 << 10
)

// A task is a row of the queue.
type task struct {
	// Row is its ctid, which holds for the transaction.
	Row              string
	UserID, ObjectID uuid.UUID
	Kind             kind
	Bytes, Swept     int
}

// Each user who has tasks gets an equal share, and the shares are interleaved.
const nextTasksSQL = `
	WITH RECURSIVE waiting (user_id) AS (
		(SELECT user_id FROM search_queue ORDER BY user_id LIMIT 1)
		UNION ALL
		SELECT (SELECT user_id FROM search_queue WHERE user_id > waiting.user_id ORDER BY user_id LIMIT 1)
		FROM waiting WHERE user_id IS NOT NULL
	)
	SELECT ctid::text AS "row", task.user_id, object_id, kind, bytes, swept FROM waiting, LATERAL (
		SELECT ctid, *, row_number() OVER (ORDER BY priority, id) AS turn FROM search_queue WHERE user_id = waiting.user_id
		ORDER BY priority, id LIMIT (SELECT ?0 / greatest(count(user_id), 1) + 1 FROM waiting)
	) AS task
	ORDER BY turn, priority = 2, bytes > ?1 / 16, id LIMIT ?0`

type batch struct {
	documents, sweeps []task
	// full is set where tasks may be left that are not in the batch.
	full bool
}

func nextBatch(ctx context.Context, tx bun.Tx) (batch, error) {
	tasks, err := postgres.All[task](ctx, tx.NewRaw(nextTasksSQL, batchTasks, batchBytes))
	var next batch
	bytes, taken := 0, map[uuid.UUID]int{}
	for _, t := range tasks {
		taken[t.UserID]++
		switch {
		case t.Kind == kindTree || t.Kind == kindThoughts:
			next.sweeps = append(next.sweeps, t)
		case bytes < batchBytes:
			next.documents, bytes = append(next.documents, t), bytes+t.Bytes
		default:
			next.full = true
		}
	}
	for _, share := range taken {
		next.full = next.full || share >= batchTasks/len(taken)
	}
	return next, err
}

func dequeue(ctx context.Context, tx bun.Tx, tasks []task) error {
	if len(tasks) == 0 {
		return nil
	}
	rows := make([]string, len(tasks))
	for i, t := range tasks {
		rows[i] = t.Row
	}
	_, err := tx.ExecContext(ctx, "DELETE FROM search_queue WHERE ctid = ANY (?::tid[])", pgdialect.Array(rows))
	return err
}
