package graph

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

	"github.com/thoughtline/thoughtline/graph/scalars"
	"github.com/thoughtline/thoughtline/models"
)

const (
	cachedDocuments = 500
	// A longer query carries its data inline and is not likely to come again.
	ordinaryQueryBytes  = 16 << 10
	maxValidationErrors = 20
)

// document is a parsed and validated query text. Operations share it and must not change it.
type document struct {
	*ast.QueryDocument
	// readsCursor is set where it selects Query.cursor or an eventCursor.
	readsCursor bool
	columns     rowColumns
}

// document does gqlgen's parsing and validation itself, to refuse a costly text between the two.
func (e *Executor) document(query string) (*document, gqlerror.List) {
	if doc, ok := e.documents.Get(query); ok {
		return doc, nil
	}
	parsed, err := parser.ParseQueryWithTokenLimit(&ast.Source{Input: query}, e.limits.QueryTokens)
	if err != nil {
		return nil, e.parseErrors(err)
	}
	if len(parsed.Operations) == 0 {
		return nil, gqlerror.List{shown(models.BadInput("query", "the request has no operation"))}
	}
	if err := checkSize(parsed, e.limits); err != nil {
		return nil, gqlerror.List{shown(err)}
	}
	doc := &document{QueryDocument: parsed}
	doc.adapt(e.schema)
	ordinary := len(query) <= ordinaryQueryBytes
	if invalid := validate(e.schema, parsed, ordinary); len(invalid) > 0 {
		return nil, badRequest(invalid)
	}
	if ordinary {
		e.documents.Add(query, doc)
	}
	return doc, nil
}

func (e *Executor) parseErrors(err error) gqlerror.List {
	// gqlparser tells its limits from syntax errors by their words alone.
	switch message := err.Error(); {
	case strings.Contains(message, "exceeded token limit"):
		return gqlerror.List{shown(models.LimitExceeded(e.limits.QueryTokens,
			"the query has more than %d tokens; pass large values as variables", e.limits.QueryTokens))}
	case strings.Contains(message, "exceeded maximum nesting depth"):
		return gqlerror.List{shown(errTooDeep(e.limits))}
	}
	if located, ok := errors.AsType[*gqlerror.Error](err); ok {
		return badRequest(gqlerror.List{located})
	}
	return badRequest(gqlerror.List{gqlerror.Wrap(err)})
}

// adapt notes what the document reads, keeps the digits of numbers in JSON
// literals, and drops @defer, which a server may ignore: a response comes whole.
func (d *document) adapt(schema *ast.Schema) {
	withoutDefer := func(list ast.DirectiveList) ast.DirectiveList {
		return slices.DeleteFunc(list, func(directive *ast.Directive) bool { return directive.Name == "defer" })
	}
	var on core.Events
	selected := selectedFields{}
	on.OnField(func(_ *core.Walker, field *ast.Field) {
		selected.add(field)
		if field.Name == "eventCursor" || field.Name == "cursor" && field.ObjectDefinition == schema.Query {
			d.readsCursor = true
		}
	})
	on.OnValue(func(_ *core.Walker, value *ast.Value) {
		if value.Definition != nil && value.Definition.Name == "JSON" {
			keepDigits(value)
		}
	})
	on.OnInlineFragment(func(_ *core.Walker, f *ast.InlineFragment) { f.Directives = withoutDefer(f.Directives) })
	on.OnFragmentSpread(func(_ *core.Walker, f *ast.FragmentSpread) { f.Directives = withoutDefer(f.Directives) })
	core.Walk(schema, d.QueryDocument, &on)
	d.columns = selected.rowColumns()
}

func keepDigits(value *ast.Value) {
	if value.Kind == ast.IntValue || value.Kind == ast.FloatValue {
		value.Kind, value.Raw = ast.StringValue, scalars.ExactNumber+value.Raw
	}
	for _, child := range value.Children {
		keepDigits(child.Value)
	}
}

// validate applies GraphQL's rules. Suggestions cost in proportion to a name's
// length, so only a query of ordinary size gets them.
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
