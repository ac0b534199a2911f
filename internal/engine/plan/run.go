package plan

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/models"
)

// Result is the outcome of one run.
type Result struct {
	// Data is nil if the context ended before the response was complete.
	Data     []byte
	Failures []Failure
}

// Failure is the error of one field of one object.
type Failure struct {
	Err  error
	Path ast.Path
}

// run holds one response while it is made.
type run struct {
	request *graphql.OperationContext
	// budget must end the run's context when it is exceeded.
	budget   *models.Budget
	out      Output
	path     []step
	failures []Failure
	stopped  bool
}

// rootObjects is the one parent of the root fields.
var rootObjects = []any{nil}

// A Repeater runs a read, and may drop that attempt and run it again.
type Repeater func(ctx context.Context, read func(context.Context))

// Execute runs a query or a mutation. A mutation's resolver runs once, and repeat runs what is selected on its result.
func (p *Plan) Execute(ctx context.Context, request *graphql.OperationContext, budget *models.Budget, repeat Repeater) Result {
	parts := []*selection{p.root}
	if p.operation == ast.Mutation && len(p.root.fields) > 1 {
		// Each mutation is finished, with everything that is selected on it, before the next begins.
		parts = nil
		for i := range p.root.fields {
			parts = append(parts, &selection{fields: p.root.fields[i : i+1]})
		}
	}
	return p.respond(ctx, request, budget, func(ctx context.Context, r *run) bool {
		for _, part := range parts {
			root := &group{selection: part, objects: rootObjects}
			if below := r.resolveLevel(ctx, []*group{root}); p.operation == ast.Mutation && slices.ContainsFunc(below, (*group).mayLoad) {
				repeat(ctx, func(ctx context.Context) { r.resolve(ctx, slices.Clone(below)) })
			} else {
				r.resolve(ctx, below)
			}
			// After a failed non-null mutation the data is null, so the client could not learn what later ones did.
			if !r.beginWriting(ctx, p) || !r.writeFields(ctx, root, 0) {
				return false
			}
		}
		return true
	})
}

// Open calls the resolver of a subscription's field.
func (p *Plan) Open(ctx context.Context, request *graphql.OperationContext, budget *models.Budget) []Failure {
	if len(p.root.fields) != 1 || p.root.fields[0].binding == nil {
		return []Failure{{Err: models.Errorf(models.CodeBadInput, "a subscription must select exactly one field")}}
	}
	c := &Column{field: p.root.fields[0], parents: rootObjects}
	r := &run{request: request, budget: budget, path: []step{{alias: c.field.Alias}}}
	if r.fill(graphql.WithOperationContext(ctx, request), c); len(c.cells) > 0 && c.cells[0].err != nil {
		r.report(c, c.cells[0].err)
	}
	return r.failures
}

// Render makes the response of an open subscription for one event.
func (p *Plan) Render(ctx context.Context, request *graphql.OperationContext, budget *models.Budget, event any) Result {
	return p.respond(ctx, request, budget, func(ctx context.Context, r *run) bool {
		c := &Column{field: p.root.fields[0], parents: rootObjects}
		c.makeChildren()
		c.addObjects([]any{event})
		if r.resolve(ctx, c.appendChildren(nil)); r.beginWriting(ctx, p) {
			// As in gqlgen, a null stops at the subscription's field.
			r.writeFields(ctx, &group{selection: p.root, columns: []*Column{c}}, 0)
		}
		return true
	})
}

// respond has rootFields resolve and write the root's fields. That function returns false if the data is null.
func (p *Plan) respond(ctx context.Context, request *graphql.OperationContext, budget *models.Budget, rootFields func(context.Context, *run) bool) (result Result) {
	defer func() {
		if value := recover(); value != nil {
			result = Result{Data: []byte("null"), Failures: []Failure{{Err: failure.FromPanic(value)}}}
		}
	}()
	r := &run{request: request, budget: budget, path: make([]step, 0, 8)}
	valid := rootFields(graphql.WithOperationContext(ctx, request), r)
	if r.stopped || r.out.charge(budget) != nil || len(r.failures) > 0 && ctx.Err() != nil {
		return Result{}
	}
	r.end(0, '}', valid)
	p.lastBytes.Store(int64(len(r.out.text)))
	return Result{Data: r.out.text, Failures: r.failures}
}

// beginWriting returns false if the context has ended, which may have left columns unfilled.
func (r *run) beginWriting(ctx context.Context, p *Plan) bool {
	if r.stopped = ctx.Err() != nil; !r.stopped && r.out.text == nil {
		r.out.text = append(newBuffer(int(p.lastBytes.Load())), '{')
	}
	return !r.stopped
}
