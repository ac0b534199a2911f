package foreign

import (
	"strings"

	"github.com/tidwall/gjson"
)

// nested is an object without the objects that it held.
type nested struct {
	fields
	// inside is the index of the object that held it, or -1.
	inside int
}

// unnest lists, depth first, the objects of valid JSON that hold each other in
// arrays under one name. It reads each byte once and does not recurse: a parser
// would stop at its depth limit, or pass over each message once for every ancestor.
func unnest(text, name string) []nested {
	var objects []nested
	open, inArray := -1, true
	text = strings.TrimPrefix(text, "[")
	for {
		if text = strings.TrimLeft(text, " \t\r\n,"); text == "" {
			return objects
		}
		switch {
		case text[0] == ']' && open < 0:
			return objects
		case text[0] == ']':
			text, inArray = text[1:], false
		case text[0] == '}' && open >= 0:
			text, open, inArray = text[1:], objects[open].inside, true
		case inArray && text[0] == '{':
			objects = append(objects, nested{fields: fields{}, inside: open})
			text, open, inArray = text[1:], len(objects)-1, false
		case inArray:
			_, text = cutValue(text)
		default:
			var key, value gjson.Result
			key, text = cutValue(text)
			if text = strings.TrimLeft(text, " \t\r\n:"); key.Str == name && strings.HasPrefix(text, "[") {
				text, inArray = text[1:], true
			} else {
				value, text = cutValue(text)
				objects[open].fields[key.Str] = value.Raw
			}
		}
	}
}

// cutValue splits off the JSON value at the start of text. The path reads text as JSON Lines, and stops after one.
func cutValue(text string) (gjson.Result, string) {
	value := gjson.Get(text, "..0")
	if value.Raw == "" {
		return value, ""
	}
	return value, text[len(value.Raw):]
}
