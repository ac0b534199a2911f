package main

import (
	"bytes"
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

// round is one turn of one contender under load.
type round struct {
	perSecond float64
	timings
}

func medianRound(rounds []round) round {
	slices.SortFunc(rounds, func(a, b round) int { return cmp.Compare(a.perSecond, b.perSecond) })
	return rounds[len(rounds)/2]
}

// A loadCall makes one call and checks it, and returns the time until its answer had arrived.
type loadCall func(ctx context.Context, random *rand.Rand, answer *bytes.Buffer) (time.Duration, error)

// applyLoad has each client call again as soon as it has its answer.
func applyLoad(ctx context.Context, length time.Duration, call loadCall) (round, error) {
	clients, ctx := errgroup.WithContext(ctx)
	measured := make([]timings, loadClients)
	start := time.Now()
	for client := range loadClients {
		clients.Go(func() error {
			random := rand.New(rand.NewPCG(uint64(client), uint64(start.UnixNano())))
			for answer := new(bytes.Buffer); time.Since(start) < length; {
				took, err := call(ctx, random, answer)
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

// reading checks each row's answer against the database once, and every later one against that answer's checksum.
func (c *contender) reading(ctx context.Context, read operation, first int, stored [][]string) (loadCall, error) {
	checksums := make([]uint32, len(stored))
	err := inParallel(ctx, len(stored), func(i int) error {
		var answer bytes.Buffer
		if err := c.post(ctx, first+i, read.request(first+i, ""), &answer); err != nil {
			return err
		}
		checksums[i] = crc32.ChecksumIEEE(answer.Bytes())
		if err := (want{read.path: stored[i], "errors": ""}).check(gjson.ParseBytes(answer.Bytes())); err != nil {
			return fmt.Errorf("%w, in %.300s", err, answer.Bytes())
		}
		return nil
	})
	return func(ctx context.Context, random *rand.Rand, answer *bytes.Buffer) (time.Duration, error) {
		i, start := random.IntN(len(stored)), time.Now()
		err := c.post(ctx, first+i, read.request(first+i, ""), answer)
		took := time.Since(start)
		if err == nil && crc32.ChecksumIEEE(answer.Bytes()) != checksums[i] {
			err = fmt.Errorf("the answer for row %d has changed to %.300s", first+i, answer.Bytes())
		}
		return took, err
	}, err
}

// write adds a thought, and returns its number.
func (c *contender) write(ctx context.Context, session int, content string, answer *bytes.Buffer) (int, error) {
	if err := c.post(ctx, session, c.addThought.request(session, content), answer); err != nil {
		return 0, err
	}
	thought := gjson.GetBytes(answer.Bytes(), c.addThought.path)
	if thought.Get("content").String() != content {
		return 0, fmt.Errorf("a thought was answered with %.300s", answer.Bytes())
	}
	return int(thought.Get("thoughtNumber").Int()), nil
}

// ledger holds what a server has acknowledged.
type ledger struct {
	mu       sync.Mutex
	sessions []string
	numbers  []int
	contents []string
}

func (c *contender) writing(first int, contents []string, acknowledged *ledger) loadCall {
	return func(ctx context.Context, random *rand.Rand, answer *bytes.Buffer) (time.Duration, error) {
		session, content, start := first+random.IntN(peerSessions), contents[random.IntN(len(contents))], time.Now()
		number, err := c.write(ctx, session, content, answer)
		took := time.Since(start)
		acknowledged.mu.Lock()
		defer acknowledged.mu.Unlock()
		acknowledged.sessions = append(acknowledged.sessions, rowID(session))
		acknowledged.numbers, acknowledged.contents = append(acknowledged.numbers, number), append(acknowledged.contents, content)
		return took, err
	}
}

// audit fails unless each acknowledged thought is stored, as a row of its own.
func (l *ledger) audit(ctx context.Context, db *pgx.Conn, storedThoughts string) error {
	var found int
	err := db.QueryRow(ctx, `SELECT count(DISTINCT (session_id, thought_number))
		FROM unnest($1::uuid[], $2::int[], $3::text[]) AS acknowledged (session_id, thought_number, content)
		JOIN (`+storedThoughts+`) AS stored USING (session_id, thought_number, content)`, l.sessions, l.numbers, l.contents).Scan(&found)
	if err == nil && found != len(l.numbers) {
		return fmt.Errorf("%d thoughts were acknowledged, and %d of them are stored", len(l.numbers), found)
	}
	return err
}
