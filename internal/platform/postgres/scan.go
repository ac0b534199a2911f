package postgres

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"fmt"
	"reflect"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/models"
)

// This file scans the rows of prepared statements. It follows bun's mapping of columns to fields, but reads
// Postgres's binary form, and skips database/sql's conversion of each value to an interface.

// destination is where a statement's rows go. Its zero value discards them.
type destination struct {
	target  reflect.Value
	rowType reflect.Type
	// table is nil if a row is a single value.
	table *schema.Table
	count int
	// spare holds rows that were allocated together. It is used only if they will also be freed together.
	inBlocks bool
	spare    reflect.Value
	used     int
}

var (
	scannerType = reflect.TypeFor[sql.Scanner]()
	timeType    = reflect.TypeFor[time.Time]()
	uuidType    = reflect.TypeFor[uuid.UUID]()

	// A models.Text or models.JSON is stored as it is unless it has a mark. These are the bytes with which
	// both marks, U+FDD0 and U+FDD1, begin.
	markStart = []byte("\xEF\xB7")
)

func destinationOf(db bun.IDB, dest any) destination {
	d := destination{target: reflect.ValueOf(dest).Elem()}
	if d.rowType = d.target.Type(); !d.wantsOne() {
		if d.rowType = d.rowType.Elem(); d.rowType.Kind() == reflect.Pointer {
			d.rowType = d.rowType.Elem()
		}
	}
	if d.rowType.Kind() == reflect.Struct && d.rowType != timeType && !reflect.PointerTo(d.rowType).Implements(scannerType) {
		d.table = db.Dialect().Tables().Get(d.rowType)
	}
	return d
}

func (d *destination) wantsOne() bool {
	return d.target.IsValid() && (d.target.Kind() != reflect.Slice || d.target.Type().Elem().Kind() == reflect.Uint8)
}

// column says where one column of a result goes.
type column struct {
	// field is the path to the struct's field. It is empty for a row that is a single value.
	field  []int
	decode decoder
}

