// Package scalars reads and writes the schema's scalar types. gqlgen finds each
// pair of functions by name.
package scalars

import (
	"encoding/json"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// refuse leaves the field's name to the error presenter, which knows it.
func refuse(message string) error { return models.Errorf(models.CodeBadInput, "%s", message) }

func verbatim(text string) graphql.Marshaler {
	// The response is built in a buffer, where writes cannot fail.
	return graphql.WriterFunc(func(w io.Writer) { _, _ = io.WriteString(w, text) })
}

// MarshalID writes a UUID.
func MarshalID(id uuid.UUID) graphql.Marshaler { return verbatim(string(AppendID(nil, id))) }

// UnmarshalID reads a UUID in its usual form.
func UnmarshalID(v any) (uuid.UUID, error) {
	const usualLength = 36
	text, _ := v.(string)
	id, err := uuid.Parse(text)
	if err != nil || len(text) != usualLength {
		return uuid.Nil, refuse("an id must be a UUID, such as 0198c5a4-7b1e-7c3a-9f21-5d0e8a6b4c17")
	}
	return id, nil
}

// MarshalString writes a string.
func MarshalString(text string) graphql.Marshaler { return graphql.MarshalString(text) }

// UnmarshalString reads a string. Unlike gqlgen's, it takes no number for one.
func UnmarshalString(v any) (string, error) {
	text, ok := v.(string)
	if !ok {
		return "", refuse("a string is expected")
	}
	return strings.ToValidUTF8(text, "\uFFFD"), nil
}

// MarshalText is MarshalString for the fields of models.
func MarshalText(text models.Text) graphql.Marshaler { return MarshalString(string(text)) }

// UnmarshalText is UnmarshalString for the fields of models.
func UnmarshalText(v any) (models.Text, error) {
	text, err := UnmarshalString(v)
	return models.Text(text), err
}

// MarshalInt writes a whole number.
func MarshalInt(n int) graphql.Marshaler { return graphql.MarshalInt(n) }

// UnmarshalInt reads a whole number of 32 bits, as GraphQL defines Int.
func UnmarshalInt(v any) (int, error) {
	n, err := graphql.UnmarshalInt64(v)
	if err != nil || n < math.MinInt32 || n > math.MaxInt32 {
		return 0, refuse("a whole number of 32 bits is expected")
	}
	return int(n), nil
}

// MarshalDateTime writes an instant.
func MarshalDateTime(t time.Time) graphql.Marshaler { return verbatim(string(AppendDateTime(nil, t))) }

// UnmarshalDateTime reads an instant in RFC 3339 form.
func UnmarshalDateTime(v any) (time.Time, error) {
	text, _ := v.(string)
	t, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return t, refuse("a time in RFC 3339 form is expected")
	}
	return t, nil
}

// MarshalCursor writes a position in the event feed.
func MarshalCursor(cursor models.Cursor) graphql.Marshaler {
	return verbatim(strconv.Quote(cursor.String()))
}

// UnmarshalCursor reads a position in the event feed.
func UnmarshalCursor(v any) (models.Cursor, error) {
	text, _ := v.(string)
	cursor, ok := models.ParseCursor(text)
	if !ok {
		return cursor, refuse("the cursor is damaged; pass an event's cursor or Query.cursor as it came")
	}
	return cursor, nil
}

// ExactNumber starts a string that stands for a number written inside a JSON
// literal, which gqlparser would round or refuse. It is not UTF-8, so no text begins with it.
const ExactNumber = "\xff"

// MarshalJSON writes any JSON value.
func MarshalJSON(value models.JSON) graphql.Marshaler { return verbatim(string(value)) }

// UnmarshalJSON reads any JSON value, from a variable or a literal.
func UnmarshalJSON(v any) (models.JSON, error) {
	value, err := models.EncodeJSON(restoreLiterals(v))
	if err != nil {
		return "", refuse("the value is not JSON")
	}
	return value, nil
}

// restoreLiterals undoes what the parser does to JSON: it marks numbers, and makes nil of an empty list.
func restoreLiterals(v any) any {
	switch v := v.(type) {
	case string:
		if digits, ok := strings.CutPrefix(v, ExactNumber); ok {
			return json.Number(digits)
		}
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = restoreLiterals(item)
		}
		return list
	case map[string]any:
		object := make(map[string]any, len(v))
		for key, item := range v {
			object[key] = restoreLiterals(item)
		}
		return object
	}
	return v
}
