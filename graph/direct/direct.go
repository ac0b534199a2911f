// Package direct writes long lists of rows straight to JSON.
//
// Deprecated: The code has moved to the server's internal engine. This package forwards to it, for programs
// written against 0.1.0.
package direct

import (
	"context"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	moved "github.com/thoughtline/thoughtline/internal/engine/direct"
	"github.com/thoughtline/thoughtline/models"
)

// FieldOverhead is the number of bytes that each field is charged to a budget.
const FieldOverhead = moved.FieldOverhead

type (
	// Sheet holds the JSON that has been written so far.
	Sheet = moved.Output
	// A Writer adds one value to a Sheet.
	Writer[T any] = moved.Writer[T]
	// A Plan returns the Writer for a selection, or nil if it has none.
	Plan[T any] = moved.Plan[T]
	// Fields has a Plan for each field of a type that can be written directly.
	Fields[T any] = moved.Fields[T]
)

// IDs plans a list of UUIDs.
var IDs = moved.IDs

// Write renders the value of the context's field, and charges it to the budget. It returns nil if gqlgen must render it.
func Write[T any](ctx context.Context, budget *models.Budget, plan Plan[T], value T) graphql.Marshaler {
	return moved.Write(ctx, budget, plan, value)
}

// Object plans a type. names holds the type's name, followed by those of its interfaces.
func Object[T any](fields Fields[T], names ...string) Plan[*T] { return moved.Object(fields, names...) }

// Scalar plans a field without a selection.
func Scalar[T, V any](write Writer[V], get func(*T) V) Plan[*T] { return moved.Scalar(write, get) }

// Nested plans a field whose value its parent holds.
func Nested[T, V any](plan Plan[V], get func(T) V) Plan[T] { return moved.Nested(plan, get) }

// Resolved plans a field that has a resolver.
func Resolved[T, V any](plan Plan[V], resolve func(context.Context, T) (V, error)) Plan[T] {
	return moved.Resolved(plan, resolve)
}

// List plans a list that is never null.
func List[T any](plan Plan[T]) Plan[[]T] { return moved.List(plan) }

// Case plans one of an interface's types.
func Case[I, T any](plan Plan[T]) Plan[I] { return moved.Case[I](plan) }

// Interface plans an interface from a Case for each of its types.
func Interface[I any](cases ...Plan[I]) Plan[I] { return moved.Interface(cases...) }

// Text writes a string or an enum's value.
func Text[S ~string](s *Sheet, text S) { moved.Text(s, text) }

// JSON writes any JSON value.
func JSON(s *Sheet, value models.JSON) { moved.JSON(s, value) }

// ID writes a UUID.
func ID(s *Sheet, id uuid.UUID) { moved.ID(s, id) }

// Int writes a whole number.
func Int(s *Sheet, n int) { moved.Int(s, n) }

// Bool writes true or false.
func Bool(s *Sheet, b bool) { moved.Bool(s, b) }

// Time writes a DateTime.
func Time(s *Sheet, t time.Time) { moved.Time(s, t) }

// OrNull returns the Writer for a value that may be missing.
func OrNull[V any](write Writer[V]) Writer[*V] { return moved.OrNull(write) }
