package foreign

import (
	"strings"

	"github.com/tidwall/gjson"
)

// flatObject is a JSON object without the list of objects that were nested in it.
type flatObject struct {
	fields
	// parent is the index of the object that this one was nested in, or -1.
	parent int
}

// flatten lists, depth first, the objects of a tree in which each object has its children in the
// array member called name. It also counts the items of those arrays that are not objects.
// The text must be valid JSON.
//
// It reads each byte once and does not recurse. A general parser would stop at its depth limit, or
// scan each message once for every ancestor.
func flatten(text, name string) (objects []flatObject, others int) {
	open, inArray := -1, true
	text = strings.TrimPrefix(text, "[")
	for {
		if text = strings.TrimLeft(text, " \t\r\n,"); text == "" {
			return objects, others
		}
		switch {
		case text[0] == ']' && open < 0:
			return objects, others
		case text[0] == ']':
			text, inArray = text[1:], false
		case text[0] == '}' && open >= 0:
			text, open, inArray = text[1:], objects[open].parent, true
		case inArray && text[0] == '{':
			objects = append(objects, flatObject{fields: fields{}, parent: open})
			text, open, inArray = text[1:], len(objects)-1, false
		case inArray:
			var other gjson.Result
			if other, text = cutValue(text); !isEmpty(other) {
				others++
			}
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

// cutValue splits off the JSON value at the start of text. The gjson path "..0" treats the text as
// JSON Lines and stops after the first value.
func cutValue(text string) (gjson.Result, string) {
	value := gjson.Get(text, "..0")
	if value.Raw == "" {
		return value, ""
	}
	return value, text[len(value.Raw):]
}
