package postgres

import (
	"database/sql/driver"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/models"
)

// Records is a list of models in a prepared statement, where it stands for a query that returns them. It sends one
// binary array for each column, so the statement's text is the same for any number of rows.
type Records struct {
	fields []*schema.Field
	rows   reflect.Value
}

// RecordsOf returns the named columns of the rows, or all if none is named.
func RecordsOf[T any](db bun.IDB, rows []*T, columns ...string) Records {
	fields := db.Dialect().Tables().Get(reflect.TypeFor[T]()).Fields
	if len(columns) > 0 {
		fields = slices.DeleteFunc(slices.Clone(fields), func(field *schema.Field) bool { return !slices.Contains(columns, field.Name) })
	}
	return Records{fields, reflect.ValueOf(rows)}
}

// Columns lists the query's columns in their order.
func (r Records) Columns() bun.Safe {
	var list []byte
	for _, field := range r.fields {
		list = append(append(list, field.SQLName...), ',')
	}
	return bun.Safe(list[:len(list)-1])
}

// AppendQuery implements schema.QueryAppender.
func (r Records) AppendQuery(gen schema.QueryGen, sql []byte) (_ []byte, err error) {
	p, prepared := gen.Dialect().(*parameters)
	if !prepared {
		return nil, errors.New("records need a prepared statement")
	}
	separator := "SELECT "
	for _, field := range r.fields {
		typ := elementTypeOf(field.IndirectType)
		if typ == nil {
			return nil, fmt.Errorf("the column %s has the type %s, which records cannot hold", field.Name, field.IndirectType)
		}
		array, err := r.encode(field, typ)
		if err != nil {
			return nil, fmt.Errorf("encode the column %s: %w", field.Name, err)
		}
		sql = p.add(append(append(sql, separator...), "unnest("...), array, pgtype.BinaryFormatCode)
		sql, separator = append(append(append(append(sql, "::"...), typ.name...), "[]) AS "...), field.SQLName...), ", "
	}
	return sql, nil
}

func (r Records) encode(field *schema.Field, typ *elementType) (_ []byte, err error) {
	const null, usualBytes = 1<<32 - 1, 16
	array := startArray(typ.oid, r.rows.Len(), r.rows.Len()*usualBytes)
	for i := range r.rows.Len() {
		array = binary.BigEndian.AppendUint32(array, null)
		value, start := reflect.Indirect(field.Value(r.rows.Index(i).Elem())), len(array)
		if !value.IsValid() || typ == bytesElement && value.IsNil() {
			continue
		}
		if array, err = typ.encode(array, value); err != nil {
			return nil, err
		}
		binary.BigEndian.PutUint32(array[start-4:], uint32(len(array)-start))
	}
	return array, nil
}

// elementType writes the binary form of one of Postgres's types.
type elementType struct {
	name   string
	oid    int
	encode func(array []byte, value reflect.Value) ([]byte, error)
}

var (
	idElement    = &elementType{"uuid", pgtype.UUIDOID, appendBytes}
	bytesElement = &elementType{"bytea", pgtype.ByteaOID, appendBytes}
	textElement  = &elementType{"text", pgtype.TextOID, appendStoredText}
	jsonElement  = &elementType{"jsonb", pgtype.JSONBOID, func(array []byte, value reflect.Value) ([]byte, error) {
		const formatVersion = 1
		return appendStoredText(append(array, formatVersion), value)
	}}
	numberElement = &elementType{"bigint", pgtype.Int8OID, func(array []byte, value reflect.Value) ([]byte, error) {
		return binary.BigEndian.AppendUint64(array, uint64(value.Int())), nil
	}}
	floatElement = &elementType{"float8", pgtype.Float8OID, func(array []byte, value reflect.Value) ([]byte, error) {
		return binary.BigEndian.AppendUint64(array, math.Float64bits(value.Float())), nil
	}}
	timeElement = &elementType{"timestamptz", pgtype.TimestamptzOID, func(array []byte, value reflect.Value) ([]byte, error) {
		return binary.BigEndian.AppendUint64(array, uint64(value.Addr().Interface().(*time.Time).UnixMicro()-postgresEpoch)), nil
	}}
	flagElement = &elementType{"boolean", pgtype.BoolOID, func(array []byte, value reflect.Value) ([]byte, error) {
		if value.Bool() {
			return append(array, 1), nil
		}
		return append(array, 0), nil
	}}
)

func elementTypeOf(typ reflect.Type) *elementType {
	switch kind := typ.Kind(); {
	case typ == uuidType:
		return idElement
	case typ == timeType:
		return timeElement
	case typ == reflect.TypeFor[[]byte]():
		return bytesElement
	case typ == reflect.TypeFor[models.Text]():
		return textElement
	case typ.Implements(reflect.TypeFor[driver.Valuer]()):
		// Every other model that encodes itself is stored as JSON.
		return jsonElement
	case kind == reflect.String:
		return textElement
	case kind == reflect.Int || kind == reflect.Int64:
		return numberElement
	case kind == reflect.Float64:
		return floatElement
	case kind == reflect.Bool:
		return flagElement
	default:
		return nil
	}
}

func appendBytes(array []byte, value reflect.Value) ([]byte, error) {
	return append(array, value.Bytes()...), nil
}

func appendStoredText(array []byte, value reflect.Value) ([]byte, error) {
	valuer, encodesItself := value.Addr().Interface().(driver.Valuer)
	if !encodesItself {
		return append(array, value.String()...), nil
	}
	stored, err := valuer.Value()
	text, _ := stored.(string)
	return append(array, text...), err
}
