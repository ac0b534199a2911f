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

	"github.com/thoughtline/thoughtline/internal/engine/jsontext"
	"github.com/thoughtline/thoughtline/models"
)

// FieldOverhead is the number of bytes that each field is charged to a budget.
const FieldOverhead = 96

// Sheet holds the JSON that has been written so far. After an error its text is of no use.
type Sheet struct {
	ctx    context.Context
	budget *models.Budget
	text   []byte
	err    error
}

var outputs = sync.Pool{New: func() any { return new(Sheet) }}

// Write renders the value of the context's field, and charges it to the budget. It returns nil if gqlgen must
// render the value instead.
func Write[T any](ctx context.Context, budget *models.Budget, plan Plan[T], value T) graphql.Marshaler {
	write := plan(graphql.GetOperationContext(ctx), graphql.GetFieldContext(ctx).Field.Selections)
	if write == nil {
		return nil
	}
	out := outputs.Get().(*Sheet)
	out.ctx, out.budget = ctx, budget
	if write(out, value); out.err != nil {
		return nil
	}
	return out
}

// MarshalGQL writes the text and recycles the Sheet. gqlgen calls it once at most.
func (out *Sheet) MarshalGQL(w io.Writer) {
	const maxPooledBytes = 2 << 20
	_, _ = w.Write(out.text)
	if cap(out.text) <= maxPooledBytes {
		*out = Sheet{text: out.text[:0]}
		outputs.Put(out)
	}
}

func (out *Sheet) spend(objects, bytes int) bool {
	if out.err == nil {
		out.err = out.budget.Spend(objects, bytes)
	}
	return out.err == nil
}

func (out *Sheet) raw(text string) { out.text = append(out.text, text...) }

func (out *Sheet) comma(index int) {
	if index > 0 {
		out.raw(",")
	}
}

// Text writes a string or an enum's value.
func Text[S ~string](out *Sheet, text S) {
	if out.spend(0, len(text)) {
		out.text = jsontext.AppendString(out.text, string(text))
	}
}

// JSON writes any JSON value.
func JSON(out *Sheet, value models.JSON) {
	if out.spend(0, len(value)) {
		out.raw(string(value))
	}
}

// ID writes a UUID.
func ID(out *Sheet, id uuid.UUID) { out.text = jsontext.AppendID(out.text, id) }

// IDs plans a list of UUIDs.
var IDs = List(func(*graphql.OperationContext, ast.SelectionSet) Writer[uuid.UUID] {
	return func(out *Sheet, id uuid.UUID) {
		out.spend(0, FieldOverhead)
		ID(out, id)
	}
})

// Int writes a whole number.
func Int(out *Sheet, n int) { out.text = strconv.AppendInt(out.text, int64(n), 10) }

// Bool writes true or false.
func Bool(out *Sheet, b bool) { out.text = strconv.AppendBool(out.text, b) }

// Time writes a DateTime.
func Time(out *Sheet, t time.Time) { out.text = jsontext.AppendDateTime(out.text, t) }

// OrNull is the Writer for a value that may be missing.
func OrNull[V any](write Writer[V]) Writer[*V] {
	return func(out *Sheet, value *V) {
		if value == nil {
			out.raw("null")
		} else {
			write(out, *value)
		}
	}
}
