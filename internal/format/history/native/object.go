package native

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

// object is a JSON object of a file. Its members are taken out as they are understood, which leaves the unknown ones.
type object map[string]gjson.Result

func objectOf(value gjson.Result) object {
	members := object{}
	if value.IsObject() {
		for name, member := range value.ForEach {
			members[name.Str] = member
		}
	}
	return members
}

func (o object) take(name string) gjson.Result {
	value := o[name]
	delete(o, name)
	return value
}

// unknown is what is left once the known names are taken out.
func (o object) unknown(known []string) map[string]models.JSON {
	var rest map[string]models.JSON
	for name, value := range o {
		if !slices.Contains(known, name) {
			if rest == nil {
				rest = map[string]models.JSON{}
			}
			rest[name] = jsonOf(value)
		}
	}
	return rest
}

// jsonOf spells a value as storage needs it.
func jsonOf(value gjson.Result) models.JSON {
	decoder := json.NewDecoder(strings.NewReader(value.Raw))
	decoder.UseNumber()
	var decoded any
	if decoder.Decode(&decoded) != nil {
		// It is nested too deeply to decode.
		decoded = value.Raw
	}
	return encode(decoded)
}

// encode is for values that were decoded from JSON, which always encode.
func encode(value any) models.JSON {
	encoded, _ := models.EncodeJSON(value)
	return encoded
}

func listOf(value gjson.Result) []gjson.Result {
	if !value.IsArray() {
		return nil
	}
	return value.Array()
}

// idOf takes a number for its digits.
func idOf(value gjson.Result) string {
	if value.Type == gjson.Number {
		return value.Raw
	}
	return value.Str
}

func textOf(value gjson.Result) *models.Text {
	if value.Type != gjson.String {
		return nil
	}
	return new(models.Text(value.Str))
}

// A count of seconds this high is the year 5138, and of milliseconds 1973.
const fewestMilliseconds = 1e11

// timeOf reads milliseconds, which the format asks for, and also seconds and ISO 8601. It is zero for anything else.
func timeOf(value gjson.Result) time.Time {
	number, err := strconv.ParseFloat(idOf(value), 64)
	switch {
	case err != nil:
		for _, layout := range []string{time.RFC3339Nano, "2006-01-02T15:04:05.999999999", "2006-01-02 15:04:05.999999999"} {
			if parsed, err := time.Parse(layout, value.Str); err == nil && plausible(parsed) {
				return parsed.UTC().Truncate(time.Microsecond)
			}
		}
	case number > 0 && number < fewestMilliseconds:
		return time.UnixMicro(int64(math.Round(number * 1e6))).UTC()
	case number > 0 && number < fewestMilliseconds*1e3:
		return time.UnixMicro(int64(math.Round(number * 1e3))).UTC()
	}
	return time.Time{}
}

func plausible(t time.Time) bool { return t.UTC().Year() > 1 && t.UTC().Year() <= 9999 }

// firstTime is the first of the values that is a time.
func firstTime(values ...gjson.Result) time.Time {
	for _, value := range values {
		if t := timeOf(value); !t.IsZero() {
			return t
		}
	}
	return time.Time{}
}

// A pocket is a key of our metadata that holds the fields of a V2 object for which we have no place.
type pocket struct {
	key string
	// known are the fields that do have a place.
	known []string
}

var (
	conversationPocket = pocket{"v2", []string{
		"schema", "type", "id", "title", "timestamp", "updated", "tags", "sysPrompt", "nodes", "rootId", "worldLine", "bookmarks", extensionKey,
	}}
	nodePocket = pocket{"v2", []string{
		"id", "type", "role", "currentVersionId", "versions", "parent", "children", "hidden", "pinned", "loading", extensionKey,
	}}
	versionPocket = pocket{"v2", []string{"id", "message", "author", "timestamp", "usage", "toolChainMessages", extensionKey}}
	messagePocket = pocket{"v2_message", []string{"role", "content", "reasoning_content", "tool_calls"}}
	usagePocket   = pocket{"v2_usage", []string{"prompt_tokens", "completion_tokens"}}
)

// metadata is an object's metadata while it is put together or taken apart.
type metadata map[string]models.JSON

func metadataOf(value gjson.Result) metadata { return objectOf(value).unknown(nil) }

func (m *metadata) keep(p pocket, from object) {
	if rest := from.unknown(p.known); rest != nil {
		if *m == nil {
			*m = metadata{}
		}
		(*m)[p.key] = encode(rest)
	}
}

func (m metadata) json() models.JSON {
	if len(m) == 0 {
		return models.EmptyObject
	}
	return encode(m)
}

func splitMetadata(stored models.JSON) metadata {
	if stored == models.EmptyObject {
		return nil
	}
	members, _ := stored.Fields()
	return members
}

// restore moves a pocket's fields back into their object. A client may have put
// anything under the pocket's key; what would not be read back stays metadata.
func (m metadata) restore(p pocket, into fields) {
	if m[p.key] == "" {
		return
	}
	kept, _ := m[p.key].Fields()
	if len(kept) == 0 || slices.ContainsFunc(p.known, func(name string) bool { return kept[name] != "" }) {
		return
	}
	delete(m, p.key)
	for name, value := range kept {
		into[name] = value
	}
}
