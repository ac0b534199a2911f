package engine

import (
	"reflect"

	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// checkVariables makes two checks that gqlparser makes only of literals: that an enum's value has the right
// letter case, and that a @oneOf input has exactly one field.
func checkVariables(schema *ast.Schema, operation *ast.OperationDefinition, values map[string]any) *models.Error {
	for _, variable := range operation.VariableDefinitions {
		if err := checkValue(schema, variable.Variable, variable.Type, values[variable.Variable]); err != nil {
			return err
		}
	}
	return nil
}

func checkValue(schema *ast.Schema, name string, typ *ast.Type, value any) *models.Error {
	if value == nil {
		return nil
	}
	if list := reflect.ValueOf(value); typ.Elem != nil && list.Kind() == reflect.Slice {
		for i := range list.Len() {
			if err := checkValue(schema, name, typ.Elem, list.Index(i).Interface()); err != nil {
				return err
			}
		}
		return nil
	}
	definition := schema.Types[typ.Name()]
	if word, _ := value.(string); definition.Kind == ast.Enum && definition.EnumValues.ForName(word) == nil {
		return models.BadInput(name, "%s: %v is not a valid %s", name, value, definition.Name)
	}
	fields, _ := value.(map[string]any)
	given := 0
	for _, field := range definition.Fields {
		if fields[field.Name] != nil {
			given++
		}
		if err := checkValue(schema, field.Name, field.Type, fields[field.Name]); err != nil {
			return err
		}
	}
	if definition.Directives.ForName("oneOf") != nil && given != 1 {
		return models.BadInput(name, "%s: a %s must have exactly one field, not %d", name, definition.Name, given)
	}
	return nil
}
