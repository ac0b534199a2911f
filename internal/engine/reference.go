package engine

import (
	"bytes"
	"cmp"
	"context"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// referenceRunner runs an operation with gqlgen's own executor, which defines the answers that a plan must give.
// It loads whole rows, for one parent at a time, so only tests use it.
type referenceRunner struct {
	gqlgen  *executor.Executor
	request *graphql.OperationContext

	// aborted is set once a field has failed because the response's context ended.
	aborted atomic.Bool
	// dataIsNull is set once a mutation's non-null root field has failed.
	dataIsNull bool

	// These belong to an open subscription.
	field     *graphql.FieldContext
	pushEvent func(models.TypedEvent)
	respond   graphql.ResponseHandler
}

type referenceKey struct{}

func referenceOf(ctx context.Context) *referenceRunner {
	runner, _ := ctx.Value(referenceKey{}).(*referenceRunner)
	return runner
}

// useAsReference gives gqlgen's executor the engine's errors and limits.
func (e *Executor) useAsReference() {
	e.gqlgen.SetRecoverFunc(func(_ context.Context, value any) error { return failure.FromPanic(value) })
	e.gqlgen.SetErrorPresenter(func(ctx context.Context, err error) *gqlerror.Error {
		if ctx.Err() != nil {
			// Every remaining field fails now, so the response reports the context's cause once instead.
			referenceOf(ctx).aborted.Store(true)
			return nil
		}
		return e.present(ctx, err, graphql.GetFieldContext(ctx).Path())
	})
	e.gqlgen.AroundRootFields(stopFailedMutation)
	e.gqlgen.AroundFields(chargeField)
}

func (r *referenceRunner) execute(ctx context.Context) *graphql.Response {
	r.aborted.Store(false)
	respond, ctx := r.gqlgen.DispatchOperation(context.WithValue(ctx, referenceKey{}, r), r.request)
	return r.unlessAborted(respond(ctx))
}

func (r *referenceRunner) open(ctx context.Context) gqlerror.List {
	if r.respond, ctx = r.gqlgen.DispatchOperation(context.WithValue(ctx, referenceKey{}, r), r.request); r.pushEvent != nil {
		return nil
	}
	if refusal := r.unlessAborted(r.respond(ctx)); refusal != nil {
		return refusal.Errors
	}
	return nil
}

func (r *referenceRunner) render(ctx context.Context, event models.TypedEvent) *graphql.Response {
	r.aborted.Store(false)
	r.pushEvent(event)
	ctx = graphql.WithOperationContext(context.WithValue(ctx, referenceKey{}, r), r.request)
	response := r.unlessAborted(r.respond(graphql.WithFieldContext(ctx, r.field)))
	if response != nil {
		// gqlgen writes a subscription's next response over this one.
		response.Data = bytes.Clone(response.Data)
	}
	return response
}

func (r *referenceRunner) unlessAborted(response *graphql.Response) *graphql.Response {
	if r.aborted.Load() {
		return nil
	}
	return response
}

// referenceChannel returns the channel from which gqlgen takes a subscription's events. It is nil under a plan.
func referenceChannel[T models.TypedEvent](ctx context.Context) <-chan T {
	r := referenceOf(ctx)
	if r == nil {
		return nil
	}
	values := make(chan T, 1)
	r.field, r.pushEvent = graphql.GetFieldContext(ctx), func(event models.TypedEvent) {
		select {
		case <-values: // An aborted rendering left its event in the channel.
		default:
		}
		values <- event.(T)
	}
	return values
}

// stopFailedMutation skips the fields of a mutation that follow a failed non-null field, as graphql-js does.
func stopFailedMutation(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
	r := referenceOf(ctx)
	if r.request.Operation.Operation != ast.Mutation {
		return next(ctx)
	}
	if r.dataIsNull {
		return graphql.Null
	}
	result := next(ctx)
	r.dataIsNull = result == graphql.Null && graphql.GetRootFieldContext(ctx).Field.Definition.Type.NonNull
	return result
}

// chargeField charges a field to the budget before anything beneath the field is resolved.
func chargeField(ctx context.Context, next graphql.Resolver) (any, error) {
	budget, field := stateOf(ctx).budget, graphql.GetFieldContext(ctx)
	if err := cmp.Or(ctx.Err(), budget.Spend(0, plan.FieldOverhead+len(field.Field.Alias)+plan.SizeOfArguments(field.Args))); err != nil {
		return nil, err
	}
	result, err := next(ctx)
	objects, size := plan.SizeOf(result, len(field.Field.Selections) > 0)
	if err != nil {
		objects, size = 1, plan.ErrorOverhead
	}
	if budgetErr := budget.Spend(objects, size); budgetErr != nil {
		return nil, budgetErr
	}
	return result, err
}
