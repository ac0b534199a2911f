package engine

import (
	"encoding/json"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// valueOverhead is charged for each value, so that a list of many small values counts as much as it costs to
// decode.
const valueOverhead = 8

// checkArgumentSize refuses an operation that multiplies a large value by using its variable, or spreading its
// fragment, many times. gqlgen decodes the value again for each use.
func checkArgumentSize(operation *ast.OperationDefinition, variables map[string]any, limits models.Limits) *models.Error {
	sizes := make(variableSizes, len(variables))
	for name, value := range variables {
		sizes[name] = sizeOfVariable(value)
	}
	if limit := 2 * limits.RequestBytes; sizes.ofArguments(operation.SelectionSet) > limit {
		return models.LimitExceeded(limit, "the arguments have more than %d bytes, counting a variable each time that it is used", limit)
	}
	return nil
}

type variableSizes map[string]int

func (s variableSizes) ofArguments(set ast.SelectionSet) (bytes int) {
	for _, selection := range set {
		switch selection := selection.(type) {
		case *ast.Field:
			for _, argument := range selection.Arguments {
				bytes += s.ofLiteral(argument.Value)
			}
			bytes += s.ofArguments(selection.SelectionSet)
		case *ast.InlineFragment:
			bytes += s.ofArguments(selection.SelectionSet)
		case *ast.FragmentSpread:
			bytes += s.ofArguments(selection.Definition.SelectionSet)
		}
	}
	return bytes
}

func (s variableSizes) ofLiteral(value *ast.Value) int {
	if value.Kind == ast.Variable {
		return s[value.Raw]
	}
	bytes := valueOverhead + len(value.Raw)
	for _, child := range value.Children {
		bytes += len(child.Name) + s.ofLiteral(child.Value)
	}
	return bytes
}

func sizeOfVariable(value any) int {
	bytes := valueOverhead
	switch value := value.(type) {
	case string:
		bytes += len(value)
	case json.Number:
		bytes += len(value)
	case []any:
		for _, item := range value {
			bytes += sizeOfVariable(item)
		}
	case map[string]any:
		for key, item := range value {
			bytes += len(key) + sizeOfVariable(item)
		}
	}
	return bytes
}
