package graph

import (
	"context"
	"log/slog"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

// Executor runs operations for any transport. The context of each call carries the caller's identity.
type Executor struct {
	domain     *Domain
	limits     models.Limits
	logger     *slog.Logger
	schema     *ast.Schema
	gqlgen     *executor.Executor
	documents  *lru.Cache[string, *document]
	renderings renderings
	persisted  extension.AutomaticPersistedQuery

	errTooSlow error
}

// NewExecutor binds the schema to the domain.
func NewExecutor(domain *Domain, limits models.Limits, logger *slog.Logger) (*Executor, error) {
	documents, err := lru.New[string, *document](cachedDocuments)
	if err != nil {
		return nil, err
	}
	renderings, err := newRenderings()
	if err != nil {
		return nil, err
	}
	executable := generated.NewExecutableSchema(generated.Config{Resolvers: root{domain}})
	e := &Executor{
		domain: domain, limits: limits, logger: logger, schema: executable.Schema(),
		gqlgen: executor.New(executable), documents: documents, renderings: renderings, persisted: newPersistedQueries(),
		errTooSlow: models.Errorf(models.CodeUnavailable,
			"the operation took longer than %s; retry, with the same id for a write", limits.OperationTime),
	}
	e.gqlgen.SetQueryCache(preparedDocument{})
	e.gqlgen.SetErrorPresenter(e.presentFieldError)
	e.gqlgen.SetRecoverFunc(Recovered)
	e.gqlgen.AroundFields(newLongLists(domain).meterField)
	e.gqlgen.Use(extension.Introspection{})
	return e, nil
}

// SchemaText is the schema as it was written.
func SchemaText() string {
	return generated.NewExecutableSchema(generated.Config{}).Schema().Query.Position.Src.Input
}

// Operation is a request that is valid and ready to run.
type Operation struct {
	executor *Executor
	context  *graphql.OperationContext
	document *document
}

// Prepare parses and checks a request. It touches no data.
func (e *Executor) Prepare(ctx context.Context, params *graphql.RawParams) (*Operation, gqlerror.List) {
	if errs := e.recallPersisted(ctx, params); errs != nil {
		return nil, errs
	}
	doc, errs := e.document(params.Query)
	if errs != nil {
		return nil, errs
	}
	if params.OperationName == "" && len(doc.Operations) > 1 {
		return nil, gqlerror.List{shown(models.BadInput("operationName", "the query has several operations; name one in operationName"))}
	}
	ctx = graphql.StartOperationTrace(context.WithValue(ctx, documentKey{}, doc.QueryDocument))
	prepared, errs := e.gqlgen.CreateOperationContext(ctx, params)
	if errs != nil {
		return nil, badRequest(errs)
	}
	if err := checkVariables(e.schema, prepared.Operation, prepared.Variables); err != nil {
		return nil, gqlerror.List{shown(err)}
	}
	if err := checkArgumentSize(prepared.Operation, prepared.Variables, e.limits); err != nil {
		return nil, gqlerror.List{shown(err)}
	}
	return &Operation{executor: e, context: prepared, document: doc}, nil
}

// Type says whether it is a query, a mutation or a subscription.
func (o *Operation) Type() ast.Operation { return o.context.Operation.Operation }

// Name is the name that the client gave it, if any.
func (o *Operation) Name() string { return o.context.Operation.Name }

// Execute runs a query or a mutation.
func (o *Operation) Execute(ctx context.Context) *graphql.Response {
	e := o.executor
	if o.Type() == ast.Mutation && tokens.Caller(ctx).ReadOnly {
		return &graphql.Response{Errors: e.Errors(ctx, models.Errorf(models.CodeForbidden, "the token is read-only"))}
	}
	ctx, scope, closeScope := o.openScope(ctx)
	defer closeScope()
	if o.document.readsCursor {
		scope.cursor = e.domain.Feed.Latest(ctx)
	}
	respond, ctx := e.gqlgen.DispatchOperation(ctx, o.context)
	response, whole := e.finish(ctx, respond)
	if !whole && o.Type() == ast.Mutation && hasCode(response.Errors, models.CodeLimitExceeded) {
		response.Errors[0].Message += " (the mutations that had run stay applied)"
	}
	return response
}

// finish resolves one response. One that was cut short gives way to the cause.
func (e *Executor) finish(ctx context.Context, respond graphql.ResponseHandler) (response *graphql.Response, whole bool) {
	response = respond(ctx)
	if response == nil || scopeOf(ctx).cutShort.Load() {
		return &graphql.Response{Errors: e.Errors(ctx, context.Cause(ctx))}, false
	}
	return response, true
}
