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

// object is a JSON object that is being read. Members are removed as they are understood, so that
// the unknown ones remain.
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

// take removes a member and returns it.
func (o object) take(name string) gjson.Result {
	value := o[name]
	delete(o, name)
	return value
}

// except returns the members whose names are not in known, or nil if there are none.
func (o object) except(known []string) map[string]models.JSON {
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

// jsonOf re-encodes a value in the form that the database needs.
func jsonOf(value gjson.Result) models.JSON {
	decoder := json.NewDecoder(strings.NewReader(value.Raw))
	decoder.UseNumber()
	var decoded any
	if decoder.Decode(&decoded) != nil {
		// The value is nested too deeply to decode, so it is kept as a string.
		decoded = value.Raw
	}
	return encode(decoded)
}

// encode encodes a value that was decoded from JSON, which cannot fail.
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

// idOf returns an id as a string. The file may give it as a number.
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

// minMilliseconds is the smallest Unix time that is read as milliseconds. It is the year 1973 in
// milliseconds, but would be the year 5138 in seconds.
const minMilliseconds = 1e11

// timeOf reads a time. The format specifies milliseconds, but seconds and ISO 8601 are accepted
// too. It returns the zero time for anything else.
func timeOf(value gjson.Result) time.Time {
	number, err := strconv.ParseFloat(idOf(value), 64)
	switch {
	case err != nil:
		for _, layout := range []string{time.RFC3339Nano, "2006-01-02T15:04:05.999999999", "2006-01-02 15:04:05.999999999"} {
			if parsed, err := time.Parse(layout, value.Str); err == nil && hasValidYear(parsed) {
				return parsed.UTC().Truncate(time.Microsecond)
			}
		}
	case number > 0 && number < minMilliseconds:
		return time.UnixMicro(int64(math.Round(number * 1e6))).UTC()
	case number > 0 && number < minMilliseconds*1e3:
		return time.UnixMicro(int64(math.Round(number * 1e3))).UTC()
	}
	return time.Time{}
}

func hasValidYear(t time.Time) bool { return t.UTC().Year() > 1 && t.UTC().Year() <= 9999 }

// firstTime returns the first of the values that is a time.
func firstTime(values ...gjson.Result) time.Time {
	for _, value := range values {
		if t := timeOf(value); !t.IsZero() {
			return t
		}
	}
	return time.Time{}
}

// extraFields describes where to keep the fields of a V2 object that Thoughtline's model has no
// place for. They are stored in metadata under key, so that an export can write them back.
type extraFields struct {
	key string
	// known lists the fields that the model does have a place for.
	known []string
}

var (
	conversationExtras = extraFields{"v2", []string{
		"schema", "type", "id", "title", "timestamp", "updated", "tags", "sysPrompt", "nodes", "rootId", "worldLine", "bookmarks", extensionKey,
	}}
	nodeExtras = extraFields{"v2", []string{
		"id", "type", "role", "currentVersionId", "versions", "parent", "children", "hidden", "pinned", "loading", extensionKey,
	}}
	versionExtras = extraFields{"v2", []string{"id", "message", "author", "timestamp", "usage", "toolChainMessages", extensionKey}}
	messageExtras = extraFields{"v2_message", []string{"role", "content", "reasoning_content", "tool_calls"}}
	usageExtras   = extraFields{"v2_usage", []string{"prompt_tokens", "completion_tokens"}}
)

// metadata is an object's metadata, split into its top-level members.
type metadata map[string]models.JSON

func metadataOf(value gjson.Result) metadata { return objectOf(value).except(nil) }

// saveExtras stores the unknown members of from in the metadata.
func (m *metadata) saveExtras(extras extraFields, from object) {
	if rest := from.except(extras.known); rest != nil {
		if *m == nil {
			*m = metadata{}
		}
		(*m)[extras.key] = encode(rest)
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

// restoreExtras moves the fields that saveExtras stored back into their object. A client may have
// put anything under the key, so a value that would not survive a new import stays in the metadata.
func (m metadata) restoreExtras(extras extraFields, into fields) {
	if m[extras.key] == "" {
		return
	}
	kept, _ := m[extras.key].Fields()
	if len(kept) == 0 || slices.ContainsFunc(extras.known, func(name string) bool { return kept[name] != "" }) {
		return
	}
	delete(m, extras.key)
	for name, value := range kept {
		into[name] = value
	}
}
