// Package engine runs GraphQL operations, whatever their transport. It parses and limits a request
// (document.go), gives each response its budget and time limit (response.go), batches the resolvers' loads
// (batch.go), and renders the events of subscriptions (stream.go). The resolvers themselves are in the package
// graph.
package engine

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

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
	Schema   graphql.ExecutableSchema
	Nodes    NodeResolver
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
	longLists  *longLists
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
		db: opts.DB, feed: opts.Feed, limits: opts.Limits, reporter: opts.Reporter, longLists: newLongLists(opts.Nodes),
		schema: opts.Schema.Schema(), gqlgen: executor.New(opts.Schema), documents: documents, renderings: renderings, persisted: newPersistedQueries(),
		errTooSlow: models.Errorf(models.CodeUnavailable,
			"the operation took longer than %s; retry, with the same id for a write", opts.Limits.OperationTime),
	}
	e.gqlgen.SetQueryCache(preparedDocument{})
	e.gqlgen.SetErrorPresenter(e.presentError)
	e.gqlgen.SetRecoverFunc(func(_ context.Context, value any) error { return failure.FromPanic(value) })
	e.gqlgen.AroundRootFields(stopFailedMutation)
	e.gqlgen.AroundFields(e.resolveField)
	e.gqlgen.Use(extension.Introspection{})
	return e, nil
}

// Operation is a request that is valid and ready to run.
type Operation struct {
	executor *Executor
	context  *graphql.OperationContext
	document *document
}

// Prepare parses and checks a request. It does not touch the database.
func (e *Executor) Prepare(ctx context.Context, params *graphql.RawParams) (*Operation, gqlerror.List) {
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
	return &Operation{executor: e, context: prepared, document: doc}, nil
}

// Type says whether it is a query, a mutation or a subscription.
func (o *Operation) Type() ast.Operation { return o.context.Operation.Operation }

// Name is the name that the client gave it, if any.
func (o *Operation) Name() string { return o.context.Operation.Name }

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
	respond, ctx := e.gqlgen.DispatchOperation(ctx, o.context)
	response, complete := e.resolve(ctx, respond)
	if !complete && o.Type() == ast.Mutation && hasCode(response.Errors, models.CodeLimitExceeded) {
		response.Errors[0].Message += " (the mutations that had run stay applied)"
	}
	return response
}

// resolve produces one response. If the response was aborted, it returns one that holds only the cause, and
// complete is false.
func (e *Executor) resolve(ctx context.Context, respond graphql.ResponseHandler) (response *graphql.Response, complete bool) {
	response = respond(ctx)
	if response == nil || stateOf(ctx).aborted.Load() {
		return &graphql.Response{Errors: e.Errors(ctx, context.Cause(ctx))}, false
	}
	return response, true
}

// stopFailedMutation skips the fields of a mutation that follow a failed non-null field, as graphql-js does.
// The response's data is null then, so the client could not learn that those fields had changed anything.
func stopFailedMutation(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Mutation {
		return next(ctx)
	}
	state := stateOf(ctx)
	if state.dataIsNull {
		return graphql.Null
	}
	result := next(ctx)
	state.dataIsNull = result == graphql.Null && graphql.GetRootFieldContext(ctx).Field.Definition.Type.NonNull
	return result
}
