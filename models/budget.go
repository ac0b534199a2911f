package models

import (
	"context"
	"sync/atomic"

	"github.com/google/uuid"
)

// Budget caps the objects and bytes that one piece of work may hold. They are
// counted as they appear: the graph has cycles, so a small query can ask for
// millions, while worst-case page sizes would refuse ordinary nested queries.
type Budget struct {
	MaxObjects, MaxBytes int
	// Exceeded is told of each refusal, so that it can stop the work under way.
	Exceeded func(error)

	objects, bytes atomic.Int64
}

// Spend counts towards the budget, and fails with LIMIT_EXCEEDED once it is passed.
func (b *Budget) Spend(objects, bytes int) error {
	var err error
	switch {
	case b.objects.Add(int64(objects)) > int64(b.MaxObjects):
		err = LimitExceeded(b.MaxObjects, "the response needs more than %d objects; ask for smaller pages or less nesting", b.MaxObjects)
	case b.bytes.Add(int64(bytes)) > int64(b.MaxBytes):
		err = LimitExceeded(b.MaxBytes, "the response needs more than %d bytes; ask for smaller pages or fewer fields", b.MaxBytes)
	default:
		return nil
	}
	b.Exceeded(err)
	return err
}

type rowBudgetKey struct{}

// WithRowBudget charges every row that is read under the context to the budget; nil lifts it.
func WithRowBudget(ctx context.Context, budget *Budget) context.Context {
	return context.WithValue(ctx, rowBudgetKey{}, budget)
}

// rowOverhead stands for a row's fixed-size fields.
const rowOverhead = 256

func chargeRow(ctx context.Context, bytes int) error { return charge(ctx, 1, rowOverhead+bytes) }

// charge counts against the context's budget, if it has one.
func charge(ctx context.Context, objects, bytes int) error {
	if budget, _ := ctx.Value(rowBudgetKey{}).(*Budget); budget != nil {
		return budget.Spend(objects, bytes)
	}
	return nil
}

// ListedID is one row of the lists of ids that several owners have.
type ListedID struct{ Owner, ID uuid.UUID }

// AfterScanRow charges the row to the reader's budget, as bytes alone.
func (*ListedID) AfterScanRow(ctx context.Context) error { return charge(ctx, 0, rowOverhead) }
