package foreign

import (
	"encoding/json"
	"iter"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

var limits = models.DefaultLimits()

// decodeString gives a copy, so that a short string does not keep a whole entry in memory.
func decodeString(value gjson.Result) string {
	// gjson drops the escape that follows half a surrogate pair.
	if strings.Contains(value.Raw, `\ud`) || strings.Contains(value.Raw, `\uD`) {
		var decoded string
		if json.Unmarshal([]byte(value.Raw), &decoded) == nil {
			return decoded
		}
	}
	return strings.Clone(value.Str)
}

// str is the first of the values that is a number, or a string with something in it.
func str(values ...gjson.Result) string {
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

func text(values ...gjson.Result) models.Text { return models.Text(str(values...)) }

// label is a name that is short enough to be stored.
func label(values ...gjson.Result) models.Text { return clip(str(values...)) }

func clip(name string) models.Text {
	name = strings.TrimSpace(name)
	if len(name) > limits.NameChars {
		if chars := []rune(name); len(chars) > limits.NameChars {
			name = string(chars[:limits.NameChars-1]) + "…"
		}
	}
	return models.Text(name)
}

func orNil(t models.Text) *models.Text {
	if t == "" {
		return nil
	}
	return &t
}

func isBlank(t models.Text) bool { return strings.TrimSpace(string(t)) == "" }

// first is the first of the values that is there and not null.
func first(values ...gjson.Result) gjson.Result {
	for _, value := range values {
		if value.Type != gjson.Null {
			return value
		}
	}
	return gjson.Result{}
}

// each yields an array's elements, and takes a lone value as a list of one.
func each(list gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		if list.IsArray() {
			list.ForEach(func(_, value gjson.Result) bool { return value.Type == gjson.Null || yield(value) })
		} else if list.Type != gjson.Null {
			yield(list)
		}
	}
}

// keyed yields the members of a map of ids, and also takes a list of objects with an `id` in its place.
func keyed(collection gjson.Result) iter.Seq2[string, gjson.Result] {
	return func(yield func(string, gjson.Result) bool) {
		collection.ForEach(func(key, value gjson.Result) bool {
			switch {
			case !value.IsObject():
				return true
			case key.Type == gjson.String:
				return yield(str(key), value)
			default:
				return yield(str(value.Get("id")), value)
			}
		})
	}
}

func ids(list gjson.Result) []string {
	var all []string
	for id := range each(list) {
		all = append(all, str(id))
	}
	return all
}

// count is a number of tokens, if the value can be one.
func count(values ...gjson.Result) *int {
	value := first(values...)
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

// keep spells a value as storage needs it, and is nil for none.
func keep(value gjson.Result) *models.JSON {
	if value.Type == gjson.Null {
		return nil
	}
	return keepJSON(value.Raw)
}

// keepJSON keeps as a string what is not JSON, and JSON that is too deep or has a number too large to store.
func keepJSON(raw string) *models.JSON {
	decoder := json.NewDecoder(strings.NewReader(raw))
	decoder.UseNumber()
	var decoded any
	if decoder.Decode(&decoded) == nil && strings.TrimSpace(raw[decoder.InputOffset():]) == "" {
		// A level is left for the list or the metadata that may come to hold the value.
		check := models.Limits{JSONDepth: limits.JSONDepth - 1}.Check()
		kept := encode(decoded)
		if check.JSON("", kept); check.Err() == nil {
			return kept
		}
	}
	return encode(raw)
}

// keepArguments takes JSON that may be written inside a string, as a tool's arguments are.
func keepArguments(value gjson.Result) *models.JSON {
	if inner := strings.TrimSpace(value.Str); strings.HasPrefix(inner, "{") || strings.HasPrefix(inner, "[") {
		return keepJSON(str(value))
	}
	return keep(value)
}

// encode is for values that came from JSON, which cannot fail.
func encode(value any) *models.JSON {
	encoded, _ := models.EncodeJSON(value)
	return &encoded
}

// metadata holds a few of the source's own fields, under their own names.
type metadata map[string]*models.JSON

// metadataFieldBytes keeps the fields, together, within the limit of an object's metadata.
const metadataFieldBytes = 16 << 10

func pick(object gjson.Result, names ...string) metadata {
	picked := metadata{}
	for _, name := range names {
		picked.set(name, object.Get(name))
	}
	return picked
}

func (m metadata) set(name string, value gjson.Result) {
	if isEmpty(value) || value.Type == gjson.False {
		return
	}
	if kept := keep(value); len(*kept) <= metadataFieldBytes {
		m[name] = kept
	}
}

func (m metadata) ofPart() *models.JSON {
	if len(m) == 0 {
		return nil
	}
	return encode(m)
}

func (m metadata) json() models.JSON { return models.Deref(m.ofPart()) }
