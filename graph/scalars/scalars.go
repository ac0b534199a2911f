// Package scalars marshals and unmarshals the scalar types of the GraphQL schema. gqlgen finds each
// pair of functions by name, such as [MarshalID] and [UnmarshalID].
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

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/engine/jsontext"
	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

// badInput returns a BAD_INPUT error. The error presenter adds the name of the field.
func badInput(message string) error { return models.Errorf(models.CodeBadInput, "%s", message) }

// rawJSON writes text that is already valid JSON.
func rawJSON(text string) graphql.Marshaler {
	// The response is built in a buffer, where writes cannot fail.
	return graphql.WriterFunc(func(w io.Writer) { _, _ = io.WriteString(w, text) })
}

// MarshalID writes a UUID.
func MarshalID(id uuid.UUID) graphql.Marshaler { return rawJSON(string(jsontext.AppendID(nil, id))) }

// UnmarshalID reads a UUID in its canonical form of 36 characters.
func UnmarshalID(v any) (uuid.UUID, error) {
	const canonicalLength = 36
	text, _ := v.(string)
	id, err := uuid.Parse(text)
	if err != nil || len(text) != canonicalLength {
		return uuid.Nil, badInput("an id must be a UUID, such as 0198c5a4-7b1e-7c3a-9f21-5d0e8a6b4c17")
	}
	return id, nil
}

// MarshalString writes a string.
func MarshalString(text string) graphql.Marshaler { return graphql.MarshalString(text) }

// UnmarshalString reads a string. Unlike gqlgen's function, it does not accept a number.
func UnmarshalString(v any) (string, error) {
	text, ok := v.(string)
	if !ok {
		return "", badInput("a string is expected")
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
		return 0, badInput("a whole number of 32 bits is expected")
	}
	return int(n), nil
}

// MarshalDateTime writes an instant.
func MarshalDateTime(t time.Time) graphql.Marshaler {
	return rawJSON(string(jsontext.AppendDateTime(nil, t)))
}

// UnmarshalDateTime reads an instant in RFC 3339 form.
func UnmarshalDateTime(v any) (time.Time, error) {
	text, _ := v.(string)
	t, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return t, badInput("a time in RFC 3339 form is expected")
	}
	return t, nil
}

// MarshalCursor writes a position in the event feed.
func MarshalCursor(cursor models.Cursor) graphql.Marshaler {
	return rawJSON(strconv.Quote(cursor.String()))
}

// UnmarshalCursor reads a position in the event feed.
func UnmarshalCursor(v any) (models.Cursor, error) {
	text, _ := v.(string)
	cursor, ok := models.ParseCursor(text)
	if !ok {
		return cursor, badInput("the cursor is not valid; pass an event's cursor or Query.cursor unchanged")
	}
	return cursor, nil
}

// ExactNumber is the prefix of a string that carries a number from a JSON literal in a query, which
// gqlparser would otherwise round or refuse. It is not valid UTF-8, so no real text begins with it.
const ExactNumber = engine.ExactNumber

// MarshalJSON writes any JSON value.
func MarshalJSON(value models.JSON) graphql.Marshaler { return rawJSON(string(value)) }

// UnmarshalJSON reads any JSON value, from a variable or a literal.
func UnmarshalJSON(v any) (models.JSON, error) {
	value, err := models.EncodeJSON(restoreLiterals(v))
	if err != nil {
		return "", badInput("the value is not JSON")
	}
	return value, nil
}

// restoreLiterals undoes three changes that parsing makes to a JSON literal: numbers become strings
// with the ExactNumber prefix, an empty list becomes a nil slice, and an object becomes a map.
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
		if keys, isLiteral := v[engine.KeyOrder]; isLiteral {
			return inOrder(v, keys)
		}
		object := make(map[string]any, len(v))
		for key, item := range v {
			object[key] = restoreLiterals(item)
		}
		return object
	}
	return v
}

func inOrder(literal map[string]any, keys any) (object jsonorder.Object) {
	list, _ := keys.([]any)
	for _, key := range list {
		if item, given := literal[key.(string)]; given {
			// A value that cannot be encoded stays empty, which fails when the object is encoded.
			encoded, _ := models.EncodeJSON(restoreLiterals(item))
			object = append(object, jsonorder.Member{Key: key.(string), Value: string(encoded)})
		}
	}
	return object
}
