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
	group := &subscriberGroup{deliveries: make(chan delivery, subscribers), latest: make([]int, subscribers)}
	if err := inParallel(ctx, subscribers, func(i int) error {
		return client{c.asOwnerOf(watchedSession)}.subscribe(ctx, c.watch, i, []string{rowID(watchedSession)}, group.deliveries)
	}); err != nil {
		return fanOutResult{}, err
	}
	var err error
	if group.writer, err = c.dial(ctx); err != nil {
		return fanOutResult{}, err
	}
	defer group.writer.close()
	// Neither protocol confirms a subscription, so warm-up thoughts are written until three have
	// reached every subscriber.
	for reachedAll := 0; reachedAll < 3; {
		group.fanOutResult = fanOutResult{}
		if err := group.writeAndAwait(ctx, contents[0], 3*time.Second); err != nil {
			return fanOutResult{}, err
		}
		if group.lost == 0 {
			reachedAll++
		}
	}
	group.fanOutResult = fanOutResult{}
	const memorySamples = 10
	for n, content := range contents {
		if err := group.writeAndAwait(ctx, content, lostAfter); err != nil {
			return fanOutResult{}, err
		}
		if (n+1)%max(len(contents)/memorySamples, 1) == 0 {
			resident, err := c.residentMiB(ctx)
			if err != nil {
				return fanOutResult{}, err
			}
			group.residentMiB = max(group.residentMiB, resident)
		}
	}
	slices.Sort(group.timings)
	return group.fanOutResult, nil
}

// writeAndAwait writes a thought and waits until every subscriber has it. Deliveries that are
// missing after the timeout count as lost.
func (group *subscriberGroup) writeAndAwait(ctx context.Context, content string, timeout time.Duration) error {
	sent := time.Now()
	number, err := group.writer.addThought(watchedSession, content)
	if err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	for awaited := len(group.latest); awaited > 0; {
		arrived, err := nextDelivery(waiting, group.deliveries)
		if waiting.Err() != nil {
			group.lost += awaited
			return ctx.Err()
		}
		if err != nil {
			return err
		}
		switch got := int(arrived.thought.Get("thoughtNumber").Int()); {
		case got <= group.latest[arrived.socket]:
			group.repeated++
		case got == number:
			if err := (want{"content": content}).check(arrived.thought); err != nil {
				return err
			}
			group.latest[arrived.socket], group.timings = got, append(group.timings, arrived.at.Sub(sent))
			awaited--
		}
	}
	return nil
}
