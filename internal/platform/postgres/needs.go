package postgres

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/uptrace/bun/schema"

	"github.com/thoughtline/thoughtline/models"
)

// Needs says which fields of the models will be read, so that Selected can leave out the other columns. A nil
// Needs loads every column.
type Needs struct {
	fields []string
	// columns has the list of columns for each *schema.Table that has been asked for.
	columns sync.Map
}

// NewNeeds returns the Needs of code that reads only those fields. Each is named after the struct that declares
// it, as in "ChatNode.Depth" and "Owned.UserID".
func NewNeeds(fields []string) *Needs { return &Needs{fields: fields} }

type needsKey struct{}

// WithNeeds returns a context in which Selected loads only what is needed.
func WithNeeds(ctx context.Context, needs *Needs) context.Context {
	return context.WithValue(ctx, needsKey{}, needs)
}

func needsOf(ctx context.Context) *Needs {
	needs, _ := ctx.Value(needsKey{}).(*Needs)
	return needs
}

// columnsOf lists the table's needed columns as SQL. The list is empty if all columns are to be loaded.
func (n *Needs) columnsOf(table *schema.Table) string {
	if n == nil || table == nil {
		return ""
	}
	if list, ok := n.columns.Load(table); ok {
		return list.(string)
	}
	var names []string
	if _, isModel := table.ZeroIface.(models.Node); isModel {
		for _, field := range table.Fields {
			if field.IsPK || slices.Contains(n.fields, declarer(table, field).Name()+"."+field.GoName) {
				names = append(names, outputOf(field))
			}
		}
	}
	list := strings.Join(names, ", ")
	n.columns.Store(table, list)
	return list
}

// outputOf sends a zero as NULL, which leaves the field at zero too, and costs far less to send and to scan.
func outputOf(field *schema.Field) string {
	name := string(field.SQLName)
	switch field.StructField.Type.Kind() {
	case reflect.Int:
		return "nullif(" + name + ", 0) AS " + name
	case reflect.Bool:
		return "nullif(" + name + ", false) AS " + name
	default:
		return name
	}
}

func declarer(table *schema.Table, field *schema.Field) reflect.Type {
	if len(field.Index) == 1 {
		return table.Type
	}
	return table.Type.FieldByIndex(field.Index[:len(field.Index)-1]).Type
}
