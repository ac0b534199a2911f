package main

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// expectedAnswers returns the data that a read must return for each of its rows, from peers/answers.sql.
func (c *comparison) expectedAnswers(ctx context.Context, work peerWorkload) ([]any, error) {
	rows, _ := c.db.Query(ctx, "SELECT "+pgx.Identifier{"bench", work.operation}.Sanitize()+"(bench.id(n)) FROM generate_series($1::int, $2::int) AS n ORDER BY n",
		work.rows.first, work.rows.first+work.rows.count-1)
	return pgx.CollectRows(rows, pgx.RowTo[any])
}

// newReadCall returns a call that reads a random row. Each row's response is checked against the expected data
// once, in advance. Later responses are compared with its checksum, which is cheaper.
func (c *comparedServer) newReadCall(ctx context.Context, work peerWorkload, expected []any) (loadCall, error) {
	variables, checksums := make([]string, len(expected)), make([]uint32, len(expected))
	var claimed, next atomic.Int64
	_, err := c.applyLoad(ctx, func() bool { return claimed.Add(1) <= int64(len(expected)) }, func(conn *rawConn, _ *rand.Rand) (time.Duration, error) {
		i := int(next.Add(1)) - 1
		variables[i] = strings.ReplaceAll(work.variables, "ROW", rowID(work.rows.first+i))
		body, err := conn.post(work.operation, work.rows.first+i, variables[i])
		if err != nil {
			return 0, err
		}
		checksums[i] = crc32.ChecksumIEEE(body)
		return 0, checkAnswer(body, expected[i])
	})
	return func(conn *rawConn, random *rand.Rand) (time.Duration, error) {
		i, start := random.IntN(len(checksums)), time.Now()
		body, err := conn.post(work.operation, work.rows.first+i, variables[i])
		took := time.Since(start)
		if err == nil && crc32.ChecksumIEEE(body) != checksums[i] {
			err = fmt.Errorf("the answer for row %d has changed to %.300s", work.rows.first+i, body)
		}
		return took, err
	}, err
}

func checkAnswer(body []byte, expected any) error {
	var response struct{ Data, Errors any }
	if err := json.Unmarshal(body, &response); err != nil || response.Errors != nil {
		return fmt.Errorf("a read was answered with %.500s", body)
	}
	if problem := difference(response.Data, expected); problem != "" {
		return fmt.Errorf("wrong answer at data%s", problem)
	}
	return nil
}

// difference returns the path of the first expected value that got lacks, with both values, or "" if there is
// none. An object may have more fields than are expected.
func difference(got, expected any) string {
	switch expected := expected.(type) {
	case map[string]any:
		if object, ok := got.(map[string]any); ok {
			for name, value := range expected {
				field, present := object[name]
				if !present {
					return "." + name + ": it is missing"
				}
				if problem := difference(field, value); problem != "" {
					return "." + name + problem
				}
			}
			return ""
		}
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(expected) {
			for i := range list {
				if problem := difference(list[i], expected[i]); problem != "" {
					return fmt.Sprint(".", i, problem)
				}
			}
			return ""
		}
	default:
		if got == expected || sameTime(got, expected) {
			return ""
		}
	}
	return fmt.Sprintf(": got %.200s, want %.200s", fmt.Sprint(got), fmt.Sprint(expected))
}

// sameTime reports whether both values are the same instant. The servers write a time in different ways.
func sameTime(a, b any) bool {
	first, firstErr := time.Parse(time.RFC3339Nano, fmt.Sprint(a))
	second, secondErr := time.Parse(time.RFC3339Nano, fmt.Sprint(b))
	return firstErr == nil && secondErr == nil && first.Equal(second)
}
