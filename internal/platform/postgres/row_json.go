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

	"github.com/thoughtline/thoughtline/models"
)

// AppendRowJSON appends a model's columns as the members of a JSON object, each followed by a comma.
// Postgres's jsonb_populate_record reads that form, so an SQL function can insert the row without naming its
// columns. Columns that are NULL, and those in skip, are left out.
func AppendRowJSON(text []byte, db bun.IDB, model any, skip ...string) ([]byte, error) {
	row := reflect.ValueOf(model).Elem()
	for _, field := range db.Dialect().Tables().Get(row.Type()).Fields {
		value := reflect.Indirect(field.Value(row))
		if !value.IsValid() || slices.Contains(skip, field.Name) {
			continue
		}
		text = append(append(append(text, '"'), field.Name...), `":`...)
		var err error
		if text, err = appendStoredValue(text, value.Addr().Interface()); err != nil {
			return nil, fmt.Errorf("encode the column %s: %w", field.Name, err)
		}
		text = append(text, ',')
	}
	return text, nil
}

// appendStoredValue takes a pointer to a field. It writes the common types itself, because going through
// encoding/json for a whole row cost a twentieth of the server's time for each thought.
func appendStoredValue(text []byte, field any) (_ []byte, err error) {
	switch value := field.(type) {
	case *uuid.UUID:
		// Postgres reads an id without its hyphens too.
		return append(hex.AppendEncode(append(text, '"'), value[:]), '"'), nil
	case *bool:
		return strconv.AppendBool(text, *value), nil
	case *models.JSON:
		stored, err := value.Value()
		return append(text, stored.(string)...), err
	case driver.Valuer:
		if field, err = value.Value(); err != nil {
			return nil, err
		}
	}
	encoded, err := json.Marshal(field)
	return append(text, encoded...), err
}
