package search

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// One turn indexes about this much, which bounds how long a new message waits behind an import.
const (
	maxBatchTasks = 1000
	maxBatchBytes = 384 << 10
)

// A task is a row of the queue: a document to index, or a sweep.
type task struct {
	// Row is the row's ctid, which is valid until the transaction ends.
	Row              string
	UserID, ObjectID uuid.UUID
	Kind             document.Kind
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

type taskBatch struct {
	documents, sweeps []task
	// more is set if the queue may hold tasks that are not in the batch.
	more bool
}

func nextTasks(ctx context.Context, tx bun.Tx) (next taskBatch, err error) {
	defer failure.Wrap(&err, "read the queue")
	tasks, err := postgres.All[task](ctx, prepared(tx, nextTasksSQL, maxBatchTasks, maxBatchBytes))

	bytes, taken := 0, map[uuid.UUID]int{}
	for _, t := range tasks {
		taken[t.UserID]++
		switch {
		case slices.Contains(sweepKinds, t.Kind):
			next.sweeps = append(next.sweeps, t)
		case bytes < maxBatchBytes:
			next.documents, bytes = append(next.documents, t), bytes+t.Bytes
		default:
			next.more = true
		}
	}
	for _, share := range taken {
		next.more = next.more || share >= maxBatchTasks/len(taken)
	}
	return next, err
}

func dequeue(ctx context.Context, tx bun.Tx, tasks []task) (err error) {
	defer failure.Wrap(&err, "remove finished tasks from the queue")
	if len(tasks) == 0 {
		return nil
	}
	rows := make([]string, len(tasks))
	for i, t := range tasks {
		rows[i] = t.Row
	}
	_, err = tx.ExecContext(ctx, "DELETE FROM search_queue WHERE ctid = ANY (?::tid[])", pgdialect.Array(rows))
	return err
}
