package postgres

import (
	"context"
	"crypto/sha256"
	"database/sql/driver"
	"encoding/hex"
	"errors"
	"strconv"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
)

const (
	statementsPerConnection = 128

	// A plan that was made while a table was small stays in use until the table is next analysed. So a
	// connection discards its plans when they are this old, and after any batch that was this slow.
	maxPlanAge = 10 * time.Second
	slowBatch  = 100 * time.Millisecond

	stateResultChanged    = "0A000"
	stateUnknownStatement = "26000"
)

var binaryResults = []int16{pgtype.BinaryFormatCode}

// statementCache runs batches on one connection, and keeps the statements that the connection has prepared.
type statementCache struct {
	conn *pgconn.PgConn
	// prepared is nil until the first batch.
	prepared *simplelru.LRU[string, *pgconn.StatementDescription]
	// pooled is set behind a pooler. The next transaction may reach another backend there, so nothing is kept.
	pooled bool
	// stale is set when the prepared statements no longer fit the schema.
	stale       bool
	plansExpire time.Time
}

// run gives each statement its rows or its own error. It returns an error that concerns the whole batch.
func (c *statementCache) run(ctx context.Context, batch []*statement) error {
	if c.conn.IsClosed() {
		return driver.ErrBadConn
	}
	canRetry := c.conn.TxStatus() == 'I'
	for retried, began := false, false; len(batch) > 0; began = true {
		done, err := c.send(ctx, batch)
		pgErr, rejected := errors.AsType[*pgconn.PgError](err)
		switch {
		case err == nil:
			return nil
		case !began && pgconn.SafeToRetry(err) && ctx.Err() == nil:
			return driver.ErrBadConn
		case !rejected || !RolledBack(err):
			return markConnectionError(err)
		case pgErr.Code == stateResultChanged || pgErr.Code == stateUnknownStatement || objectWasReplaced(err):
			// A migration or a restore has changed what the statement was prepared for.
			if c.stale = true; canRetry && !retried {
				batch, retried = batch[min(done, len(batch)-1):], true
				continue
			}
			if !canRetry {
				return connectionError{errors.New("its prepared statements were out of date")}
			}
		}
		if len(batch) == 1 && !began || done == len(batch) {
			return err
		}
		// Postgres skips the statements after one that fails, so they are sent again.
		batch[done].err, batch = err, batch[done+1:]
	}
	return nil
}

// send returns how many statements came before the one that failed.
func (c *statementCache) send(ctx context.Context, batch []*statement) (done int, err error) {
	if err := c.refresh(ctx); err != nil {
		return len(batch), err
	}
	var wire pgconn.Batch
	for i, s := range batch {
		description, err := c.describe(ctx, s.sql, i)
		switch {
		case err != nil && !RolledBack(err), err != nil && c.conn.TxStatus() != 'I':
			return len(batch), err
		case description == nil:
			// A statement that cannot be prepared fails in its turn, so that those before it still run.
			wire.ExecParams(s.sql, s.params.values, nil, s.params.formats, binaryResults)
		default:
			wire.ExecStatement(description, s.params.values, s.params.formats, binaryResults)
		}
	}

	started := time.Now()
	results := c.conn.ExecBatch(ctx, &wire)
	for done < len(batch) && results.NextResult() {
		s, result := batch[done], results.ResultReader()
		s.err = s.rows.scan(s.ctx, result)
		if _, err := result.Close(); err != nil {
			break
		}
		done++
	}
	err = results.Close()
	if time.Since(started) > slowBatch {
		c.plansExpire = started
	}
	return done, err
}

// describe returns the prepared form of the statement at that place in a batch, or nil if it is not to be kept.
func (c *statementCache) describe(ctx context.Context, sql string, place int) (*pgconn.StatementDescription, error) {
	// A longer batch would push its own first statements out of the cache.
	if c.pooled || place >= statementsPerConnection {
		return nil, nil
	}
	if description, ok := c.prepared.Get(sql); ok {
		return description, nil
	}
	if c.prepared.Len() == statementsPerConnection {
		_, oldest, _ := c.prepared.RemoveOldest()
		if err := c.conn.Deallocate(ctx, oldest.Name); err != nil {
			c.stale = true
			return nil, err
		}
	}
	digest := sha256.Sum256([]byte(sql))
	description, err := c.conn.Prepare(ctx, "thoughtline_"+hex.EncodeToString(digest[:16]), sql, nil)
	if err != nil {
		// Postgres may have kept the statement although describing it failed.
		c.stale = true
		return nil, err
	}
	c.prepared.Add(sql, description)
	return description, nil
}

// refresh drops what is out of date. The first time, it finds out whether the connection goes through a pooler.
func (c *statementCache) refresh(ctx context.Context) error {
	now := time.Now()
	switch {
	case c.prepared == nil:
		// A pooler answers the start of a connection itself, with a process id of its own making.
		backend := c.conn.ExecParams(ctx, "SELECT pg_backend_pid()", nil, nil, nil, nil).Read()
		if backend.Err != nil {
			return backend.Err
		}
		c.pooled = string(backend.Rows[0][0]) != strconv.FormatUint(uint64(c.conn.PID()), 10)
		c.prepared, _ = simplelru.NewLRU[string, *pgconn.StatementDescription](statementsPerConnection, nil) // The size is valid.
	case c.pooled:
		return nil
	case c.stale:
		if err := c.conn.Exec(ctx, "DEALLOCATE ALL").Close(); err != nil {
			return err
		}
		c.prepared.Purge()
	case now.After(c.plansExpire):
		if err := c.conn.Exec(ctx, "DISCARD PLANS").Close(); err != nil {
			return err
		}
	default:
		return nil
	}
	c.stale, c.plansExpire = false, now.Add(maxPlanAge)
	return nil
}
