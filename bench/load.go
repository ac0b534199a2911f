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
type loadCall func(over *line, random *rand.Rand) (time.Duration, error)

// applyLoad has each client call again as soon as it has its answer.
func (c *contender) applyLoad(ctx context.Context, length time.Duration, call loadCall) (round, error) {
	clients, ctx := errgroup.WithContext(ctx)
	measured := make([]timings, loadClients)
	start := time.Now()
	for client := range loadClients {
		clients.Go(func() error {
			random := rand.New(rand.NewPCG(uint64(client), uint64(start.UnixNano())))
			over, err := c.dial(ctx)
			if err != nil {
				return err
			}
			defer over.close()
			for time.Since(start) < length {
				took, err := call(over, random)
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
	over, err := c.dial(ctx)
	if err != nil {
		return nil, err
	}
	defer over.close()
	for i := range stored {
		answer, err := over.post(read, first+i, "")
		if err != nil {
			return nil, err
		}
		checksums[i] = crc32.ChecksumIEEE(answer)
		if err := (want{read.path: stored[i], "errors": ""}).check(gjson.ParseBytes(answer)); err != nil {
			return nil, fmt.Errorf("%w, in %.300s", err, answer)
		}
	}
	return func(over *line, random *rand.Rand) (time.Duration, error) {
		i, start := random.IntN(len(stored)), time.Now()
		answer, err := over.post(read, first+i, "")
		took := time.Since(start)
		if err == nil && crc32.ChecksumIEEE(answer) != checksums[i] {
			err = fmt.Errorf("the answer for row %d has changed to %.300s", first+i, answer)
		}
		return took, err
	}, nil
}

// write adds a thought, and returns its number.
func (l *line) write(session int, content string) (int, error) {
	answer, err := l.post(l.to.addThought, session, content)
	if err != nil {
		return 0, err
	}
	thought := gjson.GetBytes(answer, l.to.addThought.path)
	if thought.Get("content").String() != content {
		return 0, fmt.Errorf("a thought was answered with %.300s", answer)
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

func writing(first int, contents []string, acknowledged *ledger) loadCall {
	return func(over *line, random *rand.Rand) (time.Duration, error) {
		session, content, start := first+random.IntN(peerSessions), contents[random.IntN(len(contents))], time.Now()
		number, err := over.write(session, content)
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
