package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// followAllUsers has many customers write at a fixed rate, while one subscriber follows them all.
func (s *server) followAllUsers(ctx context.Context, opts options) (table, error) {
	const perSecond, writers = 2000, 100
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	each := min(int(2*opts.caseTime.Seconds())*perSecond/writers, 1000)
	customers, sessions := make([]client, writers), make([]string, writers)
	if err := inParallel(ctx, writers, func(i int) (err error) {
		customers[i] = client{s.ActingFor(fmt.Sprint("customer-", i+1))}
		sessions[i], err = customers[i].create(ctx, apitest.CreateSession, vars{})
		return err
	}); err != nil {
		return nil, err
	}
	cursor, err := s.call(ctx, `{ cursor }`, nil)
	if err != nil {
		return nil, err
	}
	deliveries := make(chan delivery, writers*each)
	wall := `subscription { thoughtAdded(allUsers: true, after: "` + cursor.String() + `") { thought { thoughtNumber content session { id agent user { subject } } } } }`
	if err := s.subscribe(ctx, wall, 0, []string{"wall"}, deliveries); err != nil {
		return nil, err
	}

	start := time.Now()
	dueAt := func(writer, n int) time.Time {
		return start.Add(time.Duration(n*writers+writer) * time.Second / perSecond)
	}
	var writing errgroup.Group
	for i := range writers {
		writing.Go(func() (err error) {
			for n := 0; n < each && err == nil; n++ {
				time.Sleep(time.Until(dueAt(i, n)))
				_, err = customers[i].addThought(ctx, sessions[i], n+1, hexText(n, thoughtBytes))
			}
			return err
		})
	}
	if err := writing.Wait(); err != nil {
		return nil, err
	}
	var delays timings
	var last time.Time
	for received := make([]int, writers); len(delays) < writers*each; {
		next, err := nextDelivery(ctx, deliveries)
		if err != nil {
			return nil, err
		}
		writer := slices.Index(sessions, next.thought.Get("session.id").String())
		if received[writer]++; int(next.thought.Get("thoughtNumber").Int()) != received[writer] {
			return nil, fmt.Errorf("the thought %s came out of order", next.thought.Raw)
		}
		delays, last = append(delays, next.at.Sub(dueAt(writer, received[writer]-1))), next.at
	}
	slices.Sort(delays)
	return table{
		{"One subscriber to all users", "Thoughts", "Delivered each second", "Delay p50 / p99 ms"},
		{"100 users write 2,000 thoughts a second", humanize.Comma(int64(len(delays))), humanize.Comma(int64(float64(len(delays)) / last.Sub(start).Seconds())), delays.p50AndP99()},
	}, nil
}

// eraseLargeUser erases a user of 100,000 messages, while another user writes, reads and waits for each thought's event.
func (s *server) eraseLargeUser(ctx context.Context, _ options) (table, error) {
	large, quiet := client{s.ActingFor("large")}, client{s.ActingFor("quiet")}
	viewer, err := large.call(ctx, `{ viewer { id } }`, nil)
	if err != nil {
		return nil, err
	}
	if err := large.storeMessages(ctx); err != nil {
		return nil, err
	}
	if _, err := s.catchUp(ctx); err != nil {
		return nil, err
	}
	erased, err := s.call(ctx, `mutation($id: ID!) { deleteUser(id: $id) }`, vars{"id": viewer.Get("id").String()})
	if err != nil {
		return nil, err
	}
	start, slowest := time.Now(), time.Duration(0)
	for pending := true; pending; {
		took, err := quiet.slowestOfSome(ctx)
		if err != nil {
			return nil, err
		}
		if err := s.db.QueryRow(ctx, "SELECT EXISTS (SELECT FROM erasures)").Scan(&pending); err != nil {
			return nil, fmt.Errorf("look for the erasure: %w", err)
		}
		slowest = max(slowest, took)
	}
	return table{
		{"Erasing a user of 100,000 messages", "Result"}, {"The call", milliseconds(erased.took) + " ms"}, {"Until all is gone", tenths(time.Since(start).Seconds()) + " s"},
		{"Another user's slowest call or delivery meanwhile", milliseconds(slowest) + " ms"},
	}, nil
}

// storeMessages stores one conversation of 50,000 messages, and 50 of 1,000.
func (c client) storeMessages(ctx context.Context) (err error) {
	var conversation string
	for batch := range 100 {
		if batch == 0 || batch >= 50 {
			if conversation, err = c.create(ctx, apitest.CreateConversation, vars{}); err != nil {
				return err
			}
		}
		messages := make([]vars, 1000)
		for i := range messages {
			messages[i] = vars{"role": "ASSISTANT", "message": vars{"content": hexText(batch*1000+i, messageBytes), "author": "model-0", "usage": vars{"inputTokens": 1}}}
		}
		if _, err := c.call(ctx, `mutation($input: AppendMessagesInput!) { appendMessages(input: $input) { depth } }`,
			apitest.Input(vars{"conversationId": conversation, "messages": messages})); err != nil {
			return err
		}
	}
	return nil
}

// slowestOfSome returns the longest that one of twenty rounds took, each of which writes a thought, waits for its
// event, appends a message and reads a list.
func (c client) slowestOfSome(ctx context.Context) (slowest time.Duration, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	start, deliveries := time.Now(), make(chan delivery, 1)
	session, err := c.create(ctx, apitest.CreateSession, vars{})
	if err != nil {
		return 0, err
	}
	conversation, err := c.create(ctx, apitest.CreateConversation, vars{})
	if err != nil {
		return 0, err
	}
	cursor, err := c.call(ctx, `{ cursor }`, nil)
	if err == nil {
		err = c.subscribe(ctx, `subscription { thoughtAdded(after: "`+cursor.String()+`") { thought { id } } }`, 0, []string{session}, deliveries)
	}
	for n := 0; n < 20 && err == nil; n++ {
		if _, err = c.addThought(ctx, session, n+1, hexText(n, thoughtBytes)); err != nil {
			break
		}
		_, delivered := nextDelivery(ctx, deliveries)
		_, appended := c.appendMessage(ctx, conversation, uuid.NewString(), n)
		_, listed := c.call(ctx, `{ sessions { nodes { id } } }`, nil)
		slowest, err = max(slowest, time.Since(start)), errors.Join(delivered, appended, listed)
		time.Sleep(20 * time.Millisecond)
		start = time.Now()
	}
	return slowest, err
}
