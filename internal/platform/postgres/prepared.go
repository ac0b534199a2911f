package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/uptrace/bun"
)

// Prepared returns a query that runs on db as a prepared statement, which Postgres parses and plans once for
// each connection. Use it for a statement that runs often and whose text is the same each time.
//
// Strings, ids, times and bytes become parameters, while numbers and booleans stay in the text. Wrap a number
// that varies in Number, and write a string that a partial index depends on into the text itself.
//
// Scan takes one destination, which is a pointer to a row or to a slice of rows, or none.
func Prepared(db bun.IDB, query bun.Query) Scanner { return prepared{db: db, query: query} }

// Selected is Prepared for a query of whole rows that may go into a response. It loads only the columns that
// the context's Needs name.
func Selected(db bun.IDB, query bun.Query) Scanner {
	return prepared{db: db, query: query, narrow: true}
}

type prepared struct {
	db     bun.IDB
	query  bun.Query
	narrow bool
}

// statement is one run of a prepared query.
type statement struct {
	ctx    context.Context //nolint:containedctx // The statement may run on another goroutine, in a batch.
	db     bun.IDB
	query  bun.Query
	sql    string
	params parameters
	rows   destination
	err    error
}

func (p prepared) Scan(ctx context.Context, dest ...any) error {
	if len(dest) > 1 {
		return errors.New("a prepared statement scans into one destination")
	}
	s := &statement{ctx: ctx, db: p.db, query: p.query, params: parameters{Dialect: p.db.Dialect()}}
	if len(dest) == 1 {
		s.rows = destinationOf(p.db, dest[0])
	}
	var columns string
	if p.narrow {
		columns = needsOf(ctx).columnsOf(s.rows.table)
		s.rows.inBlocks = columns != "" // The rows last as long as one response.
	}
	var err error
	if s.sql, err = s.params.format(p.query, columns); err != nil {
		return fmt.Errorf("build a statement: %w", err)
	}

	if _, pooled := p.db.(*bun.DB); pooled && pipelineOf(ctx) != nil {
		pipelineOf(ctx).send(s)
	} else {
		sendBatch(ctx, []*statement{s})
	}
	if s.err == nil && s.rows.wantsOne() && s.rows.count == 0 {
		return sql.ErrNoRows
	}
	return s.err
}

type batchKey struct{}

// sendBatch runs statements of one pool or transaction in one round trip. The batch travels to the driver in
// the context, so that it gets its connection, its hooks and its retries as any other statement does.
func sendBatch(ctx context.Context, batch []*statement) {
	_, err := batch[0].db.ExecContext(context.WithValue(ctx, batchKey{}, batch), batch[0].sql)
	if err != nil {
		for _, s := range batch {
			s.err = err
		}
	}
}

// QueriesOf returns the queries that a hook's event stands for. A batch of prepared statements is one event.
// A query is nil if it was sent as plain text.
func QueriesOf(ctx context.Context, event *bun.QueryEvent) []bun.Query {
	batch, _ := ctx.Value(batchKey{}).([]*statement)
	if batch == nil {
		return []bun.Query{event.IQuery}
	}
	queries := make([]bun.Query, len(batch))
	for i, s := range batch {
		queries[i] = s.query
	}
	return queries
}
