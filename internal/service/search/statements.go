package search

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// prepared returns a prepared statement. Those send and receive arrays and posting lists in binary form, which
// costs both sides much less than text.
func prepared(db bun.IDB, sql string, args ...any) postgres.Scanner {
	return postgres.Prepared(db, db.NewRaw(sql, args...))
}

// execute runs a prepared statement that returns no rows.
func execute(ctx context.Context, db bun.IDB, sql string, args ...any) error {
	return prepared(db, sql, args...).Scan(ctx)
}

func numbers[T any](rows []T, field func(T) int64) postgres.Numbers {
	values := make(postgres.Numbers, len(rows))
	for i, row := range rows {
		values[i] = field(row)
	}
	return values
}
