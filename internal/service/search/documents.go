package search

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/models"
)

// maxTextBytes is how much of a document is searchable.
const maxTextBytes = 1 << 20

// loadDocuments loads the present text of the documents from the stores.
func (s *Service) loadDocuments(ctx context.Context, db bun.IDB, scope access.Scope, ids document.IDs) ([]*document.Document, error) {
	var all []*document.Document
	for _, source := range s.sources {
		documents, err := source.Documents(ctx, db, scope, ids, maxTextBytes)
		if err != nil {
			return nil, err
		}
		all = append(all, documents...)
	}
	for _, d := range all {
		d.Text = models.Text(head(string(d.Text), maxTextBytes))
	}
	return all, nil
}

// containers returns the ids that a search can be narrowed to, without those that are zero.
func containers(dataSource, conversation uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc([]uuid.UUID{dataSource, conversation}, func(id uuid.UUID) bool { return id == uuid.Nil })
}

// forceIndexScans keeps the planner from scanning a whole table whose statistics lag behind a large import.
func forceIndexScans(ctx context.Context, tx bun.Tx) (err error) {
	defer failure.Wrap(&err, "set the planner's options")
	_, err = tx.ExecContext(ctx, `SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off;
		SET LOCAL enable_mergejoin = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0`)
	return err
}
