package main

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"time"
)

// answer writes values in Postgres's binary format as JSON.
type answer struct{ json []byte }

func (a *answer) raw(json string) *answer {
	a.json = append(a.json, json...)
	return a
}

var needsEscape = func() (table [256]bool) {
	for c := range table {
		table[c] = c < ' ' || c == '"' || c == '\\'
	}
	return table
}()

func (a *answer) text(value []byte) *answer {
	a.json = append(a.json, '"')
	start := 0
	for i, c := range value {
		if needsEscape[c] {
			a.json, start = fmt.Appendf(append(a.json, value[start:i]...), `\u%04x`, c), i+1
		}
	}
	a.json = append(append(a.json, value[start:]...), '"')
	return a
}

func (a *answer) id(value []byte) *answer {
	separator := byte('"')
	for _, part := range [][]byte{value[:4], value[4:6], value[6:8], value[8:10], value[10:]} {
		a.json, separator = hex.AppendEncode(append(a.json, separator), part), '-'
	}
	return a.raw(`"`)
}

func (a *answer) time(value []byte) *answer {
	const postgresEpochMicros = 946_684_800_000_000
	at := time.UnixMicro(postgresEpochMicros + int64(binary.BigEndian.Uint64(value))).UTC()
	a.json = at.AppendFormat(append(a.json, '"'), time.RFC3339Nano)
	return a.raw(`"`)
}
