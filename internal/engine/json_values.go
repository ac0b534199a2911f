package engine

import (
	"slices"

	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// gqlparser and gqlgen hold an object as a map. This file carries the order of a JSON value's keys and the digits
// of its numbers past them, to scalars.UnmarshalJSON.

const (
	jsonScalar = "JSON"

	// ExactNumber begins a string that stands for a number inside a JSON literal, which gqlparser would otherwise
	// round or refuse. It is not valid UTF-8, so no real text begins with it.
	ExactNumber = "\xff"
	// KeyOrder is the key under which an object inside a JSON literal lists its other keys in their order.
	KeyOrder = "\xff"
)

func markLiteral(value *ast.Value) {
	if value.Kind == ast.IntValue || value.Kind == ast.FloatValue {
		value.Kind, value.Raw = ast.StringValue, ExactNumber+value.Raw
	}
	if value.Children.ForName(KeyOrder) != nil {
		return
	}
	keys := &ast.Value{Kind: ast.ListValue, Position: value.Position}
	for _, child := range value.Children {
		markLiteral(child.Value)
		keys.Children = append(keys.Children, &ast.ChildValue{Value: &ast.Value{Kind: ast.StringValue, Raw: child.Name, Position: child.Position}})
	}
	if value.Kind == ast.ObjectValue {
		value.Children = append(value.Children, &ast.ChildValue{Name: KeyOrder, Value: keys, Position: value.Position})
	}
}

// keepKeyOrder replaces each decoded JSON value among the variables with its own text. Most requests have none
// whose order matters, and their text is not read again.
func keepKeyOrder(schema *ast.Schema, operation *ast.OperationDefinition, values map[string]any, text func() string) {
	var written map[string]gjson.Result
	for _, variable := range operation.VariableDefinitions {
		if name := variable.Variable; hasKeyOrder(schema, variable.Type.Name(), values[name]) {
			if written == nil {
				written = membersOf(gjson.Parse(text()))
			}
			values[name] = asWritten(schema, variable.Type, values[name], written[name])
		}
	}
}

// hasKeyOrder reports whether a value holds a JSON object with several keys.
func hasKeyOrder(schema *ast.Schema, typeName string, value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, func(item any) bool { return hasKeyOrder(schema, typeName, item) })
	case []map[string]any:
		return slices.ContainsFunc(value, func(item map[string]any) bool { return hasKeyOrder(schema, typeName, item) })
	case map[string]any:
		if typeName == jsonScalar {
			for _, item := range value {
				return len(value) > 1 || hasKeyOrder(schema, typeName, item)
			}
		}
		return slices.ContainsFunc(schema.Types[typeName].Fields, func(field *ast.FieldDefinition) bool {
			return hasKeyOrder(schema, field.Type.Name(), value[field.Name])
		})
	default:
		return false
	}
}

func asWritten(schema *ast.Schema, typ *ast.Type, value any, written gjson.Result) any {
	if typ.NamedType == jsonScalar {
		if ordered, ok := models.ParseJSON(written.Raw); ok && value != nil {
			return ordered
		}
		return value
	}
	switch value := value.(type) {
	case []any:
		for i, item := range written.Array() {
			if i < len(value) && typ.Elem != nil {
				value[i] = asWritten(schema, typ.Elem, value[i], item)
			}
		}
	case []map[string]any:
		// gqlparser has made a list of the one object that was given for it.
		asWritten(schema, typ, value[0], written)
	case map[string]any:
		members := membersOf(written)
		for _, field := range schema.Types[typ.Name()].Fields {
			if hasKeyOrder(schema, field.Type.Name(), value[field.Name]) {
				value[field.Name] = asWritten(schema, field.Type, value[field.Name], members[field.Name])
			}
		}
	}
	return value
}

// membersOf keeps the last value of a repeated key, as the decoder did.
func membersOf(object gjson.Result) map[string]gjson.Result {
	members := map[string]gjson.Result{}
	for key, value := range object.ForEach {
		members[key.Str] = value
	}
	return members
}
