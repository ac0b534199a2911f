package foreign

import (
	"encoding/json"
	"iter"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// decodeString returns a copy of a string value, so that it does not keep the whole entry in
// memory.
func decodeString(value gjson.Result) string {
	// gjson drops the escape that follows half a surrogate pair, so such strings are decoded by
	// encoding/json.
	if strings.Contains(value.Raw, `\ud`) || strings.Contains(value.Raw, `\uD`) {
		var decoded string
		if json.Unmarshal([]byte(value.Raw), &decoded) == nil {
			return decoded
		}
	}
	return strings.Clone(value.Str)
}

// firstString returns the first value that is a number or a non-empty string.
func firstString(values ...gjson.Result) string {
	for _, value := range values {
		switch {
		case value.Type == gjson.String && value.Str != "":
			return decodeString(value)
		case value.Type == gjson.Number:
			return strings.Clone(value.Raw)
		}
	}
	return ""
}

func firstText(values ...gjson.Result) models.Text { return models.Text(firstString(values...)) }

// firstLabel is like firstText for a name, which is trimmed.
func firstLabel(values ...gjson.Result) models.Text { return label(firstString(values...)) }

func label(name string) models.Text { return models.Text(strings.TrimSpace(name)) }

// firstNonNull returns the first value that exists and is not null.
func firstNonNull(values ...gjson.Result) gjson.Result {
	for _, value := range values {
		if value.Type != gjson.Null {
			return value
		}
	}
	return gjson.Result{}
}

// elements yields an array's non-null elements. It treats any other value as an array of one.
func elements(list gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if list.IsArray() {
			list.ForEach(func(_, value gjson.Result) bool { return value.Type == gjson.Null || yield(value) })
		} else if list.Type != gjson.Null {
			yield(list)
		}
	}
}

// objectsByID yields the objects of a collection with their ids. The collection is either an object
// keyed by id, or an array of objects with an "id" member.
func objectsByID(collection gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		collection.ForEach(func(key, value gjson.Result) bool {
			switch {
			case !value.IsObject():
				return true
			case key.Type == gjson.String:
				return yield(firstString(key), value)
			default:
				return yield(firstString(value.Get("id")), value)
			}
		})
	}
}

func idList(list gjson.Result) []string {
	var all []string
	for id := range elements(list) {
		all = append(all, firstString(id))
	}
	return all
}

// tokenCount returns the first non-null value as a number of tokens, or nil if it is not a valid
// one.
func tokenCount(values ...gjson.Result) *int {
	value := firstNonNull(values...)
	if value.Type != gjson.Number || value.Num < 0 || value.Num >= 1<<31 {
		return nil
	}
	return new(int(value.Num))
}

func isEmpty(value gjson.Result) bool {
	switch value.Type {
	case gjson.String:
		return value.Str == ""
	case gjson.JSON:
		return strings.Trim(value.Raw, "[]{} \t\r\n") == ""
	default:
		return value.Type == gjson.Null
	}
}

// storableJSON re-encodes a value in the form that the database needs. It returns nil for a null or
// missing value.
func storableJSON(value gjson.Result) *models.JSON {
	if value.Type == gjson.Null {
		return nil
	}
	return storableRawJSON(value.Raw)
}

// maxEncodableDepth is well within the depth that encoding/json can write, so that a value may still
// be put inside others.
const maxEncodableDepth = 5_000

// storableRawJSON re-encodes JSON text in the form that the database needs. Text that is invalid, or
// that no server could store whatever its limits, is kept as a JSON string.
func storableRawJSON(raw string) *models.JSON {
	if kept, ok := models.ParseJSON(raw); ok && isStorable(&kept, maxEncodableDepth) {
		return &kept
	}
	return encodeJSON(raw)
}

func isStorable(value *models.JSON, maxDepth int) bool {
	check := models.Limits{JSONDepth: maxDepth}.Check()
	check.JSON("", value)
	return check.Err() == nil
}

// argumentsJSON converts a tool call's arguments, which are often JSON encoded inside a string.
func argumentsJSON(value gjson.Result) *models.JSON {
	if inner := strings.TrimSpace(value.Str); strings.HasPrefix(inner, "{") || strings.HasPrefix(inner, "[") {
		return storableRawJSON(firstString(value))
	}
	return storableJSON(value)
}

// encodeJSON encodes a value that was decoded from JSON, which cannot fail.
func encodeJSON(value any) *models.JSON {
	encoded, _ := models.EncodeJSON(value)
	return &encoded
}

// metadata holds selected fields of the exported object under their original names.
type metadata map[string]*models.JSON

func pickMetadata(object gjson.Result, names ...string) metadata {
	picked := metadata{}
	for _, name := range names {
		picked.set(name, object.Get(name))
	}
	return picked
}

// set adds a field unless its value is empty or false.
func (m metadata) set(name string, value gjson.Result) {
	if !isEmpty(value) && value.Type != gjson.False {
		m[name] = storableJSON(value)
	}
}

func (m metadata) jsonOrNil() *models.JSON {
	if len(m) == 0 {
		return nil
	}
	return encodeJSON(m)
}

func (m metadata) json() models.JSON { return models.Deref(m.jsonOrNil()) }
