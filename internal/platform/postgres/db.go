// Package postgres connects to the database and holds the query patterns that every store shares: reads within
// an access scope, paged lists, idempotent creation and the classification of errors.
package postgres

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

const (
	// DefaultConnections is the default number of connections that serve requests.
	DefaultConnections = 20
	// The event sequencer, the event reader and the health check take one connection each.
	feedConnections    = 3
	connectTimeout     = 5 * time.Second
	closeTimeout       = time.Second
	minPostgresVersion = 14
)

// Options say where the database is and how to use it.
type Options struct {
	// URL leads to the primary. It may name several hosts, of which the one that is the primary is used.
	URL string
	// ListenURL reaches Postgres directly if URL goes through a pooler. If it is empty, URL is used.
	ListenURL string
	// ReadURL, if set, names the standbys that serve each Reader.
	ReadURL     string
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
	primary      *primary
	standbys     []*standby
}

// Open connects to the database. It fails if the database is out of reach or has unsuitable settings.
func Open(ctx context.Context, opts Options) (*DB, error) {
	config, err := parseURL(opts.URL, "database URL")
	if err != nil {
		return nil, err
	}
	db := &DB{listenConfig: config, logger: opts.Logger, primary: newPrimary(config, opts.Logger)}
	db.primary.require(config)
	if opts.ListenURL != "" {
		if db.listenConfig, err = parseURL(opts.ListenURL, "listen database URL"); err != nil {
			return nil, err
		}
		db.primary.require(db.listenConfig)
	}
	half := PoolSize(opts.Connections)
	if db.standbys, err = opts.openStandbys(half); err != nil {
		return nil, err
	}
	primaryFirst := stdlib.OptionBeforeConnect(func(_ context.Context, config *pgx.ConnConfig) error {
		db.primary.putFirst(config)
		return nil
	})
	db.Reads = withShares(opts.openPool("reads", config, half, primaryFirst), fair.Reads)
	db.Writes = withShares(opts.openPool("writes", config, half, primaryFirst), fair.Writes)
	db.Feed = opts.openPool("feed", config, feedConnections, primaryFirst)
	db.primary.checkAll(ctx)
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
	var durable, synchronous bool
	err := db.Feed.NewRaw(`SELECT current_setting('server_version_num')::int / 10000, current_setting('server_encoding'),
		current_setting('default_transaction_isolation'),
		(current_setting('fsync') = 'on' OR current_setting('neon.tenant_id', true) IS NOT NULL)
			AND current_setting('synchronous_commit') <> 'off', `+synchronousSQL).
		Scan(ctx, &version, &encoding, &isolation, &durable, &synchronous)
	db.health.synchronous.Store(synchronous)
	switch {
	case err != nil:
		return fmt.Errorf("cannot reach the database %q at %s: %w", config.Database, describeHosts(config), rootCause(err))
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

// Pools returns the pools by the names that their metrics have.
func (db *DB) Pools() map[string]*sql.DB {
	pools := map[string]*sql.DB{"reads": db.Reads.DB, "writes": db.Writes.DB, "feed": db.Feed.DB}
	for i, s := range db.standbys {
		pools[standbyPoolName(i)] = s.pool.DB
	}
	return pools
}

// Close closes every connection. It must not be called while WatchHealth is running.
func (db *DB) Close() (err error) {
	db.primary.close()
	for _, pool := range db.Pools() {
		// A pool may still hold connections that were closed in an outage.
		if closeErr := pool.Close(); !errors.Is(closeErr, net.ErrClosed) {
			err = errors.Join(err, closeErr)
		}
	}
	return err
}

// Transact runs fn in a transaction, and runs it again if Postgres aborts it to break a deadlock, or if the rows
// that it reads have to wait for memory.
func (db *DB) Transact(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	const attempts = 5
	ctx = fair.CountChangedRows(ctx)
	for attempt := 1; ; attempt++ {
		err := fair.RepeatChange(ctx, func() error { return inTransaction(ctx, db.Writes, fair.Writes, nil, fn) })
		if WasDeleted(err) {
			// The caller may acknowledge this as a repeated deletion.
			return cmp.Or(db.AwaitReplication(ctx, db.Writes), err)
		}
		if attempt == attempts || sqlState(err) != stateDeadlock {
			return err
		}
	}
}

var snapshotOptions = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}

// Snapshot runs fn in a read-only transaction whose statements all see the same state.
func (db *DB) Snapshot(ctx context.Context, fn func(context.Context, bun.Tx) error) error {
	return inTransaction(ctx, db.Reads, fair.Reads, snapshotOptions, fn)
}
