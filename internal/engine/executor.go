// Package engine runs GraphQL operations, whatever their transport. It parses and limits a request
// (document.go), gives each response its budget and time limit (response.go), runs the operation's plan
// (planned.go), batches the resolvers' loads (batch.go), and renders the events of subscriptions (stream.go). The
// resolvers themselves are in the package graph.
package engine

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the parts that an Executor needs.
type Options struct {
	// Schema is gqlgen's generated schema, bound to the resolvers.
	Schema graphql.ExecutableSchema
	// Bindings are the same resolvers in the form that plans call. If nil, gqlgen's executor runs the operations.
	Bindings plan.Bindings
	DB       *postgres.DB
	Feed     *events.Feed
	Limits   models.Limits
	Reporter *failure.Reporter
}

// Executor runs operations for any transport. The context of each call must have an access.Caller.
type Executor struct {
	db         *postgres.DB
	feed       *events.Feed
	limits     models.Limits
	reporter   *failure.Reporter
	bindings   *plan.Bindings // A map would make the released graph.Executor incomparable.
	schema     *ast.Schema
	gqlgen     *executor.Executor
	documents  *lru.Cache[string, *document]
	renderings renderings
	persisted  extension.AutomaticPersistedQuery

	errTooSlow error
}

// New returns an Executor.
func New(opts Options) (*Executor, error) {
	documents, err := lru.New[string, *document](cachedDocuments)
	if err != nil {
		return nil, err
	}
	renderings, err := newRenderings()
	if err != nil {
		return nil, err
	}
	e := &Executor{
		db: opts.DB, feed: opts.Feed, limits: opts.Limits, reporter: opts.Reporter,
		schema: opts.Schema.Schema(), gqlgen: executor.New(opts.Schema), documents: documents, renderings: renderings, persisted: newPersistedQueries(),
		errTooSlow: models.Errorf(models.CodeUnavailable,
			"the operation took longer than %s; retry, with the same id for a write", opts.Limits.OperationTime).With("retryAfterSeconds", 1),
	}
	e.gqlgen.SetQueryCache(preparedDocument{})
	if opts.Bindings != nil {
		e.bindings = &opts.Bindings
	} else {
		e.gqlgen.Use(extension.Introspection{})
		e.useAsReference()
	}
	return e, nil
}

// Operation is a request that is valid and ready to run.
type Operation struct {
	executor *Executor
	context  *graphql.OperationContext
	document *document
	runner   runner
}

// A runner makes an operation's responses. It returns nil for a response whose context ended before it was complete.
type runner interface {
	execute(context.Context) *graphql.Response
	// open calls a subscription's resolver.
	open(context.Context) gqlerror.List
	render(context.Context, models.TypedEvent) *graphql.Response
}

// Request is an operation as a transport has decoded it.
type Request struct {
	graphql.RawParams
	// VariablesText returns the JSON from which the variables were decoded.
	VariablesText func() string
}

// Prepare is PrepareRequest for variables whose text is not at hand. Their JSON values get sorted keys.
func (e *Executor) Prepare(ctx context.Context, params *graphql.RawParams) (*Operation, gqlerror.List) {
	return e.PrepareRequest(ctx, &Request{RawParams: *params, VariablesText: func() string { return "" }})
}

// PrepareRequest parses and checks a request. It does not touch the database.
func (e *Executor) PrepareRequest(ctx context.Context, request *Request) (*Operation, gqlerror.List) {
	params := &request.RawParams
	if errs := e.resolvePersistedQuery(ctx, params); errs != nil {
		return nil, errs
	}
	doc, errs := e.document(params.Query)
	if errs != nil {
		return nil, errs
	}
	if params.OperationName == "" && len(doc.Operations) > 1 {
		return nil, gqlerror.List{toGraphQLError(models.BadInput("operationName", "the query has several operations; name one in operationName"))}
	}
	ctx = graphql.StartOperationTrace(context.WithValue(ctx, documentKey{}, doc.QueryDocument))
	prepared, errs := e.gqlgen.CreateOperationContext(ctx, params)
	if errs != nil {
		return nil, asBadInput(errs)
	}
	if err := checkVariables(e.schema, prepared.Operation, prepared.Variables); err != nil {
		return nil, gqlerror.List{toGraphQLError(err)}
	}
	if err := checkArgumentSize(prepared.Operation, prepared.Variables, e.limits); err != nil {
		return nil, gqlerror.List{toGraphQLError(err)}
	}
	keepKeyOrder(e.schema, prepared.Operation, prepared.Variables, request.VariablesText)
	runner, err := e.runnerFor(doc, prepared)
	if err != nil {
		return nil, gqlerror.List{toGraphQLError(err)}
	}
	return &Operation{executor: e, context: prepared, document: doc, runner: runner}, nil
}

func (e *Executor) runnerFor(doc *document, request *graphql.OperationContext) (runner, *models.Error) {
	key, err := doc.plans.keyOf(request)
	switch {
	case err != nil:
		return nil, err
	case e.bindings == nil:
		return &referenceRunner{gqlgen: e.gqlgen, request: request}, nil
	default:
		planned := doc.plans.get(key, func() *plan.Plan { return plan.New(e.schema, *e.bindings, request) })
		return &planRunner{executor: e, plan: planned, request: request}, nil
	}
}

// Type says whether it is a query, a mutation or a subscription.
func (o *Operation) Type() ast.Operation { return o.context.Operation.Operation }

// Name is the name that the client gave it, if any.
func (o *Operation) Name() string { return o.context.Operation.Name }

// Selects reports whether the operation has that root field.
func (o *Operation) Selects(name string) bool {
	fields := graphql.CollectFields(o.context, o.context.Operation.SelectionSet, nil)
	return slices.ContainsFunc(fields, func(field graphql.CollectedField) bool { return field.Name == name })
}

// Execute runs a query or a mutation.
func (o *Operation) Execute(ctx context.Context) (response *graphql.Response) {
	var err error
	if work := fair.From(ctx); o.Type() != ast.Mutation {
		err = work.Repeat(ctx, func() { response = o.executeOnce(ctx) })
	} else if err = access.From(ctx).RequireWrite(); err == nil {
		work.BePatient()
		response = o.executeOnce(ctx)
	}
	if err != nil {
		return &graphql.Response{Errors: o.executor.Errors(ctx, err)}
	}
	return response
}

func (o *Operation) executeOnce(ctx context.Context) *graphql.Response {
	e := o.executor
	ctx, state, end := o.beginResponse(ctx)
	defer end()
	if o.document.readsCursor {
		state.cursor = e.feed.Latest(ctx)
	}
	if response := o.runner.execute(ctx); response != nil {
		return response
	}
	errs := e.Errors(ctx, context.Cause(ctx))
	if o.Type() == ast.Mutation && hasCode(errs, models.CodeLimitExceeded) {
		errs[0].Message += " (the mutations that had run stay applied)"
	}
	return &graphql.Response{Errors: errs}
}
