package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// responseState lasts for one response: that of a query, of a mutation, or of one event of a subscription.
type responseState struct {
	// cursor is a position in the event feed. Everything in the response is at least as new as that position.
	cursor models.Cursor
	// budget limits what the response itself holds. The rows that are loaded for it have a separate budget of the same size.
	budget, rows *models.Budget

	timeLimit time.Duration
	timer     *time.Timer

	// reported has the client's error for each cause that has been logged, by the cause's text.
	reported sync.Map
}

type stateKey struct{}

func stateOf(ctx context.Context) *responseState {
	state, _ := ctx.Value(stateKey{}).(*responseState)
	return state
}

// beginResponse returns the context for resolving one response. That context ends if the response passes
// its budget or its time limit, or if the database goes silent. Its cause is then the error for the client.
func (o *Operation) beginResponse(ctx context.Context) (_ context.Context, _ *responseState, end func()) {
	e := o.executor
	ctx, release := e.db.CancelOnOutage(ctx)
	ctx, abort := context.WithCancelCause(ctx)
	newBudget := func(draw func(int) error) *models.Budget {
		return &models.Budget{MaxObjects: e.limits.ResponseObjects, MaxBytes: e.limits.ResponseBytes, Exceeded: abort, Draw: draw}
	}
	// A field may wait for memory. A row may not, because its statement holds a connection.
	work := fair.From(ctx)
	fields := newBudget(func(bytes int) error { return work.Reserve(ctx, fair.FieldCost*bytes) })
	rows := newBudget(func(bytes int) error { return work.Draw(fair.RowCost * bytes) })
	state := &responseState{
		budget: fields, rows: rows, timeLimit: e.limits.OperationTime, timer: time.AfterFunc(e.limits.OperationTime, func() { abort(e.errTooSlow) }),
	}
	return models.WithRowBudget(context.WithValue(ctx, stateKey{}, state), rows), state, func() {
		abort(nil)
		state.timer.Stop()
		release()
	}
}

// repeatRead reads what is selected on a mutation's result. If the rows do not fit in memory, it waits and reads
// again, which the whole operation could not do.
func repeatRead(ctx context.Context, read func(context.Context)) {
	state := stateOf(ctx)
	abort, rewindFields, rewindRows := state.rows.Exceeded, state.budget.Mark(), state.rows.Mark()
	defer func() { state.rows.Exceeded = abort }()
	err := fair.From(ctx).Repeat(ctx, func() {
		ctx, drop := context.WithCancel(ctx)
		defer drop()
		state.rows.Exceeded = func(err error) {
			if drop(); !errors.Is(err, fair.ErrShort) {
				abort(err)
			}
		}
		rewindFields()
		rewindRows()
		read(ctx)
	})
	if err != nil {
		abort(err)
	}
}

// Cursor returns the position in the event feed from which a client can subscribe to keep this response up to date.
func Cursor(ctx context.Context) *models.Cursor { return &stateOf(ctx).cursor }

// PauseTimeLimit stops the operation's time limit for work that may take any time. The limit starts anew on resume.
func PauseTimeLimit(ctx context.Context) (resume func()) {
	state := stateOf(ctx)
	state.timer.Stop()
	return func() { state.timer.Reset(state.timeLimit) }
}
