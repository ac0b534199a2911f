package postgres

import (
	"database/sql/driver"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/models"
)

// This file writes rows as JSON that Postgres's jsonb_populate_record reads. A statement that takes its rows so has
// the same text for any number of them, and can be prepared.

// Records is a list of models in a statement, where it stands for a FROM item with the columns of their table.
type Records struct {
	table  string
	fields []*schema.Field
	rows   reflect.Value
}

// RecordsOf returns the rows as records of the table. Only the named columns are set, or all if none is named.
func RecordsOf[T any](db bun.IDB, table string, rows []*T, columns ...string) Records {
	fields := db.Dialect().Tables().Get(reflect.TypeFor[T]()).Fields
	if len(columns) > 0 {
		fields = slices.DeleteFunc(slices.Clone(fields), func(field *schema.Field) bool { return !slices.Contains(columns, field.Name) })
	}
	return Records{table, fields, reflect.ValueOf(rows)}
}

// Columns lists the columns that are set.
func (r Records) Columns() bun.Safe {
	var list []byte
	for _, field := range r.fields {
		list = append(append(list, field.SQLName...), ',')
	}
	return bun.Safe(list[:len(list)-1])
}

// AppendQuery implements schema.QueryAppender.
func (r Records) AppendQuery(gen schema.QueryGen, sql []byte) (_ []byte, err error) {
	const usualBytesPerColumn = 48
	text := append(make([]byte, 0, r.rows.Len()*len(r.fields)*usualBytesPerColumn), '[')
	for i := range r.rows.Len() {
		if i > 0 {
			text = append(text, ',')
		}
		if text, err = appendColumns(append(text, '{'), r.rows.Index(i).Elem(), r.fields, nil); err != nil {
			return nil, err
		}
		text[len(text)-1] = '}'
	}
	sql = append(append(append(sql, "jsonb_populate_recordset(NULL::"...), r.table...), ", "...)
	return append(gen.Dialect().AppendString(sql, string(append(text, ']'))), ')'), nil
}

// AppendRowJSON appends a model's columns as the members of a JSON object, each followed by a comma, so that an
// SQL function can insert the row without naming its columns. Columns that are NULL, and those in skip, are left out.
func AppendRowJSON(text []byte, db bun.IDB, model any, skip ...string) ([]byte, error) {
	row := reflect.ValueOf(model).Elem()
	return appendColumns(text, row, db.Dialect().Tables().Get(row.Type()).Fields, skip)
}

func appendColumns(text []byte, row reflect.Value, fields []*schema.Field, skip []string) (_ []byte, err error) {
	for _, field := range fields {
		value := reflect.Indirect(field.Value(row))
		if !value.IsValid() || value.Type() == bytesType && value.IsNil() || slices.Contains(skip, field.Name) {
			continue
		}
		text = append(append(append(text, '"'), field.Name...), `":`...)
		if text, err = appendStoredValue(text, value.Addr().Interface()); err != nil {
			return nil, fmt.Errorf("encode the column %s: %w", field.Name, err)
		}
		text = append(text, ',')
	}
	return text, nil
}

var bytesType = reflect.TypeFor[[]byte]()

// appendStoredValue takes a pointer to a field. It writes the common types itself, because going through
// encoding/json for a whole row cost a twentieth of the server's time for each thought.
func appendStoredValue(text []byte, field any) (_ []byte, err error) {
	switch value := field.(type) {
	case *uuid.UUID:
		// Postgres reads an id without its hyphens too.
		return append(hex.AppendEncode(append(text, '"'), value[:]), '"'), nil
	case *bool:
		return strconv.AppendBool(text, *value), nil
	case *int:
		return strconv.AppendInt(text, int64(*value), 10), nil
	case *[]byte:
		return append(hex.AppendEncode(append(text, `"\\x`...), *value), '"'), nil
	case *models.Text:
		if field, err = value.Value(); err != nil {
			return nil, err
		}
	case driver.Valuer:
		// Every other type that encodes itself is stored as JSON.
		stored, err := value.Value()
		encoded, _ := stored.(string)
		return append(text, encoded...), err
	}
	encoded, err := json.Marshal(field)
	return append(text, encoded...), err
}
