package engine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"github.com/vektah/gqlparser/v2/parser"
	"github.com/vektah/gqlparser/v2/validator"
	"github.com/vektah/gqlparser/v2/validator/core"
	"github.com/vektah/gqlparser/v2/validator/rules"

	"github.com/thoughtline/thoughtline/models"
)

const (
	cachedDocuments = 500
	// A longer query carries its data inline, so it is unlikely to be sent again.
	maxCachedQueryBytes = 16 << 10
	maxValidationErrors = 20
)

// document is a parsed and validated query text. Operations share it and must not change it.
type document struct {
	*ast.QueryDocument
	// readsCursor is set if the document selects Query.cursor or an eventCursor.
	readsCursor bool
	plans       *plans
}

// document parses and validates a query. It does this in place of gqlgen, so that it can refuse a costly query
// between the two steps.
func (e *Executor) document(query string) (*document, gqlerror.List) {
	if doc, ok := e.documents.Get(query); ok {
		return doc, nil
	}
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, e.limits.QueryTokens)
	if err != nil {
		return nil, e.parseErrors(err)
	}
	if len(parsed.Operations) == 0 {
		return nil, gqlerror.List{toGraphQLError(models.BadInput("query", "the request has no operation"))}
	}
	if err := checkSize(parsed, e.limits); err != nil {
		return nil, gqlerror.List{toGraphQLError(err)}
	}
	doc := &document{QueryDocument: parsed, plans: newPlans()}
	doc.analyse(e.schema)
	cacheable := len(query) <= maxCachedQueryBytes
	if invalid := validate(e.schema, parsed, cacheable); len(invalid) > 0 {
		return nil, asBadInput(invalid)
	}
	if cacheable {
		e.documents.Add(query, doc)
	}
	return doc, nil
}

func (e *Executor) parseErrors(err error) gqlerror.List {
	// Only the message tells gqlparser's limits from syntax errors.
	switch message := err.Error(); {
	case strings.Contains(message, "exceeded token limit"):
		return gqlerror.List{toGraphQLError(models.LimitExceeded(e.limits.QueryTokens,
			"the query has more than %d tokens; pass large values as variables", e.limits.QueryTokens))}
	case strings.Contains(message, "exceeded maximum nesting depth"):
		return gqlerror.List{toGraphQLError(errTooDeep(e.limits))}
	}
	if located, ok := errors.AsType[*gqlerror.Error](err); ok {
		return asBadInput(gqlerror.List{located})
	}
	return asBadInput(gqlerror.List{gqlerror.Wrap(err)})
}

// analyse notes what the document reads, and keeps JSON literals as they were written. It also removes
// @defer, which a server may ignore, because a response is always sent in one piece.
func (d *document) analyse(schema *ast.Schema) {
	withoutDefer := func(list ast.DirectiveList) ast.DirectiveList {
		return slices.DeleteFunc(list, func(directive *ast.Directive) bool { return directive.Name == "defer" })
	}
	var on core.Events
	on.OnField(func(_ *core.Walker, field *ast.Field) {
		if field.Name == "eventCursor" || field.Name == "cursor" && field.ObjectDefinition == schema.Query {
			d.readsCursor = true
		}
	})
	on.OnDirective(func(walker *core.Walker, directive *ast.Directive) {
		if directive.Name == "skip" || directive.Name == "include" {
			d.plans.noteCondition(walker.CurrentOperation, directive)
		}
	})
	on.OnValue(func(_ *core.Walker, value *ast.Value) {
		if value.Definition != nil && value.Definition.Name == jsonScalar {
			markLiteral(value)
		}
	})
	on.OnInlineFragment(func(_ *core.Walker, f *ast.InlineFragment) { f.Directives = withoutDefer(f.Directives) })
	on.OnFragmentSpread(func(_ *core.Walker, f *ast.FragmentSpread) { f.Directives = withoutDefer(f.Directives) })
	core.Walk(schema, d.QueryDocument, &on)
}

// validate applies GraphQL's validation rules. A suggestion for a misspelt name costs in proportion to the
// name's length, so only a query of ordinary size gets suggestions.
func validate(schema *ast.Schema, doc *ast.QueryDocument, suggest bool) gqlerror.List {
	all := rules.NewDefaultRules()
	if !suggest {
		for _, rule := range []core.Rule{
			rules.FieldsOnCorrectTypeRuleWithoutSuggestions, rules.KnownArgumentNamesRuleWithoutSuggestions,
			rules.KnownTypeNamesRuleWithoutSuggestions, rules.ValuesOfCorrectTypeRuleWithoutSuggestions,
		} {
			all.ReplaceRule(strings.TrimSuffix(rule.Name, "WithoutSuggestions"), rule.RuleFunc)
		}
	}
	reported := 0
	for name, rule := range all.GetInner() {
		all.ReplaceRule(name, func(observers *core.Events, addError core.AddErrFunc) {
			rule(observers, func(options ...core.ErrorOption) {
				if reported++; reported <= maxValidationErrors {
					addError(options...)
				}
			})
		})
	}
	return validator.ValidateWithRules(schema, doc, all)
}

type documentKey struct{}

// preparedDocument is gqlgen's query cache. It always has the document that Prepare put in the context.
type preparedDocument struct{}

func (preparedDocument) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	doc, ok := ctx.Value(documentKey{}).(*ast.QueryDocument)
	return doc, ok
}

func (preparedDocument) Add(context.Context, string, *ast.QueryDocument) {}
