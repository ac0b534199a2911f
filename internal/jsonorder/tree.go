// Package jsonorder works on JSON text without losing the order of its keys or the spelling of its numbers.
// Prompts are rebuilt from stored JSON, and providers cache by prefix, so both matter.
//
// encoding/json has no ordered object, and Postgres's jsonb sorts keys. This file has the tree that takes the
// place of a map, and layout.go records what jsonb would forget.
package jsonorder

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"
)

// value is a scalar, an array or an object, and may be a member of an object.
type value struct {
	// quotedKey is the member's key as JSON.
	key, quotedKey string
	// text is a scalar's JSON, or else the opening bracket.
	text  string
	items []value
}

func (v *value) isObject() bool { return v.text == "{" }

// parse reads the value at the start of valid JSON, and returns the text after it.
func parse(text string) (v value, rest string) {
	const separators = " \t\r\n,:"
	switch text = strings.TrimLeft(text, separators); text[0] {
	case '"':
		end := 1
		for ; text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		return value{text: text[:end+1]}, text[end+1:]
	case '{', '[':
		v.text, text = text[:1], text[1:]
	default:
		end := strings.IndexAny(text, separators+"]}")
		if end < 0 {
			end = len(text)
		}
		return value{text: text[:end]}, text[end:]
	}
	for text = strings.TrimLeft(text, separators); text[0] != '}' && text[0] != ']'; text = strings.TrimLeft(text, separators) {
		var key, item value
		if v.isObject() {
			key, text = parse(text)
		}
		if item, text = parse(text); v.isObject() {
			item.key, item.quotedKey = unquote(key.text), key.text
		}
		v.items = append(v.items, item)
	}
	return v, text[1:]
}

// parseValid is parse for text that may not be JSON.
func parseValid(text string) (_ value, ok bool) {
	if !json.Valid([]byte(text)) {
		return value{}, false
	}
	v, _ := parse(text)
	return v, true
}

func needsNoEscapes(text string) bool {
	return !strings.Contains(text, `\`) && utf8.ValidString(text) && !strings.Contains(text, "\u2028") && !strings.Contains(text, "\u2029")
}

func unquote(quoted string) (text string) {
	if needsNoEscapes(quoted) {
		return quoted[1 : len(quoted)-1]
	}
	_ = json.Unmarshal([]byte(quoted), &text) // The parser has cut out a valid string.
	return text
}

func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // Every string can be encoded.
	return strings.TrimSuffix(out.String(), "\n")
}

func (v *value) String() string {
	var out strings.Builder
	v.writeTo(&out)
	return out.String()
}

func (v *value) writeTo(out *strings.Builder) {
	out.WriteString(v.text)
	for i := range v.items {
		if i > 0 {
			out.WriteByte(',')
		}
		if v.isObject() {
			out.WriteString(v.items[i].quotedKey)
			out.WriteByte(':')
		}
		v.items[i].writeTo(out)
	}
	switch v.text {
	case "{":
		out.WriteByte('}')
	case "[":
		out.WriteByte(']')
	}
}

// walk visits a value before its items, so visit may reorder them.
func (v *value) walk(visit func(*value)) {
	visit(v)
	for i := range v.items {
		v.items[i].walk(visit)
	}
}

// Normalize returns the text as encoding/json would write it after decoding it, but with its keys in their order.
// A repeated key keeps its first place and its last value, as in JavaScript and Python. It reports false for text
// that is not JSON.
func Normalize(text string) (string, bool) {
	root, ok := parseValid(text)
	root.walk(func(v *value) {
		if strings.HasPrefix(v.text, `"`) && !needsNoEscapes(v.text) {
			v.text = quote(unquote(v.text))
		}
		if !needsNoEscapes(v.quotedKey) {
			v.quotedKey = quote(v.key)
		}
		if v.isObject() && len(v.items) > 1 {
			v.items = withoutRepeatedKeys(v.items)
		}
	})
	return root.String(), ok
}

func withoutRepeatedKeys(members []value) []value {
	places, kept := make(map[string]int, len(members)), members[:0]
	for _, member := range members {
		if place, repeated := places[member.key]; repeated {
			kept[place] = member
		} else {
			places[member.key], kept = len(kept), append(kept, member)
		}
	}
	return kept
}

// Sort sorts the keys of every object, as encoding/json does for a map. Release 0.1.0 derived hashes and ids from
// that form, so they still are.
func Sort(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	root, ok := parseValid(text)
	if !ok {
		return text
	}
	root.walk(func(v *value) {
		if v.isObject() {
			slices.SortFunc(v.items, func(a, b value) int { return strings.Compare(a.key, b.key) })
		}
	})
	return root.String()
}
