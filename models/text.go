package models

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Postgres cannot store NUL in text, so a stored string encodes it with an escape mark. The mark is
// a Unicode noncharacter, which ordinary text never contains. This is part of the database format.
const (
	escapeMark  = "\uFDD0"
	escapedNUL  = escapeMark + "0"
	escapedMark = escapeMark + "1"
)

var (
	textEscaper   = strings.NewReplacer("\x00", escapedNUL, escapeMark, escapedMark)
	textUnescaper = strings.NewReplacer(escapedNUL, "\x00", escapedMark, escapeMark)
)

// Text is a user's string. It comes back from the database exactly as it went in.
type Text string

// Length counts characters (Unicode code points).
func (t Text) Length() int { return utf8.RuneCountInString(string(t)) }

// IsBlank reports whether the text is empty or only white space.
func (t Text) IsBlank() bool { return strings.TrimSpace(string(t)) == "" }

// NilIfEmpty returns the text as an optional value, which is nil if the text is empty.
func NilIfEmpty(t Text) *Text {
	if t == "" {
		return nil
	}
	return &t
}

// Value implements driver.Valuer.
func (t Text) Value() (driver.Value, error) {
	s := string(t)
	if strings.Contains(s, "\x00") || strings.Contains(s, escapeMark) {
		s = textEscaper.Replace(s)
	}
	return s, nil
}

// Scan implements sql.Scanner.
func (t *Text) Scan(src any) error {
	s, err := scanEscaped(src, textUnescaper)
	*t = Text(s)
	return err
}

func scanEscaped(src any, unescaper *strings.Replacer) (string, error) {
	var s string
	switch src := src.(type) {
	case nil:
	case string:
		s = src
	case []byte:
		s = string(src)
	default:
		return "", fmt.Errorf("cannot scan %T as text", src)
	}
	if strings.Contains(s, escapeMark) {
		s = unescaper.Replace(s)
	}
	return s, nil
}

// Deref returns *p, or the zero value if p is nil.
func Deref[T any](p *T) T {
	if p == nil {
		var zero T
		return zero
	}
	return *p
}
