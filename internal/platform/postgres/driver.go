package postgres

import (
	"context"
	"database/sql/driver"
	"io"

	"github.com/jackc/pgx/v5/stdlib"
)

// The types in this file wrap pgx's driver for three reasons. They mark network errors as the database's own,
// they keep a write whose commit failed from looking successful, and they run batches of prepared statements.

type connector struct{ driver.Connector }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, markConnectionError(err)
	}
	wrapped := conn.(*stdlib.Conn)
	return connection{wrapped, &statementCache{conn: wrapped.Conn().PgConn()}}, nil
}

type connection struct {
	*stdlib.Conn
	statements *statementCache
}

func (c connection) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if batch, ok := ctx.Value(batchKey{}).([]*statement); ok {
		return driver.ResultNoRows, c.statements.run(ctx, batch)
	}
	result, err := c.Conn.ExecContext(ctx, query, args)
	return result, markConnectionError(err)
}

func (c connection) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	rows, err := c.Conn.QueryContext(ctx, query, args)
	if err != nil {
		return nil, markConnectionError(err)
	}
	return &confirmedRows{Rows: rows}, nil
}

func (c connection) BeginTx(ctx context.Context, opts driver.TxOptions) (driver.Tx, error) {
	tx, err := c.Conn.BeginTx(ctx, opts)
	if err != nil {
		return nil, markConnectionError(err)
	}
	return transaction{tx}, nil
}

type transaction struct{ driver.Tx }

func (t transaction) Commit() error   { return markConnectionError(t.Tx.Commit()) }
func (t transaction) Rollback() error { return markConnectionError(t.Tx.Rollback()) }

// confirmedRows returns a statement's last row only after the statement has succeeded. Outside a
// transaction, Postgres sends the rows of a write before it commits. bun stops reading at the one row that it
// wants, so it would otherwise miss a failed commit.
type confirmedRows struct {
	driver.Rows
	// next is the row that has been read ahead.
	next []driver.Value
	// end is set once no row is left. It is io.EOF or the statement's error.
	end error
}

func (r *confirmedRows) Next(dest []driver.Value) error {
	if r.next == nil {
		r.next = make([]driver.Value, len(dest))
		r.readAhead()
	}
	if r.end != nil {
		return r.end
	}
	copy(dest, r.next)
	if r.readAhead(); r.end == io.EOF { //nolint:errorlint // Only the bare io.EOF ends the rows.
		return nil
	}
	return r.end
}

func (r *confirmedRows) readAhead() {
	if r.end = r.Rows.Next(r.next); r.end != nil && r.end != io.EOF { //nolint:errorlint // Only the bare io.EOF ends the rows.
		r.end = markConnectionError(r.end)
	}
}

func (r *confirmedRows) Close() error { return markConnectionError(r.Rows.Close()) }
