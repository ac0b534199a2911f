package plan

import (
	"bytes"
	"strconv"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/jsontext"
	"github.com/thoughtline/thoughtline/models"
)

// Output takes a field's value from its Binding: scalars as JSON, and objects as they are.
type Output struct {
	text    []byte
	objects []any
	null    bool
	// unchargedBytes and unchargedObjects have been given out but not yet charged to the budget.
	unchargedBytes, unchargedObjects int
}

// Null gives null as the whole value.
func (o *Output) Null() { o.text, o.null = append(o.text, "null"...), true }

// Object gives an object, or the next item of a list of objects. It takes a pointer, which may be nil.
func (o *Output) Object(object any) { o.objects = append(o.objects, object) }

// BeginList starts a list of scalars.
func (o *Output) BeginList() { o.text = append(o.text, '[') }

// Item comes before each item of a list of scalars.
func (o *Output) Item(index int) {
	if o.unchargedBytes += FieldOverhead; index > 0 {
		o.text = append(o.text, ',')
	}
}

// EndList ends a list of scalars.
func (o *Output) EndList() { o.text = append(o.text, ']') }

// String gives a string.
func (o *Output) String(text string) {
	o.text, o.unchargedBytes = jsontext.AppendString(o.text, text), o.unchargedBytes+len(text)
}

// Enum gives an enum's value.
func (o *Output) Enum(name string) { o.text = jsontext.AppendString(o.text, name) }

// JSON gives any JSON value.
func (o *Output) JSON(value models.JSON) {
	o.text, o.unchargedBytes = append(o.text, value...), o.unchargedBytes+len(value)
}

// ID gives a UUID.
func (o *Output) ID(id uuid.UUID) { o.text = jsontext.AppendID(o.text, id) }

// Int gives a whole number.
func (o *Output) Int(n int) { o.text = strconv.AppendInt(o.text, int64(n), 10) }

// Boolean gives true or false.
func (o *Output) Boolean(b bool) { o.text = strconv.AppendBool(o.text, b) }

// DateTime gives an instant.
func (o *Output) DateTime(t time.Time) { o.text = jsontext.AppendDateTime(o.text, t) }

// Marshal gives a scalar that has no method of its own.
func (o *Output) Marshal(value graphql.Marshaler) {
	buffer := bytes.NewBuffer(o.text)
	value.MarshalGQL(buffer)
	o.text = buffer.Bytes()
}
