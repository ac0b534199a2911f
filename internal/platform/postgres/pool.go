package postgres

import (
	"bufio"
	"context"
	"database/sql"
	"database/sql/driver"
	"io"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

const (
	maxIdleTime     = 5 * time.Minute
	readBufferBytes = 64 << 10
)

func (opts Options) openPool(name string, config *pgx.ConnConfig, size int, options ...stdlib.OptionOpenDB) *bun.DB {
	config = config.Copy()
	// Through a pooler, any connection can receive the listener's notifications, and pgx would keep them all.
	config.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
	// pgx reads 8 KiB at a time, which takes many system calls for a long list.
	config.BuildFrontend = func(r io.Reader, w io.Writer) *pgproto3.Frontend {
		return pgproto3.NewFrontend(bufio.NewReaderSize(r, readBufferBytes), w)
	}
	pool := sql.OpenDB(connector{stdlib.GetConnector(*config, append(options, stdlib.OptionResetSession(discardIfDropped))...)})
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxIdleTime(maxIdleTime)
	// A newer replica may have added columns while this one still runs.
	wrapped := bun.NewDB(pool, dialect{pgdialect.New()}, bun.WithDiscardUnknownColumns())
	if opts.Hook != nil {
		return wrapped.WithQueryHook(opts.Hook(name))
	}
	return wrapped
}

// discardIfDropped makes the pool replace an idle connection that sockets.closeAll has closed.
func discardIfDropped(_ context.Context, conn *pgx.Conn) error {
	if wasDropped(conn.PgConn().Conn()) {
		return driver.ErrBadConn
	}
	return nil
}

// openStandbys does not connect, so a standby that is down does not keep the server from starting.
func (opts Options) openStandbys(size int) (standbys []*standby, err error) {
	if opts.ReadURL == "" {
		return nil, nil
	}
	config, err := parseURL(opts.ReadURL, "read database URL")
	if err != nil {
		return nil, err
	}
	for i, host := range splitHosts(config) {
		s := &standby{logger: opts.Logger.With("host", hostName(host.Host, host.Port))}
		s.sockets.track(&host.Config)
		host.AfterConnect = requestKeepAlives
		// The check has a connection beside those of the reads.
		s.pool = opts.openPool(standbyPoolName(i), host, size+1)
		standbys = append(standbys, s)
	}
	return standbys, nil
}

func standbyPoolName(index int) string { return "standby-" + strconv.Itoa(index+1) }
