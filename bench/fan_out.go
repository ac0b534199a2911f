package main

import (
	"context"
	"slices"
	"time"
)

// lostAfter is how long a subscriber may go without a thought before that counts as lost.
const lostAfter = 10 * time.Second

// fanOut is what the subscribers of one session got.
type fanOut struct {
	// timings run from sending a thought to its arrival, at each subscriber.
	timings
	lost, repeated int
	// residentMiB is the most that the server held meanwhile.
	residentMiB float64
}

// audience is the subscribers of the watched session.
type audience struct {
	writer     *line
	deliveries chan delivery
	// latest is the highest number that each subscriber has had.
	latest []int
	fanOut
}

// deliver writes thoughts one at a time, each once all subscribers have had the one before.
func (c *contender) deliver(ctx context.Context, subscribers int, contents []string) (fanOut, error) {
	ctx, closeSockets := context.WithCancel(ctx)
	defer closeSockets()
	a := &audience{deliveries: make(chan delivery, subscribers), latest: make([]int, subscribers)}
	if err := inParallel(ctx, subscribers, func(i int) error {
		return client{c.asOwnerOf(watchedSession)}.subscribe(ctx, c.watch, i, []string{rowID(watchedSession)}, a.deliveries)
	}); err != nil {
		return fanOut{}, err
	}
	var err error
	if a.writer, err = c.dial(ctx); err != nil {
		return fanOut{}, err
	}
	defer a.writer.close()
	// Neither protocol confirms a subscription, so thoughts are written until some have reached everyone.
	for reachedAll := 0; reachedAll < 3; {
		a.fanOut = fanOut{}
		if err := a.announce(ctx, contents[0], 3*time.Second); err != nil {
			return fanOut{}, err
		}
		if a.lost == 0 {
			reachedAll++
		}
	}
	a.fanOut = fanOut{}
	const memorySamples = 10
	for n, content := range contents {
		if err := a.announce(ctx, content, lostAfter); err != nil {
			return fanOut{}, err
		}
		if (n+1)%max(len(contents)/memorySamples, 1) == 0 {
			resident, err := c.residentMiB(ctx)
			if err != nil {
				return fanOut{}, err
			}
			a.residentMiB = max(a.residentMiB, resident)
		}
	}
	slices.Sort(a.timings)
	return a.fanOut, nil
}

func (a *audience) announce(ctx context.Context, content string, patience time.Duration) error {
	sent := time.Now()
	number, err := a.writer.write(watchedSession, content)
	if err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(ctx, patience)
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
