package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"
)

// writtenRow is a thought or a message that a server has acknowledged.
type writtenRow struct {
	id      uuid.UUID
	parent  int
	number  int
	content string
}

// write adds a thought or a message to a row, under a new id as a client that retries would.
func (c *rawConn) write(operation string, row int, content string) (writtenRow, error) {
	id := uuid.New()
	// The generated texts need no escaping.
	body, err := c.post(operation, row, `{"id":"`+rowID(row)+`","newId":"`+id.String()+`","content":"`+content+`"}`)
	if err != nil {
		return writtenRow{}, err
	}
	added := gjson.GetBytes(body, c.server.added)
	if echo := added.Get("content"); added.Get("id").Str != id.String() || echo.Exists() && echo.Str != content {
		return writtenRow{}, fmt.Errorf("a write was answered with %.300s", body)
	}
	return writtenRow{id, row, int(added.Get("number").Int()), content}, nil
}

// acknowledgedWrites records the writes that a server has acknowledged.
type acknowledgedWrites struct {
	mu   sync.Mutex
	rows []writtenRow
}

func (w *acknowledgedWrites) newCall(work peerWorkload, contents []string) loadCall {
	return func(conn *rawConn, random *rand.Rand) (time.Duration, error) {
		start := time.Now()
		written, err := conn.write(work.operation, work.rows.first+random.IntN(work.rows.count), contents[random.IntN(len(contents))])
		took := time.Since(start)
		w.mu.Lock()
		defer w.mu.Unlock()
		w.rows = append(w.rows, written)
		return took, err
	}
}

// verifyStored fails unless each acknowledged write is stored with its text, under a number of its own.
func (w *acknowledgedWrites) verifyStored(ctx context.Context, db *pgx.Conn, stored string) error {
	var ids []uuid.UUID
	var parents, numbers []int
	var contents []string
	for _, row := range w.rows {
		ids, parents, numbers, contents = append(ids, row.id), append(parents, row.parent), append(numbers, row.number), append(contents, row.content)
	}
	var found int
	err := db.QueryRow(ctx, `SELECT count(DISTINCT (parent, number))
		FROM unnest($1::uuid[], $2::int[], $3::int[], $4::text[]) AS acknowledged (id, parent, number, content)
		JOIN (`+stored+`) AS stored (id, parent_id, number, content) USING (id, number, content)
		WHERE parent_id = bench.id(parent)`, ids, parents, numbers, contents).Scan(&found)
	if err == nil && found != len(w.rows) {
		return fmt.Errorf("%d writes were acknowledged, and %d of them are stored", len(w.rows), found)
	}
	return err
}
