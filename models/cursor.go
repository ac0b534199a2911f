package models

import (
	"encoding/binary"
	"encoding/hex"
)

// Cursor identifies a place in the event log. A position alone is not enough: after a backup is
// restored, the same positions are reused for different events, which a subscriber would silently
// skip. Each batch of events therefore gets a random tag, and a cursor is valid only if the log has
// that tag at that position.
type Cursor struct {
	Position int64
	Tag      int64
}

const cursorBytes = 16

// String encodes the cursor at a fixed width, so that encoded cursors sort in the order of the log.
func (c Cursor) String() string {
	var raw [cursorBytes]byte
	binary.BigEndian.PutUint64(raw[:8], uint64(c.Position))
	binary.BigEndian.PutUint64(raw[8:], uint64(c.Tag))
	return hex.EncodeToString(raw[:])
}

// ParseCursor decodes the result of Cursor.String, and reports whether s is a valid cursor.
func ParseCursor(s string) (Cursor, bool) {
	raw, err := hex.DecodeString(s)
	if err != nil || len(raw) != cursorBytes {
		return Cursor{}, false
	}
	cursor := Cursor{Position: int64(binary.BigEndian.Uint64(raw)), Tag: int64(binary.BigEndian.Uint64(raw[8:]))}
	return cursor, cursor.Position >= 0
}