func (d *destination) scan(ctx context.Context, result *pgconn.ResultReader) error {
	if !d.target.IsValid() {
		return nil
	}
	one := d.wantsOne()
	if d.count = 0; !one {
		d.target.SetZero()
	}
	columns := d.columnsOf(result.FieldDescriptions())
	for (!one || d.count == 0) && result.NextRow() {
		row := d.target
		if !one {
			row = d.appendRow()
		}
		d.count++
		for i, value := range result.Values() {
			if columns[i].decode == nil || value == nil && !one {
				continue
			}
			field := row
			for _, index := range columns[i].field {
				field = field.Field(index)
			}
			if value == nil {
				field.SetZero()
			} else if err := columns[i].decode(field, value); err != nil {
				return fmt.Errorf("scan the column %s: %w", result.FieldDescriptions()[i].Name, err)
			}
		}
		if hook, ok := row.Addr().Interface().(bun.AfterScanRowHook); ok {
			if err := hook.AfterScanRow(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *destination) appendRow() reflect.Value {
	d.target.Grow(1)
	d.target.SetLen(d.count + 1)
	row := d.target.Index(d.count)
	if row.Kind() != reflect.Pointer {
		return row
	}
	row.Set(d.newRow())
	return row.Elem()
}

func (d *destination) newRow() reflect.Value {
	const maxBlockRows = 64
	if !d.inBlocks {
		return reflect.New(d.rowType)
	}
	if !d.spare.IsValid() || d.used == d.spare.Len() {
		size := min(d.count+1, maxBlockRows)
		d.spare, d.used = reflect.MakeSlice(reflect.SliceOf(d.rowType), size, size), 0
	}
	d.used++
	return d.spare.Index(d.used - 1).Addr()
}

// columnsOf leaves out the columns that the row has no field for, which a newer replica may have added.
func (d *destination) columnsOf(described []pgconn.FieldDescription) []column {
	columns := make([]column, len(described))
	for i := range described {
		if d.table == nil {
			columns[i].decode = decoderFor(d.rowType, described[i].DataTypeOID)
		} else if field := d.table.FieldMap[described[i].Name]; field != nil {
			columns[i] = column{field.Index, decoderFor(field.StructField.Type, described[i].DataTypeOID)}
		}
	}
	return columns
}

// A decoder sets a field from a value that is not NULL.
type decoder func(field reflect.Value, value []byte) error

type decoderKey struct {
	field reflect.Type
	oid   uint32
}

var decoders sync.Map

func decoderFor(field reflect.Type, oid uint32) decoder {
	known, ok := decoders.Load(decoderKey{field, oid})
	if !ok {
		known, _ = decoders.LoadOrStore(decoderKey{field, oid}, newDecoder(field, oid))
	}
	return known.(decoder)
}

// Postgres counts microseconds from the year 2000.
const postgresEpoch = 946_684_800_000_000

func newDecoder(typ reflect.Type, oid uint32) decoder {
	scans := reflect.PointerTo(typ).Implements(scannerType)
	isText := oid == pgtype.TextOID || oid == pgtype.VarcharOID || oid == pgtype.JSONOID
	switch kind := typ.Kind(); {
	case kind == reflect.Pointer:
		decode := newDecoder(typ.Elem(), oid)
		return func(field reflect.Value, value []byte) error {
			field.Set(reflect.New(typ.Elem()))
			return decode(field.Elem(), value)
		}
	case typ == uuidType && oid == pgtype.UUIDOID:
		return func(field reflect.Value, value []byte) error { copy(field.Bytes(), value); return nil }
	case typ == timeType && oid == pgtype.TimestamptzOID:
		return func(field reflect.Value, value []byte) error {
			*field.Addr().Interface().(*time.Time) = time.UnixMicro(postgresEpoch + int64(binary.BigEndian.Uint64(value)))
			return nil
		}
	case oid == pgtype.JSONBOID && (scans || kind == reflect.String):
		// The text follows one byte that numbers the format.
		decode := newDecoder(typ, pgtype.JSONOID)
		return func(field reflect.Value, value []byte) error { return decode(field, value[1:]) }
	case scans && isText:
		isEscaped := typ == reflect.TypeFor[models.Text]() || typ == reflect.TypeFor[models.JSON]()
		return func(field reflect.Value, value []byte) error {
			if isEscaped && !bytes.Contains(value, markStart) {
				field.SetString(string(value))
				return nil
			}
			return field.Addr().Interface().(sql.Scanner).Scan(string(value))
		}
	case scans:
	case kind == reflect.String && isText:
		return func(field reflect.Value, value []byte) error { field.SetString(string(value)); return nil }
	case kind == reflect.Bool && oid == pgtype.BoolOID:
		return func(field reflect.Value, value []byte) error { field.SetBool(value[0] != 0); return nil }
	case (kind == reflect.Int || kind == reflect.Int64) && oid == pgtype.Int4OID:
		return func(field reflect.Value, value []byte) error {
			field.SetInt(int64(int32(binary.BigEndian.Uint32(value))))
			return nil
		}
	case (kind == reflect.Int || kind == reflect.Int64) && oid == pgtype.Int8OID:
		return func(field reflect.Value, value []byte) error {
			field.SetInt(int64(binary.BigEndian.Uint64(value)))
			return nil
		}
	case kind == reflect.Slice && oid == pgtype.ByteaOID:
		return func(field reflect.Value, value []byte) error { field.SetBytes(bytes.Clone(value)); return nil }
	}
	return func(field reflect.Value, value []byte) error {
		types := typeMaps.Get().(*pgtype.Map)
		defer typeMaps.Put(types)
		return types.Scan(oid, pgtype.BinaryFormatCode, value, field.Addr().Interface())
	}
}

// typeMaps decode the rarer types. One map cannot be used by two goroutines at once.
var typeMaps = sync.Pool{New: func() any { return pgtype.NewMap() }}
