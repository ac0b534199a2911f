package postgres

import (
	"encoding/binary"
	"errors"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/uptrace/bun/schema"
)

// Numbers is a bigint[] parameter of a prepared statement.
type Numbers []int64

// AppendQuery implements schema.QueryAppender.
func (numbers Numbers) AppendQuery(gen schema.QueryGen, sql []byte) ([]byte, error) {
	const size = 8
	value := startArray(pgtype.Int8OID, len(numbers), size*len(numbers))
	for _, n := range numbers {
		value = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(value, size), uint64(n))
	}
	return appendArray(gen, sql, value, "bigint[]")
}

// Blobs is a bytea[] parameter of a prepared statement.
type Blobs [][]byte

// AppendQuery implements schema.QueryAppender.
func (blobs Blobs) AppendQuery(gen schema.QueryGen, sql []byte) ([]byte, error) {
	size := 0
	for _, blob := range blobs {
		size += len(blob)
	}
	value := startArray(pgtype.ByteaOID, len(blobs), size)
	for _, blob := range blobs {
		value = append(binary.BigEndian.AppendUint32(value, uint32(len(blob))), blob...)
	}
	return appendArray(gen, sql, value, "bytea[]")
}

// startArray writes the header of an array in Postgres's binary form, with room for its elements. Each element
// must follow its length.
func startArray(elementType, count, bytes int) []byte {
	const dimensions, hasNulls, lowerBound = 1, 0, 1
	header := [...]int{dimensions, hasNulls, elementType, count, lowerBound}
	value := make([]byte, 0, 4*(len(header)+count)+bytes)
	for _, word := range header {
		value = binary.BigEndian.AppendUint32(value, uint32(word))
	}
	return value
}

// appendArray hides the array's length in a subquery. Postgres would otherwise plan each call with a short array anew.
func appendArray(gen schema.QueryGen, sql, value []byte, arrayType string) ([]byte, error) {
	p, ok := gen.Dialect().(*parameters)
	if !ok {
		return nil, errors.New("a " + arrayType + " parameter needs a prepared statement")
	}
	return append(p.add(append(sql, "(SELECT "...), value, pgtype.BinaryFormatCode), "::"+arrayType+")::"+arrayType...), nil
}
