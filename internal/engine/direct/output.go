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

	"github.com/thoughtline/thoughtline/graph/scalars"
	"github.com/thoughtline/thoughtline/models"
)

// FieldOverhead is about the memory that a field takes in gqlgen until the
// response is written. It is charged here too, so limits do not depend on the way taken.
const FieldOverhead = 96

// Sheet is JSON in the making. After an error its text is of no use.
type Sheet struct {
	ctx    context.Context
	budget *models.Budget
	text   []byte
	err    error
}

var sheets = sync.Pool{New: func() any { return new(Sheet) }}

// Write renders the value of the context's field, and charges it to the budget. It gives nil where gqlgen must do that.
func Write[T any](ctx context.Context, budget *models.Budget, plan Plan[T], value T) graphql.Marshaler {
	write := plan(graphql.GetOperationContext(ctx), graphql.GetFieldContext(ctx).Field.Selections)
	if write == nil {
		return nil
	}
	s := sheets.Get().(*Sheet)
	s.ctx, s.budget = ctx, budget
	if write(s, value); s.err != nil {
		return nil
	}
	return s
}

// MarshalGQL hands the text over. gqlgen calls it once at most.
func (s *Sheet) MarshalGQL(w io.Writer) {
	const worthKeeping = 2 << 20
	_, _ = w.Write(s.text)
	if cap(s.text) <= worthKeeping {
		*s = Sheet{text: s.text[:0]}
		sheets.Put(s)
	}
}

func (s *Sheet) spend(objects, bytes int) bool {
	if s.err == nil {
		s.err = s.budget.Spend(objects, bytes)
	}
	return s.err == nil
}

func (s *Sheet) raw(text string) { s.text = append(s.text, text...) }

func (s *Sheet) comma(index int) {
	if index > 0 {
		s.raw(",")
	}
}

// Text writes a string or an enum's value.
func Text[S ~string](s *Sheet, text S) {
	if s.spend(0, len(text)) {
		s.text = scalars.AppendString(s.text, string(text))
	}
}

// JSON writes any JSON value.
func JSON(s *Sheet, value models.JSON) {
	if s.spend(0, len(value)) {
		s.raw(string(value))
	}
}

// ID writes a UUID.
func ID(s *Sheet, id uuid.UUID) { s.text = scalars.AppendID(s.text, id) }

// IDs plans a list of UUIDs.
var IDs = List(func(*graphql.OperationContext, ast.SelectionSet) Writer[uuid.UUID] {
	return func(s *Sheet, id uuid.UUID) {
		s.spend(0, FieldOverhead)
		ID(s, id)
	}
})

// Int writes a whole number.
func Int(s *Sheet, n int) { s.text = strconv.AppendInt(s.text, int64(n), 10) }

// Bool writes true or false.
func Bool(s *Sheet, b bool) { s.text = strconv.AppendBool(s.text, b) }

// Time writes a DateTime.
func Time(s *Sheet, t time.Time) { s.text = scalars.AppendDateTime(s.text, t) }

// OrNull is the Writer for a value that may be missing.
func OrNull[V any](write Writer[V]) Writer[*V] {
	return func(s *Sheet, value *V) {
		if value == nil {
			s.raw("null")
		} else {
			write(s, *value)
		}
	}
}
