package models

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
)

// JSON is a JSON value kept as text, so that numbers keep every digit and keys their order. Create one with
// EncodeJSON or ParseJSON, because the database encoding relies on the way that they escape strings.
type JSON string

// EmptyObject is the metadata of an object that was given none.
const EmptyObject JSON = "{}"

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

// ParseJSON returns the value of JSON text, with its keys in their order. It reports false if the text is not JSON.
func ParseJSON(text string) (JSON, bool) {
	normal, ok := jsonorder.Normalize(text)
	return JSON(normal), ok
}

// MarshalJSON implements json.Marshaler.
func (j JSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

// UnmarshalJSON implements json.Unmarshaler. It keeps the text as it is, so it suits only JSON that
// Thoughtline or Postgres wrote.
func (j *JSON) UnmarshalJSON(data []byte) error {
	*j = JSON(data)
	return nil
}

// Fields returns the members of an object, and false for any other value.
func (j JSON) Fields() (map[string]JSON, bool) {
	var fields map[string]JSON
	err := json.Unmarshal([]byte(j), &fields)
	return fields, err == nil && fields != nil
}

// AsText returns the value of a JSON string, and false for any other value.
func (j JSON) AsText() (Text, bool) {
	var text *Text
	err := json.Unmarshal([]byte(j), &text)
	return Deref(text), err == nil && text != nil
}

// Merge returns the object with the patch's top-level keys set. A null value removes its key. New keys come last,
// in sorted order.
func (j JSON) Merge(patch map[string]JSON) (JSON, error) {
	encoded, err := EncodeJSON(patch)
	return j.Patch(encoded), err
}

// Patch is Merge for a patch that is an object, whose new keys keep their order.
func (j JSON) Patch(patch JSON) JSON {
	return JSON(jsonorder.ParseObject(string(j)).Merge(jsonorder.ParseObject(string(patch))...).String())
}

// WithText sets one key of the object to a string.
func (j JSON) WithText(key string, value Text) (JSON, error) {
	encoded, err := EncodeJSON(value)
	if err != nil {
		return "", err
	}
	return j.Merge(map[string]JSON{key: encoded})
}

// jsonStats holds the measurements of a JSON value that the limits apply to.
type jsonStats struct {
	// bytes is the stored size. It counts numbers as Postgres writes them, with exponents expanded.
	bytes int
	depth int
	// separators counts commas and opening brackets, which approximates the number of values.
	separators    int
	maxExponent   int
	longestNumber int
}

// measure scans the text without decoding it.
func (j JSON) measure() jsonStats {
	stats := jsonStats{bytes: len(j)}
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
			stats.separators++
			stats.depth = max(stats.depth, depth)
		case c == '}' || c == ']':
			depth--
		case c == ',':
			stats.separators++
		case c >= '0' && c <= '9':
			start := i
			for i+1 < len(j) && strings.IndexByte("0123456789.eE+-", j[i+1]) >= 0 {
				i++
			}
			stats.addNumber(string(j[start : i+1]))
		}
	}
	return stats
}

func (s *jsonStats) addNumber(number string) {
	s.longestNumber = max(s.longestNumber, len(number))
	at := strings.IndexAny(number, "eE")
	if at < 0 {
		return
	}
	// For an exponent out of range, ParseInt returns the nearest bound, which is also over the
	// limit.
	exponent, _ := strconv.ParseInt(number[at+1:], 10, 16)
	magnitude := int(max(exponent, -exponent))
	s.maxExponent = max(s.maxExponent, magnitude)
	s.bytes += magnitude
}
