package graph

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

// persistedTexts forgets a huge query at once; its client then sends the text each time.
type persistedTexts struct{ *lru.LRU[string] }

func (p persistedTexts) Add(ctx context.Context, hash, query string) {
	if len(query) <= persistedQueryBytes {
		p.LRU.Add(ctx, hash, query)
	}
}

func newPersistedQueries() extension.AutomaticPersistedQuery {
	return extension.AutomaticPersistedQuery{Cache: persistedTexts{lru.New[string](persistedQueries)}}
}

// recallPersisted fills in the query that a hash stands for, or remembers one that comes with its hash.
func (e *Executor) recallPersisted(ctx context.Context, params *graphql.RawParams) gqlerror.List {
	if len(params.Extensions) == 0 {
		return nil
	}
	err := e.persisted.MutateOperationParameters(graphql.WithOperationContext(ctx, &graphql.OperationContext{}), params)
	switch {
	case err == nil:
		return nil
	case err.Extensions["code"] == string(models.CodePersistedQueryNotFound):
		// Clients know this error by its exact message.
		return gqlerror.List{shown(models.Errorf(models.CodePersistedQueryNotFound, "%s", err.Message))}
	default:
		return gqlerror.List{shown(models.BadInput("extensions", "%s", err.Message))}
	}
}
