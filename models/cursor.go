package models

import (
	"encoding/binary"
	"encoding/hex"
)

// Cursor is a place in the event log. The position alone would not do: a
// restored backup gives out the same positions again for other events, and a
// subscriber would skip those unawares. So each batch of events gets a random
// tag, and a cursor is good only where the log has that tag at that position.
type Cursor struct {
	Position int64
	Tag      int64
}

const cursorBytes = 16

// String has a fixed width, so cursors compare as strings in the order of the log.
func (c Cursor) String() string {
	var raw [cursorBytes]byte
	binary.BigEndian.PutUint64(raw[:8], uint64(c.Position))
	binary.BigEndian.PutUint64(raw[8:], uint64(c.Tag))
	return hex.EncodeToString(raw[:])
}

// ParseCursor reads what String wrote.
func ParseCursor(s string) (Cursor, bool) {
	raw, err := hex.DecodeString(s)
	if err != nil || len(raw) != cursorBytes {
		return Cursor{}, false
	}
	cursor := Cursor{Position: int64(binary.BigEndian.Uint64(raw)), Tag: int64(binary.BigEndian.Uint64(raw[8:]))}
	return cursor, cursor.Position >= 0
}
