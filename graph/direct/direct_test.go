package direct

import (
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

func TestAValueThatNoCaseCoversIsLeftToGqlgen(t *testing.T) {
	numbers := func(*graphql.OperationContext, ast.SelectionSet) Writer[int] { return Int }
	plan := List(Interface(Case[any](Plan[int](numbers))))
	ctx := graphql.WithFieldContext(graphql.WithOperationContext(t.Context(), &graphql.OperationContext{}),
		&graphql.FieldContext{Field: graphql.CollectedField{Field: &ast.Field{}}})
	budget := &models.Budget{MaxObjects: 10, MaxBytes: 1000}

	var written strings.Builder
	Write(ctx, budget, plan, []any{1, 2}).MarshalGQL(&written)
	require.Equal(t, "[1,2]", written.String())
	require.Nil(t, Write(ctx, budget, plan, []any{1, "two"}))
}
