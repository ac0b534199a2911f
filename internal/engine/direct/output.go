package direct

import (
	"context"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/thoughtline/thoughtline/models"
)

// FieldOverhead is about the memory that a field takes in gqlgen until the response is written. This package
// charges it too, so that the limits are the same whichever way a list is written.
const FieldOverhead = 96

// Output holds the JSON that has been written so far. After an error its text is of no use.
type Output struct {
	ctx    context.Context
	budget *models.Budget
	text   []byte
	err    error
}

var outputs = sync.Pool{New: func() any { return new(Output) }}

// Write renders the value of the context's field, and charges it to the budget. It returns nil if gqlgen must
// render the value instead.
func Write[T any](ctx context.Context, budget *models.Budget, plan Plan[T], value T) graphql.Marshaler {
	write := plan(graphql.GetOperationContext(ctx), graphql.GetFieldContext(ctx).Field.Selections)
	if write == nil {
		return nil
	}
	out := outputs.Get().(*Output)
	out.ctx, out.budget = ctx, budget
	if write(out, value); out.err != nil {
		return nil
	}
	return out
}

// MarshalGQL writes the text and recycles the Output. gqlgen calls it once at most.
func (out *Output) MarshalGQL(w io.Writer) {
	const maxPooledBytes = 2 << 20
	_, _ = w.Write(out.text)
	if cap(out.text) <= maxPooledBytes {
		*out = Output{text: out.text[:0]}
		outputs.Put(out)
	}
}

func (out *Output) spend(objects, bytes int) bool {
	if out.err == nil {
		out.err = out.budget.Spend(objects, bytes)
	}
	return out.err == nil
}

func (out *Output) raw(text string) { out.text = append(out.text, text...) }

func (out *Output) comma(index int) {
	if index > 0 {
		out.raw(",")
	}
}

// Text writes a string or an enum's value.
func Text[S ~string](out *Output, text S) {
	if out.spend(0, len(text)) {
		out.text = AppendString(out.text, string(text))
	}
}

// JSON writes any JSON value.
func JSON(out *Output, value models.JSON) {
	if out.spend(0, len(value)) {
		out.raw(string(value))
	}
}

// ID writes a UUID.
func ID(out *Output, id uuid.UUID) { out.text = AppendID(out.text, id) }

// IDs plans a list of UUIDs.
var IDs = List(func(*graphql.OperationContext, ast.SelectionSet) Writer[uuid.UUID] {
	return func(out *Output, id uuid.UUID) {
		out.spend(0, FieldOverhead)
		ID(out, id)
	}
})

// Int writes a whole number.
func Int(out *Output, n int) { out.text = strconv.AppendInt(out.text, int64(n), 10) }

// Bool writes true or false.
func Bool(out *Output, b bool) { out.text = strconv.AppendBool(out.text, b) }

// Time writes a DateTime.
func Time(out *Output, t time.Time) { out.text = AppendDateTime(out.text, t) }

// OrNull is the Writer for a value that may be missing.
func OrNull[V any](write Writer[V]) Writer[*V] {
	return func(out *Output, value *V) {
		if value == nil {
			out.raw("null")
		} else {
			write(out, *value)
		}
	}
}
