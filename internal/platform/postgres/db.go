// Package postgres connects to the database and holds the query patterns that every store shares: reads within
// an access scope, paged lists, idempotent creation and the classification of errors.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

const (
	// DefaultConnections is the default number of connections that serve requests.
	DefaultConnections = 20
	// The event sequencer, the event reader and the health check take one connection each.
	feedConnections    = 3
	connectTimeout     = 5 * time.Second
	minPostgresVersion = 14
)

// Options say where the database is and how to use it.
type Options struct {
	URL string
	// ListenURL reaches Postgres directly if URL goes through a pooler. If it is empty, URL is used.
	ListenURL   string
	Connections int
	Logger      *slog.Logger
	// Hook, if set, returns the hook that observes the statements of the named pool.
	Hook func(pool string) bun.QueryHook
}

// DB is three connection pools on one database. They are separate so that writers who wait for a lock hold up
// neither queries nor the delivery of events.
type DB struct {
	Reads, Writes, Feed *bun.DB

	listenConfig *pgx.ConnConfig
	logger       *slog.Logger
	health       health
}

// Open connects to the database. It fails if the database is out of reach or has unsuitable settings.
func Open(ctx context.Context, opts Options) (*DB, error) {
	config, err := parseURL(opts.URL, "database URL")
	if err != nil {
		return nil, err
	}
	db := &DB{listenConfig: config, logger: opts.Logger}
	if opts.ListenURL != "" {
		if db.listenConfig, err = parseURL(opts.ListenURL, "listen database URL"); err != nil {
			return nil, err
		}
	}
	open := func(name string, size int) *bun.DB {
		// A newer replica may have added columns while this one still runs.
		wrapped := bun.NewDB(openPool(*config, size), dialect{pgdialect.New()}, bun.WithDiscardUnknownColumns())
		if opts.Hook != nil {
			return wrapped.WithQueryHook(opts.Hook(name))
		}
		return wrapped
	}
	half := PoolSize(opts.Connections)
	db.Reads, db.Writes, db.Feed = open("reads", half), open("writes", half), open("feed", feedConnections)
	db.Reads, db.Writes = withShares(db.Reads, fair.Reads), withShares(db.Writes, fair.Writes)
	db.health.markAnswering()

	if err := db.checkSettings(ctx, config); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func parseURL(url, what string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || leaksPassword(url, config) {
		// The parser's message may quote the password.
		return nil, fmt.Errorf("the %s is not valid; it should look like postgres://user:password@host:5432/name, with special characters percent-encoded", what)
	}
	// bun writes values into the SQL text, so a prepared statement would never be used again. The simple
	// protocol also works through PgBouncer.
	config.DefaultQueryExecMode = pgx.QueryExecModeSimpleProtocol
	config.RuntimeParams["client_encoding"] = "UTF8"
	config.RuntimeParams["standard_conforming_strings"] = "on"
	config.RuntimeParams["DateStyle"] = "ISO, MDY"
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "thoughtline"
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	return config, nil
}

// leaksPassword reports whether pgx parsed the URL so that the password landed in a part that errors quote. That
// happens with another scheme, or with a slash in the password.
func leaksPassword(url string, config *pgx.ConnConfig) bool {
	scheme, _, isURL := strings.Cut(url, "://")
	if !isURL || strings.Contains(scheme, "=") {
		return false
	}
	return scheme != "postgres" && scheme != "postgresql" || strings.Contains(config.Database, "@")
}

func (db *DB) checkSettings(ctx context.Context, config *pgx.ConnConfig) error {
	ctx, cancel := context.WithTimeout(ctx, 2*config.ConnectTimeout)
	defer cancel()
	var version int
	var encoding, isolation string
	// Neon runs with fsync off, because its storage service and not the local disk keeps the write-ahead log.
	var durable bool
	err := db.Feed.NewRaw(`SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
		current_setting('default_transaction_isolation'),
		(current_setting('fsync') = 'on' OR current_setting('neon.tenant_id', true) IS NOT NULL)
			AND current_setting('synchronous_commit') <> 'off'`).
		Scan(ctx, &version, &encoding, &isolation, &durable)
	switch {
	case err != nil:
		return fmt.Errorf("cannot reach the database %q at %s:%d: %w", config.Database, config.Host, config.Port, rootCause(err))
	case version < minPostgresVersion:
		return fmt.Errorf("the database runs Postgres %d; %d or later is needed", version, minPostgresVersion)
	case encoding != "UTF8":
		return fmt.Errorf("the database's encoding is %s; create it with ENCODING 'UTF8'", encoding)
	case isolation != "read committed":
		return fmt.Errorf("the database's default_transaction_isolation is %q; set it to 'read committed' for this role", isolation)
	case !durable:
		db.logger.Warn("fsync or synchronous_commit is off: a crash of Postgres can lose acknowledged writes")
	}
	return nil
}

// Close closes the pools.
func (db *DB) Close() error {
	return errors.Join(db.Reads.Close(), db.Writes.Close(), db.Feed.Close())
}

// Transact runs fn in a transaction, and runs it again if Postgres aborts it to break a deadlock, or if the rows
// that it reads have to wait for memory.
func (db *DB) Transact(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	const attempts = 5
	ctx = fair.CountChangedRows(ctx)
	for attempt := 1; ; attempt++ {
		err := fair.RepeatChange(ctx, func() error { return inTransaction(ctx, db.Writes, fair.Writes, nil, fn) })
		if attempt == attempts || sqlState(err) != stateDeadlock {
			return err
		}
	}
}

// Snapshot runs fn in a read-only transaction whose statements all see the same state.
func (db *DB) Snapshot(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	return inTransaction(ctx, db.Reads, fair.Reads, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, fn)
}
