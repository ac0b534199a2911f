package postgres

import (
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const maxIdleTime = 5 * time.Minute

func openPool(config pgx.ConnConfig, size int) *sql.DB {
	// Through a pooler, any connection can receive the listener's notifications, and pgx would keep them all.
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
