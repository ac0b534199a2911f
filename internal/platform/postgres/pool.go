package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxIdleTime = 5 * time.Minute

func openPool(config pgx.ConnConfig, size int) *sql.DB {
	// Through a pooler, any connection can be handed the listener's notifications, and pgx would hoard them.
	config.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
	pool := sql.OpenDB(connector{stdlib.GetConnector(config)})
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxIdleTime(maxIdleTime)
	return pool
}

func closeIdle(pool *sql.DB) {
	pool.SetMaxIdleConns(0)
	pool.SetMaxIdleConns(pool.Stats().MaxOpenConnections)
}

type connector struct{ driver.Connector }

func (c connector) Connect(ctx context.Context) (driver.Conn, error) {
	plain, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return connection{plain.(*stdlib.Conn)}, nil
}

type connection struct{ *stdlib.Conn }

func (c connection) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	rows, err := c.Conn.QueryContext(ctx, query, args)
	if err != nil {
		return nil, err
	}
	return &confirmedRows{Rows: rows}, nil
}

// confirmedRows gives a statement's last row only once the statement has succeeded.
// Postgres sends the rows of a lone write before it commits, and bun stops at the
// one row that it wants, so it would take a write whose commit failed for done.
type confirmedRows struct {
	driver.Rows
	ahead []driver.Value
	// end is io.EOF, or the statement's failure, once no row is ahead.
	end error
}

func (r *confirmedRows) Next(dest []driver.Value) error {
	if r.ahead == nil {
		r.ahead = make([]driver.Value, len(dest))
		r.end = r.Rows.Next(r.ahead)
	}
	if r.end != nil {
		return r.end
	}
	copy(dest, r.ahead)
	if r.end = r.Rows.Next(r.ahead); errors.Is(r.end, io.EOF) {
		return nil
	}
	return r.end
}
