package postgres

import (
	"encoding/binary"
	"strconv"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"
)

// parameters is a dialect that writes $1, $2 and so on where bun would write a quoted literal, and collects the
// values. Postgres infers a parameter's type just as it infers a literal's, so a query means the same either way.
type parameters struct {
	schema.Dialect
	values  [][]byte
	formats []int16
}

var sqlBuffers = sync.Pool{New: func() any { return new([]byte) }}

// format returns the query's text. If columns is not empty, the text selects only those from the query.
func (p *parameters) format(query bun.Query, columns string) (string, error) {
	buffer := sqlBuffers.Get().(*[]byte)
	defer sqlBuffers.Put(buffer)
	text := (*buffer)[:0]
	if columns != "" {
		// Postgres does not read the columns of a subquery that the outer query leaves out.
		text = append(append(append(text, "SELECT "...), columns...), " FROM ("...)
	}
	text, err := query.AppendQuery(schema.NewQueryGen(p), text)
	if columns != "" {
		text = append(text, ") AS whole"...)
	}
	*buffer = text
	return string(text), err
}

func (p *parameters) add(sql, value []byte, format int16) []byte {
	p.values, p.formats = append(p.values, value), append(p.formats, format)
	return strconv.AppendInt(append(sql, '$'), int64(len(p.values)), 10)
}

// AppendString implements schema.Dialect.
func (p *parameters) AppendString(sql []byte, text string) []byte {
	return p.add(sql, []byte(text), pgtype.TextFormatCode)
}

// AppendJSON implements schema.Dialect.
func (p *parameters) AppendJSON(sql, value []byte) []byte { return p.AppendString(sql, string(value)) }

// AppendTime implements schema.Dialect.
func (p *parameters) AppendTime(sql []byte, t time.Time) []byte {
	return p.add(sql, t.UTC().AppendFormat(nil, "2006-01-02 15:04:05.999999-07:00"), pgtype.TextFormatCode)
}

// AppendBytes implements schema.Dialect.
func (p *parameters) AppendBytes(sql, value []byte) []byte {
	return append(p.add(sql, value, pgtype.BinaryFormatCode), "::bytea"...)
}

// Number is a whole number that becomes a parameter of a prepared statement.
type Number int64

// AppendQuery implements schema.QueryAppender.
func (n Number) AppendQuery(gen schema.QueryGen, sql []byte) ([]byte, error) {
	return append(gen.Append(sql, strconv.FormatInt(int64(n), 10)), "::bigint"...), nil
}

// IDs is a uuid[] value.
type IDs []uuid.UUID

// AppendQuery implements schema.QueryAppender.
func (ids IDs) AppendQuery(gen schema.QueryGen, sql []byte) ([]byte, error) {
	if _, ok := gen.Dialect().(*parameters); ok {
		return appendArray(gen, sql, ids.encode(), "uuid[]")
	}
	sql = append(sql, "'{"...)
	for i, id := range ids {
		if i > 0 {
			sql = append(sql, ',')
		}
		sql = append(sql, id.String()...)
	}
	return append(sql, "}'::uuid[]"...), nil
}

// encode writes Postgres's binary form of an array.
func (ids IDs) encode() []byte {
	value := startArray(pgtype.UUIDOID, len(ids), len(ids)*len(uuid.Nil))
	for _, id := range ids {
		value = append(binary.BigEndian.AppendUint32(value, uint32(len(id))), id[:]...)
	}
	return value
}
