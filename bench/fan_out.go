package main

import (
	"context"
	"slices"
	"time"
)

// lostAfter is how long a subscriber may wait for a thought before it counts as lost.
const lostAfter = 10 * time.Second

// fanOutResult describes the deliveries to the subscribers of one session.
type fanOutResult struct {
	// timings holds the time from sending a thought to its arrival, for each thought and
	// subscriber.
	timings
	lost, repeated int
	// residentMiB is the server's peak resident memory during the deliveries.
	residentMiB float64
}

// subscriberGroup is the subscribers of the watched session, with the connection that writes to it.
type subscriberGroup struct {
	writer     *rawConn
	deliveries chan delivery
	// latest is the highest thought number that each subscriber has received.
	latest []int
	fanOutResult
}

// measureFanOut writes thoughts one at a time. It sends each once all subscribers have received the
// previous one.
func (c *comparedServer) measureFanOut(ctx context.Context, subscribers int, contents []string) (fanOutResult, error) {
	ctx, closeSockets := context.WithCancel(ctx)
	defer closeSockets()
	a := &subscriberGroup{deliveries: make(chan delivery, subscribers), latest: make([]int, subscribers)}
	if err := inParallel(ctx, subscribers, func(i int) error {
		return client{c.asOwnerOf(watchedSession)}.subscribe(ctx, c.watch, i, []string{rowID(watchedSession)}, a.deliveries)
	}); err != nil {
		return fanOutResult{}, err
	}
	var err error
	if a.writer, err = c.dial(ctx); err != nil {
		return fanOutResult{}, err
	}
	defer a.writer.close()
	// Neither protocol confirms a subscription, so warm-up thoughts are written until three have
	// reached every subscriber.
	for reachedAll := 0; reachedAll < 3; {
		a.fanOutResult = fanOutResult{}
		if err := a.writeAndAwait(ctx, contents[0], 3*time.Second); err != nil {
			return fanOutResult{}, err
		}
		if a.lost == 0 {
			reachedAll++
		}
	}
	a.fanOutResult = fanOutResult{}
	const memorySamples = 10
	for n, content := range contents {
		if err := a.writeAndAwait(ctx, content, lostAfter); err != nil {
			return fanOutResult{}, err
		}
		if (n+1)%max(len(contents)/memorySamples, 1) == 0 {
			resident, err := c.residentMiB(ctx)
			if err != nil {
				return fanOutResult{}, err
			}
			a.residentMiB = max(a.residentMiB, resident)
		}
	}
	slices.Sort(a.timings)
	return a.fanOutResult, nil
}

// writeAndAwait writes a thought and waits until every subscriber has it. Deliveries that are
// missing after the timeout count as lost.
func (a *subscriberGroup) writeAndAwait(ctx context.Context, content string, timeout time.Duration) error {
	sent := time.Now()
	number, err := a.writer.addThought(watchedSession, content)
	if err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for awaited := len(a.latest); awaited > 0; {
		arrived, err := nextDelivery(waiting, a.deliveries)
		if waiting.Err() != nil {
			a.lost += awaited
			return ctx.Err()
		}
		if err != nil {
			return err
		}
		switch got := int(arrived.thought.Get("thoughtNumber").Int()); {
		case got <= a.latest[arrived.socket]:
			a.repeated++
		case got == number:
			if err := (want{"content": content}).check(arrived.thought); err != nil {
				return err
			}
			a.latest[arrived.socket], a.timings = got, append(a.timings, arrived.at.Sub(sent))
			awaited--
		}
	}
	return nil
}
