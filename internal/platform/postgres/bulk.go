package postgres

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// A bulk INSERT ends with the row that takes it past one of these sizes.
const (
	statementRows  = 2_000
	statementBytes = 1 << 20
)

// InsertMany inserts any number of rows, in statements of bounded size. The columns in useDefaults get
// their default values.
func InsertMany[R models.Stored](ctx context.Context, tx bun.IDB, rows []R, useDefaults ...string) error {
	for len(rows) > 0 {
		count, bytes := 0, 0
		for ; count < min(len(rows), statementRows) && bytes < statementBytes; count++ {
			bytes += rows[count].Bytes()
		}
		batch := rows[:count]
		rows = rows[count:]
		// A connection keeps the plans of its foreign-key checks. A plan that was made while a table was
		// small would scan the whole table for each row.
		if _, err := tx.ExecContext(ctx, "DISCARD PLANS"); err != nil {
			return fmt.Errorf("discard cached plans: %w", err)
		}
		if _, err := tx.NewInsert().Model(&batch).ExcludeColumn(useDefaults...).Returning("NULL").Exec(ctx); err != nil {
			return fmt.Errorf("insert %d rows of the kind %q: %w", len(batch), batch[0].ObjectKind(), err)
		}
	}
	return nil
}

// WithImportKeys narrows a query to the rows whose external id or own id is one of the keys.
// A history file may name an object by either.
func WithImportKeys(query *bun.SelectQuery, keys []models.Text) *bun.SelectQuery {
	var ids []uuid.UUID
	for _, key := range keys {
		if id, err := uuid.Parse(string(key)); err == nil {
			ids = append(ids, id)
		}
	}
	return query.Where("external_id IN (?) OR id = ANY (?)", bun.List(keys), IDs(ids))
}

// Changed reports whether a statement has succeeded and changed any row.
func Changed(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
