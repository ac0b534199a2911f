package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/models"
)

// These bound the memory of the plans that one document keeps.
const (
	plansPerDocument    = 8
	maxCachedPlanFields = 2000
)

// plans holds the plans that have been made from one document.
type plans struct {
	// conditions lists the variables that each operation uses in @skip and @include.
	conditions map[*ast.OperationDefinition][]string

	mu   sync.RWMutex
	kept map[planKey]*plan.Plan
}

// noteCondition records the variable of a @skip or an @include.
func (p *plans) noteCondition(operation *ast.OperationDefinition, directive *ast.Directive) {
	condition := directive.Arguments.ForName("if")
	if operation != nil && condition != nil && condition.Value.Kind == ast.Variable && !slices.Contains(p.conditions[operation], condition.Value.Raw) {
		p.conditions[operation] = append(p.conditions[operation], condition.Value.Raw)
	}
}

func newPlans() *plans {
	return &plans{conditions: map[*ast.OperationDefinition][]string{}, kept: map[planKey]*plan.Plan{}}
}

type planKey struct {
	operation *ast.OperationDefinition
	// conditions has one character for the value of each of those variables.
	conditions string
}

func (p *plans) keyOf(request *graphql.OperationContext) (planKey, *models.Error) {
	key := planKey{operation: request.Operation}
	for _, name := range p.conditions[request.Operation] {
		switch request.Variables[name] {
		case true:
			key.conditions += "t"
		case false:
			key.conditions += "f"
		default:
			return key, models.BadInput(name, "%s is the condition of @skip or @include, so it must be true or false", name)
		}
	}
	return key, nil
}

// get returns the plan with that key. It makes one unless the document has kept it.
func (p *plans) get(key planKey, makePlan func() *plan.Plan) *plan.Plan {
	p.mu.RLock()
	planned := p.kept[key]
	p.mu.RUnlock()
	if planned != nil {
		return planned
	}

	planned = makePlan()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.kept) < plansPerDocument && planned.Fields() <= maxCachedPlanFields {
		p.kept[key] = planned
	}
	return planned
}

// planRunner runs an operation by its plan.
type planRunner struct {
	executor *Executor
	plan     *plan.Plan
	request  *graphql.OperationContext
}

func (r *planRunner) execute(ctx context.Context) *graphql.Response {
	return r.respond(ctx, r.plan.Execute(ctx, r.request, stateOf(ctx).budget, repeatRead))
}

func (r *planRunner) open(ctx context.Context) gqlerror.List {
	return r.present(ctx, r.plan.Open(ctx, r.request, stateOf(ctx).budget))
}

func (r *planRunner) render(ctx context.Context, event models.TypedEvent) *graphql.Response {
	return r.respond(ctx, r.plan.Render(ctx, r.request, stateOf(ctx).budget, event))
}

func (r *planRunner) respond(ctx context.Context, result plan.Result) *graphql.Response {
	if result.Data == nil {
		return nil
	}
	return &graphql.Response{Data: result.Data, Errors: r.present(ctx, result.Failures)}
}

func (r *planRunner) present(ctx context.Context, failures []plan.Failure) (list gqlerror.List) {
	for _, failure := range failures {
		list = append(list, r.executor.present(ctx, failure.Err, failure.Path))
	}
	return list
}
