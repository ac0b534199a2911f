package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

const loadClients = 32

// round is the result of one period of load on one server.
type round struct {
	perSecond float64
	timings
}

func medianRound(rounds []round) round {
	slices.SortFunc(rounds, func(a, b round) int { return cmp.Compare(a.perSecond, b.perSecond) })
	return rounds[len(rounds)/2]
}

// loadCall makes one call and checks its response. It returns the time until the response arrived.
type loadCall func(conn *rawConn, random *rand.Rand) (time.Duration, error)

// applyLoad runs loadClients clients for that long. Each makes its next call as soon as it has a
// response.
func (c *comparedServer) applyLoad(ctx context.Context, duration time.Duration, call loadCall) (round, error) {
	clients, ctx := errgroup.WithContext(ctx)
	measured := make([]timings, loadClients)
	start := time.Now()
	for client := range loadClients {
		clients.Go(func() error {
			random := rand.New(rand.NewPCG(uint64(client), uint64(start.UnixNano())))
			conn, err := c.dial(ctx)
			if err != nil {
				return err
			}
			defer conn.close()
			for time.Since(start) < duration {
				took, err := call(conn, random)
				if err != nil {
					return err
				}
				measured[client] = append(measured[client], took)
			}
			return nil
		})
	}
	err := clients.Wait()
	all := slices.Concat(measured...)
	slices.Sort(all)
	return round{float64(len(all)) / time.Since(start).Seconds(), all}, err
}

// newReadCall returns a call that reads a random row. Each row's response is checked against the
// database once, in advance. Later responses are compared with its checksum, which is cheaper.
func (c *comparedServer) newReadCall(ctx context.Context, read operation, first int, stored [][]string) (loadCall, error) {
	checksums := make([]uint32, len(stored))
	conn, err := c.dial(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.close()
	for i := range stored {
		body, err := conn.post(read, first+i, "")
		if err != nil {
			return nil, err
		}
		checksums[i] = crc32.ChecksumIEEE(body)
		if err := (want{read.path: stored[i], "errors": ""}).check(gjson.ParseBytes(body)); err != nil {
			return nil, fmt.Errorf("%w, in %.300s", err, body)
		}
	}
	return func(conn *rawConn, random *rand.Rand) (time.Duration, error) {
		i, start := random.IntN(len(stored)), time.Now()
		body, err := conn.post(read, first+i, "")
		took := time.Since(start)
		if err == nil && crc32.ChecksumIEEE(body) != checksums[i] {
			err = fmt.Errorf("the answer for row %d has changed to %.300s", first+i, body)
		}
		return took, err
	}, nil
}

// addThought adds a thought, and returns its number.
func (c *rawConn) addThought(session int, content string) (int, error) {
	body, err := c.post(c.server.addThought, session, content)
	if err != nil {
		return 0, err
	}
	thought := gjson.GetBytes(body, c.server.addThought.path)
	if thought.Get("content").String() != content {
		return 0, fmt.Errorf("a thought was answered with %.300s", body)
	}
	return int(thought.Get("thoughtNumber").Int()), nil
}

// acknowledgedWrites records the thoughts that a server has acknowledged.
type acknowledgedWrites struct {
	mu       sync.Mutex
	sessions []string
	numbers  []int
	contents []string
}

func newWriteCall(first int, contents []string, acknowledged *acknowledgedWrites) loadCall {
	return func(conn *rawConn, random *rand.Rand) (time.Duration, error) {
		session, content, start := first+random.IntN(peerSessions), contents[random.IntN(len(contents))], time.Now()
		number, err := conn.addThought(session, content)
		took := time.Since(start)
		acknowledged.mu.Lock()
		defer acknowledged.mu.Unlock()
		acknowledged.sessions = append(acknowledged.sessions, rowID(session))
		acknowledged.numbers, acknowledged.contents = append(acknowledged.numbers, number), append(acknowledged.contents, content)
		return took, err
	}
}

// verifyStored fails unless each acknowledged thought is stored as a row of its own.
func (w *acknowledgedWrites) verifyStored(ctx context.Context, db *pgx.Conn, storedThoughts string) error {
	var found int
	err := db.QueryRow(ctx, `SELECT count(DISTINCT (session_id, thought_number))
		FROM unnest($1::uuid[], $2::int[], $3::text[]) AS acknowledged (session_id, thought_number, content)
		JOIN (`+storedThoughts+`) AS stored USING (session_id, thought_number, content)`, w.sessions, w.numbers, w.contents).Scan(&found)
	if err == nil && found != len(w.numbers) {
		return fmt.Errorf("%d thoughts were acknowledged, and %d of them are stored", len(w.numbers), found)
	}
	return err
}
