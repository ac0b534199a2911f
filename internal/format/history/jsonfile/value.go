package jsonfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/tidwall/gjson"
)

// maxDepth limits the stack that validating an item needs. A chat stored as nested messages has two
// levels for each message.
const maxDepth = 200_100

// value finds the end of one JSON value by tracking only its brackets and quotes.
type value struct {
	start Position
	text  strings.Builder
	size  int64

	depth, maxDepthSeen int
	inString, escaped   bool
	// mayBeLine is true while the value could be a line of JSON Lines: it is outside any array and
	// has not continued onto a second line.
	mayBeLine, atLineStart bool
	ended, lineTruncated   bool
}

// advance consumes the leading bytes of text that belong to the value, and returns their number.
func (v *value) advance(text []byte, isJSONLines bool) int {
	for i, c := range text {
		if v.mayBeLine {
			// A broken line of JSON Lines must not swallow the lines after it.
			switch {
			case c == '\n':
				v.atLineStart = true
			case !v.atLineStart || c == '\r':
			case c == '{' && (isJSONLines || v.inString):
				v.ended, v.lineTruncated = true, true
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
			v.maxDepthSeen = max(v.maxDepthSeen, v.depth)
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

// item validates the finished value and returns it as an Item.
func (v *value) item(maxBytes int) Item {
	item := Item{Text: v.text.String(), Start: v.start}
	switch {
	case v.size > int64(maxBytes):
		item.Err = fmt.Errorf("it takes %s of JSON; the limit for one conversation is %s",
			humanize.IBytes(uint64(v.size)), humanize.IBytes(uint64(maxBytes)))
	case v.lineTruncated:
		item.Err = fmt.Errorf("line %d is cut short", v.start.Line)
	case v.maxDepthSeen > maxDepth:
		item.Err = fmt.Errorf("its JSON is more than %d levels deep", maxDepth)
	case !gjson.Valid(item.Text):
		item.Err = v.syntaxError([]byte(item.Text))
	default:
		item.Text, item.Warning = toValidUTF8(item.Text)
	}
	return item
}

// syntaxError parses invalid text again with encoding/json, which is slower but says what is wrong
// and where.
func (v *value) syntaxError(text []byte) error {
	syntaxErr, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	if !ok {
		return errors.New("invalid JSON")
	}
	return fmt.Errorf("invalid JSON at %s: %w", v.start.after(text[:max(syntaxErr.Offset-1, 0)]), syntaxErr)
}
