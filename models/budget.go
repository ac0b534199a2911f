package models

import (
	"context"
	"sync/atomic"

	"github.com/google/uuid"
)

// Budget limits the objects and bytes that one operation may hold in memory. They are counted as
// they are loaded, because an estimate made in advance would not work: the graph has cycles, so a
// small query can ask for millions of objects, yet assuming that every page is full would refuse
// ordinary nested queries.
type Budget struct {
	MaxObjects, MaxBytes int
	// Exceeded is called each time Spend fails, so that it can cancel the running operation.
	Exceeded func(error)
	// Draw, if set, takes the bytes from the server's memory budget. If it fails, so does Spend.
	Draw func(bytes int) error

	objects, bytes atomic.Int64
}

// Spend adds to the totals. It returns a LIMIT_EXCEEDED error once a total is over its maximum.
func (b *Budget) Spend(objects, bytes int) error {
	var err error
	switch {
	case b.objects.Add(int64(objects)) > int64(b.MaxObjects):
		err = LimitExceeded(b.MaxObjects, "the response needs more than %d objects; ask for smaller pages or less nesting", b.MaxObjects)
	case b.bytes.Add(int64(bytes)) > int64(b.MaxBytes):
		err = LimitExceeded(b.MaxBytes, "the response needs more than %d bytes; ask for smaller pages or fewer fields", b.MaxBytes)
	case b.Draw != nil && bytes > 0:
		err = b.Draw(bytes)
	}
	if err != nil {
		b.Exceeded(err)
	}
	return err
}

// Mark returns a function that takes the totals back to what they are now.
func (b *Budget) Mark() (rewind func()) {
	objects, bytes := b.objects.Load(), b.bytes.Load()
	return func() {
		b.objects.Store(objects)
		b.bytes.Store(bytes)
	}
}

type rowBudgetKey struct{}

// WithRowBudget returns a context that charges every row read with it to the budget. A nil budget
// turns the charging off.
func WithRowBudget(ctx context.Context, budget *Budget) context.Context {
	return context.WithValue(ctx, rowBudgetKey{}, budget)
}

// rowOverhead approximates the bytes of a row's fixed-size fields.
const rowOverhead = 256

func chargeRow(ctx context.Context, bytes int) error { return charge(ctx, 1, rowOverhead+bytes) }

// charge counts against the context's budget, if it has one.
func charge(ctx context.Context, objects, bytes int) error {
	if budget, _ := ctx.Value(rowBudgetKey{}).(*Budget); budget != nil {
		return budget.Spend(objects, bytes)
	}
	return nil
}

// ListedID is a row of a query that lists the ids belonging to each of several parent objects.
// Owner is the id of the parent.
type ListedID struct{ Owner, ID uuid.UUID }

// AfterScanRow charges the row's bytes to the context's budget, without counting it as an object.
func (*ListedID) AfterScanRow(ctx context.Context) error { return charge(ctx, 0, rowOverhead) }
