package compat

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

type jsonSchema = map[string]any

// schemaBreaks reports removed properties, and applies compare to each pair of schemas at the same place.
func schemaBreaks(place string, released, current jsonSchema, compare func(released, current jsonSchema) []string) []string {
	if released == nil {
		return nil
	}
	if current == nil {
		return []string{place + " was removed"}
	}
	var breaks []string
	for _, change := range compare(released, current) {
		breaks = append(breaks, place+" "+change)
	}
	before, after := subschema(released, "properties"), subschema(current, "properties")
	for name := range before {
		breaks = append(breaks, schemaBreaks(place+"."+name, subschema(before, name), subschema(after, name), compare)...)
	}
	return append(breaks, schemaBreaks(place+"[]", subschema(released, "items"), subschema(current, "items"), compare)...)
}

// inputBreaks reports where the current schema refuses an argument that the released one accepted.
func inputBreaks(released, current jsonSchema) []string {
	var breaks []string
	for _, name := range missingFrom(released["required"], current["required"]) {
		breaks = append(breaks, fmt.Sprint("now requires ", name))
	}
	if !reflect.DeepEqual(released["default"], current["default"]) && released["default"] != nil {
		breaks = append(breaks, keywordChange("default", released, current))
	}
	for keyword, value := range current {
		if narrowsInput(keyword, released[keyword], value) {
			breaks = append(breaks, keywordChange(keyword, released, current))
		}
	}
	return breaks
}

// narrowsInput takes any change to a keyword that it does not know for a break, so that none passes unnoticed.
func narrowsInput(keyword string, before, after any) bool {
	switch keyword {
	case "description", "title", "examples", "deprecated", "$comment", "$schema", "default", "required", "properties":
		return false
	case "items":
		return before == nil
	case "type":
		return !includesTypes(after, before)
	case "enum":
		return before == nil || len(missingFrom(after, before)) > 0
	}
	oldLimit, hadLimit := before.(float64)
	newLimit, hasLimit := after.(float64)
	switch {
	case hadLimit && hasLimit && strings.HasPrefix(keyword, "min"):
		return newLimit > oldLimit
	case hadLimit && hasLimit && strings.HasPrefix(keyword, "max"):
		return newLimit < oldLimit
	}
	return !reflect.DeepEqual(before, after)
}

// outputBreaks reports where a result may lack a property, or have a type that the released schema ruled out.
// A new enum value is allowed, as it is in the GraphQL schema.
func outputBreaks(released, current jsonSchema) []string {
	var breaks []string
	for _, name := range missingFrom(current["required"], released["required"]) {
		breaks = append(breaks, fmt.Sprint("no longer always has ", name))
	}
	if !includesTypes(released["type"], current["type"]) {
		breaks = append(breaks, keywordChange("type", released, current))
	}
	return breaks
}

// includesTypes compares two values of the keyword "type". A missing value allows every type.
func includesTypes(wide, narrow any) bool {
	if wide == nil || narrow == nil {
		return wide == nil
	}
	allowed := asList(wide)
	if slices.Contains(allowed, "number") {
		allowed = append(slices.Clone(allowed), "integer")
	}
	return len(missingFrom(allowed, narrow)) == 0
}

// missingFrom returns the wanted values that the list does not have.
func missingFrom(list, wanted any) []any {
	return slices.DeleteFunc(slices.Clone(asList(wanted)), func(value any) bool {
		return slices.ContainsFunc(asList(list), func(item any) bool { return reflect.DeepEqual(item, value) })
	})
}

func asList(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

func subschema(schema jsonSchema, key string) jsonSchema {
	found, _ := schema[key].(jsonSchema)
	return found
}

func keywordChange(keyword string, released, current jsonSchema) string {
	return fmt.Sprintf("changed its %s from %v to %v", keyword, released[keyword], current[keyword])
}
