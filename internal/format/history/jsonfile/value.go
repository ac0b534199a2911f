package jsonfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/tidwall/gjson"
)

// maxDepth bounds the stack that checking an item takes. A nested chat has two levels a message.
const maxDepth = 200_100

// value finds the end of one JSON value, by its brackets and quotes alone.
type value struct {
	start Position
	text  strings.Builder
	size  int64

	depth, deepest    int
	inString, escaped bool
	// mayBeLine holds for a value outside any array, until it goes on to a second line.
	mayBeLine, atLineStart bool
	ended, lineCut         bool
}

// advance takes the bytes of text that belong to the value, and counts them.
func (v *value) advance(text []byte, inLines bool) int {
	for i, c := range text {
		if v.mayBeLine {
			// A broken line of JSON Lines must not swallow the lines after it.
			switch {
			case c == '\n':
				v.atLineStart = true
			case !v.atLineStart || c == '\r':
			case c == '{' && (inLines || v.inString):
				v.ended, v.lineCut = true, true
				return i
			default:
				v.mayBeLine = false
			}
		}
		switch {
		case v.escaped:
			v.escaped = false
		case v.inString:
			v.escaped, v.inString = c == '\\', c != '"'
		case c == '"':
			v.inString = true
		case c == '{' || c == '[':
			v.depth++
			v.deepest = max(v.deepest, v.depth)
		case v.depth == 0 && (c == ',' || c == ']' || c == '}'):
			v.ended = true
			return i
		case c == '}' || c == ']':
			if v.depth--; v.depth == 0 {
				v.ended = true
				return i + 1
			}
		}
	}
	return len(text)
}

func (v *value) item(maxBytes int) Item {
	item := Item{Text: v.text.String(), Start: v.start}
	switch {
	case v.size > int64(maxBytes):
		item.Err = fmt.Errorf("it takes %s of JSON; the limit for one conversation is %s",
			humanize.IBytes(uint64(v.size)), humanize.IBytes(uint64(maxBytes)))
	case v.lineCut:
		item.Err = fmt.Errorf("line %d is cut short", v.start.Line)
	case v.deepest > maxDepth:
		item.Err = fmt.Errorf("its JSON is more than %d levels deep", maxDepth)
	case !gjson.Valid(item.Text):
		item.Err = v.syntaxError([]byte(item.Text))
	default:
		item.Text, item.Warning = mend(item.Text)
	}
	return item
}

// syntaxError asks the slower parser, which says what is wrong and where.
func (v *value) syntaxError(text []byte) error {
	fault, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	if !ok {
		return errors.New("invalid JSON")
	}
	return fmt.Errorf("invalid JSON at %s: %w", v.start.after(text[:max(fault.Offset-1, 0)]), fault)
}
