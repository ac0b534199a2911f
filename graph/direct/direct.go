// Package direct writes long lists of rows straight to JSON. A selection that goes beyond what a Plan knows is
// left to gqlgen, and so is the reporting of any error.
//
// Deprecated: The server's engine plans every query and does not use this package. It remains for programs
// written against 0.1.0.
package direct

import (
	"context"
	"errors"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
)

// A Writer adds one value to the output.
type Writer[T any] func(*Sheet, T)

// A Plan returns the Writer for a selection, or nil if it cannot write that selection.
type Plan[T any] func(*graphql.OperationContext, ast.SelectionSet) Writer[T]

// Fields has a Plan for each field of a type that takes no arguments and can be written directly.
type Fields[T any] map[string]Plan[*T]

// Object plans a type. names holds the type's name, followed by those of its interfaces. A nil object is written
// as null.
func Object[T any](fields Fields[T], names ...string) Plan[*T] {
	type step struct {
		key   string
		write Writer[*T]
	}
	return func(operation *graphql.OperationContext, selection ast.SelectionSet) Writer[*T] {
		var steps []step
		aliases := map[string]bool{}
		for _, field := range graphql.CollectFields(operation, selection, names) {
			var write Writer[*T]
			if plan := fields[field.Name]; plan != nil {
				write = plan(operation, field.Selections)
			} else if field.Name == "__typename" {
				write = func(out *Sheet, _ *T) { Text(out, names[0]) }
			}
			if write == nil || aliases[field.Alias] {
				return nil
			}
			aliases[field.Alias] = true
			steps = append(steps, step{`"` + field.Alias + `":`, write})
		}
		return func(out *Sheet, object *T) {
			if object == nil {
				out.raw("null")
				return
			}
			out.spend(1, 0)
			out.raw("{")
			for i := 0; i < len(steps) && out.spend(0, FieldOverhead+len(steps[i].key)-len(`"":`)); i++ {
				out.comma(i)
				out.raw(steps[i].key)
				steps[i].write(out, object)
			}
			out.raw("}")
		}
	}
}

// Scalar plans a field without a selection.
func Scalar[T, V any](write Writer[V], get func(*T) V) Plan[*T] {
	return func(*graphql.OperationContext, ast.SelectionSet) Writer[*T] {
		return func(out *Sheet, object *T) { write(out, get(object)) }
	}
}

// Nested plans a field whose value its parent holds.
func Nested[T, V any](plan Plan[V], get func(T) V) Plan[T] {
	return Resolved(plan, func(_ context.Context, object T) (V, error) { return get(object), nil })
}

// Resolved plans a field that has a resolver.
func Resolved[T, V any](plan Plan[V], resolve func(context.Context, T) (V, error)) Plan[T] {
	return func(operation *graphql.OperationContext, selection ast.SelectionSet) Writer[T] {
		write := plan(operation, selection)
		if write == nil {
			return nil
		}
		return func(out *Sheet, object T) {
			var value V
			if value, out.err = resolve(out.ctx, object); out.err == nil {
				write(out, value)
			}
		}
	}
}

// List plans a list that is never null.
func List[T any](plan Plan[T]) Plan[[]T] {
	return func(operation *graphql.OperationContext, selection ast.SelectionSet) Writer[[]T] {
		write := plan(operation, selection)
		if write == nil {
			return nil
		}
		return func(out *Sheet, items []T) {
			out.raw("[")
			for i := 0; i < len(items) && out.err == nil; i++ {
				out.comma(i)
				write(out, items[i])
			}
			out.raw("]")
		}
	}
}

// Case plans one of an interface's types. Its Writer does nothing for a value of another.
func Case[I, T any](plan Plan[T]) Plan[I] {
	return func(operation *graphql.OperationContext, selection ast.SelectionSet) Writer[I] {
		write := plan(operation, selection)
		if write == nil {
			return nil
		}
		return func(out *Sheet, value I) {
			if typed, ok := any(value).(T); ok {
				write(out, typed)
			}
		}
	}
}

// Interface plans an interface from a Case for each of its types. A value that no Case covers is left to gqlgen.
func Interface[I any](cases ...Plan[I]) Plan[I] {
	return func(operation *graphql.OperationContext, selection ast.SelectionSet) Writer[I] {
		writers := make([]Writer[I], len(cases))
		for i, plan := range cases {
			if writers[i] = plan(operation, selection); writers[i] == nil {
				return nil
			}
		}
		return func(out *Sheet, value I) {
			before := len(out.text)
			for _, write := range writers {
				write(out, value)
			}
			if len(out.text) == before && out.err == nil {
				out.err = errNoCase
			}
		}
	}
}

var errNoCase = errors.New("no case covers the value's type")
