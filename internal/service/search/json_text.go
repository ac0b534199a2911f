package search

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/models"
)

const (
	// A string that holds JSON is read as JSON, down to this depth. Tools often answer in that way.
	maxJSONNesting = 3
	// A longer string of nothing but base64 is taken for a file.
	maxBase64Bytes = 1024
)

// textInJSON returns the keys and values of stored JSON as lines of "key: value", without quotes and escapes.
// The JSON may be cut off anywhere, which is why no parser reads it.
func textInJSON(json string) string {
	var lines strings.Builder
	writeJSONText(&lines, json, 1)
	var text models.Text
	_ = text.Scan(strings.TrimSpace(lines.String())) // It only restores NUL, and takes any string.
	return string(text)
}

func writeJSONText(to *strings.Builder, json string, depth int) {
	const punctuation = "{}[],: \t\r\n"
	for json = strings.TrimLeft(json, punctuation); json != ""; json = strings.TrimLeft(json, punctuation) {
		var value string
		if json[0] == '"' {
			value, json = cutJSONString(json)
		} else {
			end := strings.IndexAny(json, punctuation)
			if end < 0 {
				end = len(json)
			}
			if value, json = json[:end], json[end:]; value == "null" {
				continue
			}
		}
		switch {
		case value == "" || isEncodedFile(value):
		case strings.HasPrefix(json, ":"):
			to.WriteString(value + ": ")
		case depth < maxJSONNesting && strings.ContainsRune(`{["`, rune(value[0])) && gjson.Valid(value):
			writeJSONText(to, value, depth+1)
		default:
			to.WriteString(value)
			to.WriteByte('\n')
		}
	}
}

// cutJSONString decodes the string that the JSON begins with.
func cutJSONString(json string) (value, rest string) {
	for i := 1; i < len(json); i++ {
		switch json[i] {
		case '\\':
			i++
		case '"':
			return gjson.Parse(json[:i+1]).Str, json[i+1:]
		}
	}
	return gjson.Parse(strings.TrimRight(json, `\`) + `"`).Str, ""
}

func isEncodedFile(value string) bool {
	if len(value) <= maxBase64Bytes {
		return false
	}
	if _, data, found := strings.Cut(value[:maxBase64Bytes], ";base64,"); found && strings.HasPrefix(value, "data:") {
		value = value[maxBase64Bytes-len(data):]
	}
	return strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=") == ""
}
