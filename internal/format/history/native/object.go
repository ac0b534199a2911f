package native

import (
	"math"
	"slices"
	"strconv"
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
	if normal, ok := models.ParseJSON(value.Raw); ok {
		return normal
	}
	// The value is nested too deeply to decode, so it is kept as a string.
	return encode(value.Raw)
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
