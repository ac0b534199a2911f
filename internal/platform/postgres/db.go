// Package postgres connects to the database, and holds the query patterns that every domain shares.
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

	"github.com/thoughtline/thoughtline/models"
)

const (
	// DefaultConnections is how many connections serve requests.
	DefaultConnections = 20
	// The sequencer, the log's reader and the health check take one each.
	feedConnections = 3
	connectTimeout  = 5 * time.Second
	oldestPostgres  = 14
)

// Options say where the database is and how to use it.
type Options struct {
	URL string
	// ListenURL reaches Postgres directly where URL goes through a pooler. Empty means URL.
	ListenURL   string
	Connections int
	Logger      *slog.Logger
	// Hook, if set, gives the observer of a pool's statements.
	Hook func(pool string) bun.QueryHook
}

// DB is three pools on one database. They are apart so that writers waiting for
// a lock starve neither queries nor the delivery of events.
type DB struct {
	Reads, Writes, Feed *bun.DB

	listenConfig *pgx.ConnConfig
	logger       *slog.Logger
	health       health
}

// Open connects, and fails where the database is out of reach or unfit.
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
		wrapped := bun.NewDB(openPool(*config, size), pgdialect.New(), bun.WithDiscardUnknownColumns())
		if opts.Hook != nil {
			return wrapped.WithQueryHook(opts.Hook(name))
		}
		return wrapped
	}
	half := max(opts.Connections/2, 1)
	db.Reads, db.Writes, db.Feed = open("reads", half), open("writes", half), open("feed", feedConnections)
	db.health.recover()

	if err := db.checkFit(ctx, config); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func parseURL(url, what string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || misread(url, config) {
		// The parser's message may quote the password.
		return nil, fmt.Errorf("the %s is not valid; it should look like postgres://user:password@host:5432/name, with special characters percent-encoded", what)
	}
	// bun writes values into the SQL text, so preparing would be wasted. This also suits PgBouncer.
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

// misread reports a URL that parses, but with its password in a part that errors quote:
// one of another scheme, or with a slash in the password.
func misread(url string, config *pgx.ConnConfig) bool {
	scheme, _, isURL := strings.Cut(url, "://")
	if !isURL || strings.Contains(scheme, "=") {
		return false
	}
	return scheme != "postgres" && scheme != "postgresql" || strings.Contains(config.Database, "@")
}

func (db *DB) checkFit(ctx context.Context, config *pgx.ConnConfig) error {
	ctx, cancel := context.WithTimeout(ctx, 2*config.ConnectTimeout)
	defer cancel()
	var version int
	var encoding, isolation string
	var durable bool
	err := db.Feed.NewRaw(`SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
		current_setting('default_transaction_isolation'),
		current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off'`).
		Scan(ctx, &version, &encoding, &isolation, &durable)
	switch {
	case err != nil:
		return fmt.Errorf("cannot reach the database %q at %s:%d: %w", config.Database, config.Host, config.Port, rootCause(err))
	case version < oldestPostgres:
		return fmt.Errorf("the database runs Postgres %d; %d or later is needed", version, oldestPostgres)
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

// Transact runs fn in a transaction, again if Postgres ends it to break a
// deadlock. What a write reads is not part of the response, so no budget applies.
func (db *DB) Transact(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	const attempts = 5
	ctx = models.WithRowBudget(ctx, nil)
	for attempt := 1; ; attempt++ {
		err := db.Writes.RunInTx(ctx, nil, fn)
		if attempt == attempts || sqlState(err) != stateDeadlock {
			return err
		}
	}
}

// Snapshot runs reads that must agree with one another.
func (db *DB) Snapshot(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	return db.Reads.RunInTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, fn)
}
