package postgres

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// Scanner is a query that returns rows.
type Scanner interface {
	Scan(ctx context.Context, dest ...any) error
}

// Keys returns the objects' ids.
func Keys[N models.Node](objects []N) []uuid.UUID {
	ids := make([]uuid.UUID, len(objects))
	for i, object := range objects {
		ids[i] = object.Key()
	}
	return ids
}

// All runs the query and returns all its rows.
func All[T any](ctx context.Context, query Scanner) ([]T, error) {
	var rows []T
	err := query.Scan(ctx, &rows)
	return rows, err
}

// First runs a query that has one row at most. It returns nil if there is no row.
func First[T any](ctx context.Context, query Scanner) (*T, error) {
	row := new(T)
	if err := query.Scan(ctx, row); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return row, nil
}

// Indexed runs the query and returns its rows by their keys.
func Indexed[K comparable, T any](ctx context.Context, query Scanner, key func(*T) K) (map[K]*T, error) {
	rows, err := All[*T](ctx, query)
	return Index(rows, key), err
}

// Index returns the rows by their keys.
func Index[K comparable, T any](rows []*T, key func(*T) K) map[K]*T {
	index := make(map[K]*T, len(rows))
	for _, row := range rows {
		index[key(row)] = row
	}
	return index
}

// Grouped runs the query and groups its rows by key. Each group keeps the query's order.
func Grouped[K comparable, T any](ctx context.Context, query Scanner, key func(*T) K) (map[K][]*T, error) {
	rows, err := All[*T](ctx, query)
	return Group(rows, key), err
}

// Group groups the rows by key. Each group keeps the rows' order.
func Group[K comparable, T any](rows []*T, key func(*T) K) map[K][]*T {
	groups := map[K][]*T{}
	// Rows with one key usually come together, so a run of them is added at once, without a copy if it is the first.
	for len(rows) > 0 {
		k, run := key(rows[0]), 1
		for run < len(rows) && key(rows[run]) == k {
			run++
		}
		if earlier := groups[k]; earlier == nil {
			groups[k] = rows[:run:run]
		} else {
			groups[k] = append(earlier, rows[:run]...)
		}
		rows = rows[run:]
	}
	return groups
}
