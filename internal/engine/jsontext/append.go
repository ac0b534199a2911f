// Package jsontext appends the scalars of a response to its JSON, exactly as gqlgen writes them.
package jsontext

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"time"

	"github.com/google/uuid"
)

// AppendID adds a UUID as a JSON string.
func AppendID(text []byte, id uuid.UUID) []byte {
	text = hex.AppendEncode(append(slices.Grow(text, len(`""----`)+2*len(id)), '"'), id[:4])
	for _, group := range [...][]byte{id[4:6], id[6:8], id[8:10], id[10:]} {
		text = hex.AppendEncode(append(text, '-'), group)
	}
	return append(text, '"')
}

// AppendDateTime adds an instant in UTC, at a fixed width so that instants compare as strings.
func AppendDateTime(text []byte, t time.Time) []byte {
	// Go has a fast path for this layout alone.
	text = t.UTC().AppendFormat(append(text, '"'), time.RFC3339)
	text[len(text)-1] = '.'
	for micros, unit := t.Nanosecond()/1000, 100_000; unit > 0; unit /= 10 {
		text = append(text, byte('0'+micros/unit%10))
	}
	return append(text, 'Z', '"')
}

// AppendString adds a JSON string, escaped as gqlgen escapes one.
func AppendString(text []byte, s string) []byte {
	const digits = "0123456789ABCDEF"
	text = append(text, '"')
	copied := 0
	for i := 0; i < len(s); i++ {
		for i+8 < len(s) && allPlain(binary.LittleEndian.Uint64([]byte(s[i:i+8]))) {
			i += 8
		}
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		text, copied = append(append(text, s[copied:i]...), '\\'), i+1
		switch c {
		case '"', '\\':
			text = append(text, c)
		case '\n':
			text = append(text, 'n')
		case '\r':
			text = append(text, 'r')
		case '\t':
			text = append(text, 't')
		default:
			text = append(text, 'u', '0', '0', digits[c>>4], digits[c&0xf])
		}
	}
	return append(append(text, s[copied:]...), '"')
}

// allPlain reports that none of eight bytes is a control character, a quote or a
// backslash. Subtracting sets the top bit of an ASCII byte that was smaller.
func allPlain(word uint64) bool {
	const each, topBits = 0x0101010101010101, 0x8080808080808080
	borrowed := (word - each*' ') | ((word ^ each*'"') - each) | ((word ^ each*'\\') - each)
	return borrowed&^word&topBits == 0
}
