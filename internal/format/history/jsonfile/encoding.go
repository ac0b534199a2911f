package jsonfile

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const bufferBytes = 32 << 10

// asUTF8 returns a reader that converts UTF-16 and UTF-32 to UTF-8. JSON starts with an ASCII
// character, so even without a byte-order mark the positions of the first zero bytes reveal the
// encoding.
func asUTF8(r io.Reader) *bufio.Reader {
	in := bufio.NewReaderSize(r, bufferBytes)
	head, _ := in.Peek(4)
	if len(head) < 4 {
		return in
	}
	var found encoding.Encoding
	switch {
	case head[2] == 0 && head[3] == 0:
		found = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case head[0] == 0 && head[1] == 0:
		found = utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case head[1] == 0 || bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		found = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case head[0] == 0 || bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		found = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	default:
		return in
	}
	return bufio.NewReaderSize(found.NewDecoder().Reader(in), bufferBytes)
}

// toValidUTF8 converts text to valid UTF-8. If it had to change anything, the warning says what.
func toValidUTF8(text string) (converted, warning string) {
	if utf8.ValidString(text) {
		return text, ""
	}
	if valid := strings.ToValidUTF8(text, ""); utf8.RuneCountInString(valid) == len(valid) {
		if decoded, err := charmap.Windows1252.NewDecoder().String(text); err == nil {
			return decoded, "the text is not UTF-8, and was read as Windows-1252"
		}
	}
	return strings.ToValidUTF8(text, "\uFFFD"), "bytes that are not UTF-8 were replaced by U+FFFD"
}
