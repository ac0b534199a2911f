package models

import (
	"database/sql/driver"
	"encoding/json"
	"strconv"
	"strings"
)

// JSON is the text of a JSON value, so numbers keep every digit. Make one with
// EncodeJSON: storage relies on its spelling of strings.
type JSON string

// EmptyObject is the metadata of an object that was given none.
const EmptyObject JSON = "{}"

var (
	// The first pair keeps an escaped backslash from being read as the start of `\u0000`.
	jsonEscaper   = strings.NewReplacer(`\\`, `\\`, `\u0000`, escapedNUL, escapeMark, escapedMark)
	jsonUnescaper = strings.NewReplacer(escapedNUL, `\u0000`, escapedMark, escapeMark)
)

// EncodeJSON writes v compactly, with the keys of maps sorted.
func EncodeJSON(v any) (JSON, error) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return "", err
	}
	return JSON(strings.TrimSuffix(out.String(), "\n")), nil
}

// MarshalJSON implements json.Marshaler.
func (j JSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

// UnmarshalJSON implements json.Unmarshaler, for text that we or Postgres wrote.
func (j *JSON) UnmarshalJSON(data []byte) error {
	*j = JSON(data)
	return nil
}

// Value implements driver.Valuer. Returning a string keeps the value away from
// bun's JSON writer, which corrupts NUL.
func (j JSON) Value() (driver.Value, error) {
	s := string(j)
	if strings.Contains(s, `\u0000`) || strings.Contains(s, escapeMark) {
		s = jsonEscaper.Replace(s)
	}
	return s, nil
}

// Scan implements sql.Scanner.
func (j *JSON) Scan(src any) error {
	s, err := scanEscaped(src, jsonUnescaper)
	*j = JSON(s)
	return err
}

// Fields gives the members of an object, and false for any other value.
func (j JSON) Fields() (map[string]JSON, bool) {
	var fields map[string]JSON
	err := json.Unmarshal([]byte(j), &fields)
	return fields, err == nil && fields != nil
}

// AsText gives the value of a JSON string, and false for any other value.
func (j JSON) AsText() (Text, bool) {
	var text *Text
	err := json.Unmarshal([]byte(j), &text)
	return Deref(text), err == nil && text != nil
}

// Merge applies patch to the object key by key at its top level, where null removes a key.
func (j JSON) Merge(patch map[string]JSON) (JSON, error) {
	fields, ok := j.Fields()
	if !ok {
		fields = map[string]JSON{}
	}
	for key, value := range patch {
		if value == "null" {
			delete(fields, key)
		} else {
			fields[key] = value
		}
	}
	return EncodeJSON(fields)
}

// WithText sets one key of the object to a string.
func (j JSON) WithText(key string, value Text) (JSON, error) {
	encoded, err := EncodeJSON(value)
	if err != nil {
		return "", err
	}
	return j.Merge(map[string]JSON{key: encoded})
}

// jsonShape is what the limits need to know of a value.
type jsonShape struct {
	// bytes counts numbers as Postgres writes them, with their exponents spelt out.
	bytes int
	depth int
	// separators is about the number of values.
	separators    int
	maxExponent   int
	longestNumber int
}

func (j JSON) shape() jsonShape {
	shape := jsonShape{bytes: len(j)}
	depth := 0
	for i := 0; i < len(j); i++ {
		switch c := j[i]; {
		case c == '"':
			for i++; i < len(j) && j[i] != '"'; i++ {
				if j[i] == '\\' {
					i++
				}
			}
		case c == '{' || c == '[':
			depth++
			shape.separators++
			shape.depth = max(shape.depth, depth)
		case c == '}' || c == ']':
			depth--
		case c == ',':
			shape.separators++
		case c >= '0' && c <= '9':
			start := i
			for i+1 < len(j) && strings.IndexByte("0123456789.eE+-", j[i+1]) >= 0 {
				i++
			}
			shape.addNumber(string(j[start : i+1]))
		}
	}
	return shape
}

func (s *jsonShape) addNumber(number string) {
	s.longestNumber = max(s.longestNumber, len(number))
	at := strings.IndexAny(number, "eE")
	if at < 0 {
		return
	}
	// Out of range, ParseInt returns the nearest bound, which is refused as it should be.
	exponent, _ := strconv.ParseInt(number[at+1:], 10, 16)
	magnitude := int(max(exponent, -exponent))
	s.maxExponent = max(s.maxExponent, magnitude)
	s.bytes += magnitude
}

func jsonValue(v any) (driver.Value, error) {
	encoded, err := EncodeJSON(v)
	if err != nil {
		return nil, err
	}
	return encoded.Value()
}

func scanJSON(src, into any) error {
	s, err := scanEscaped(src, jsonUnescaper)
	if err != nil || s == "" {
		return err
	}
	return json.Unmarshal([]byte(s), into)
}
