package postgres

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/uptrace/bun/dialect/pgdialect"
)

// dialect is bun's Postgres dialect with a faster way to write a string literal. bun's own appends one
// character at a time, which was the largest source of garbage on a server that mostly writes.
type dialect struct{ *pgdialect.Dialect }

// AppendString implements schema.Dialect. Doubling quotes is all the escaping that a literal needs, because
// every connection sets standard_conforming_strings.
func (d dialect) AppendString(sql []byte, text string) []byte {
	if strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text) {
		return d.Dialect.AppendString(sql, text)
	}
	sql = append(slices.Grow(sql, len(text)+len("''")), '\'')
	sql = append(sql, strings.ReplaceAll(text, "'", "''")...)
	return append(sql, '\'')
}
