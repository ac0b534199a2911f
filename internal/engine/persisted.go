package engine

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/99designs/gqlgen/graphql/handler/lru"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/thoughtline/thoughtline/models"
)

const (
	persistedQueries    = 1000
	persistedQueryBytes = 64 << 10
)

// persistedTexts does not keep a very large query. Its client then sends the text each time.
type persistedTexts struct{ *lru.LRU[string] }

func (p persistedTexts) Add(ctx context.Context, hash, query string) {
	if len(query) <= persistedQueryBytes {
		p.LRU.Add(ctx, hash, query)
	}
}

func newPersistedQueries() extension.AutomaticPersistedQuery {
	return extension.AutomaticPersistedQuery{Cache: persistedTexts{lru.New[string](persistedQueries)}}
}

// resolvePersistedQuery fills in the query that a hash stands for, or remembers a query that comes with its
// hash.
func (e *Executor) resolvePersistedQuery(ctx context.Context, params *graphql.RawParams) gqlerror.List {
	if len(params.Extensions) == 0 {
		return nil
	}
	err := e.persisted.MutateOperationParameters(graphql.WithOperationContext(ctx, &graphql.OperationContext{}), params)
	switch {
	case err == nil:
		return nil
	case err.Extensions["code"] == string(models.CodePersistedQueryNotFound):
		// Clients know this error by its exact message.
		return gqlerror.List{toGraphQLError(models.Errorf(models.CodePersistedQueryNotFound, "%s", err.Message))}
	default:
		return gqlerror.List{toGraphQLError(models.BadInput("extensions", "%s", err.Message))}
	}
}
