package graph

import (
	"cmp"
	"context"
	"reflect"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/direct"
	"github.com/thoughtline/thoughtline/models"
)

// scope is the state of one response: a query's, a mutation's or one event's.
type scope struct {
	// cursor is a position in the feed that everything in the response is at least as new as.
	cursor  models.Cursor
	cohorts cohorts
	columns rowColumns
	// resolved is spent on what the response holds. Loaded rows have a budget of the same size.
	resolved *models.Budget
	// cutShort is set once a field has failed because the response's context ended.
	cutShort atomic.Bool
	// pauseClock stops the operation's time limit. It starts afresh on resuming.
	pauseClock func() (resume func())
}

type scopeKey struct{}

func scopeOf(ctx context.Context) *scope {
	s, _ := ctx.Value(scopeKey{}).(*scope)
	return s
}

// openScope gives a context that ends, with the error to show as its cause, when
// the response passes its budget or its time, or the database goes silent.
func (o *Operation) openScope(ctx context.Context) (context.Context, *scope, func()) {
	e := o.executor
	ctx, release := e.domain.DB.Guard(ctx)
	ctx, abort := context.WithCancelCause(ctx)
	clock := time.AfterFunc(e.limits.OperationTime, func() { abort(e.errTooSlow) })
	newBudget := func() *models.Budget {
		return &models.Budget{MaxObjects: e.limits.ResponseObjects, MaxBytes: e.limits.ResponseBytes, Exceeded: abort}
	}
	s := &scope{cohorts: cohorts{of: map[any]*cohort{}}, columns: o.document.columns, resolved: newBudget()}
	s.pauseClock = func() func() {
		clock.Stop()
		return func() { clock.Reset(e.limits.OperationTime) }
	}
	return models.WithRowBudget(context.WithValue(ctx, scopeKey{}, s), newBudget()), s, func() {
		abort(nil)
		clock.Stop()
		release()
	}
}

const fieldOverhead = direct.FieldOverhead

// meterField charges each field to the budget before anything beneath it is resolved.
func (l longLists) meterField(ctx context.Context, next graphql.Resolver) (any, error) {
	budget, field := scopeOf(ctx).resolved, graphql.GetFieldContext(ctx)
	bytes := fieldOverhead + len(field.Field.Alias)
	for _, argument := range field.Args {
		_, size := weigh(argument, false)
		bytes += size
	}
	if err := cmp.Or(ctx.Err(), budget.Spend(0, bytes)); err != nil {
		return nil, err
	}
	result, err := next(ctx)
	if err == nil {
		if written := l.write(ctx, budget, result); written != nil {
			return written, nil
		}
	}
	objects, bytes := weigh(result, len(field.Field.Selections) > 0)
	if err != nil {
		// An error takes far more room than a value.
		objects, bytes = 1, 32*fieldOverhead
	}
	if overspent := budget.Spend(objects, bytes); overspent != nil {
		return nil, overspent
	}
	return result, err
}

func weigh(result any, composite bool) (objects, bytes int) {
	switch value := result.(type) {
	case models.Text:
		return 0, len(value)
	case *models.Text:
		return 0, len(models.Deref(value))
	case models.JSON:
		return 0, len(value)
	case *models.JSON:
		return 0, len(models.Deref(value))
	case string:
		return 0, len(value)
	case *string:
		return 0, len(models.Deref(value))
	case []models.Text:
		for _, item := range value {
			bytes += fieldOverhead + len(item)
		}
		return 0, bytes
	case []uuid.UUID:
		return 0, len(value) * fieldOverhead
	case []int:
		return 0, len(value) * fieldOverhead
	}
	if !composite {
		return 0, 0
	}
	if list := reflect.ValueOf(result); list.Kind() == reflect.Slice {
		return list.Len(), 0
	}
	return 1, 0
}
