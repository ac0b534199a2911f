package main

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// lostAfter is how long a subscriber may wait for a thought before it counts as lost.
const lostAfter = 10 * time.Second

// audience describes subscribers, each on a socket of its own. They are spread evenly over the sessions, which
// belong to different users, and the subscribers of one session take the operations in turn.
type audience struct {
	subscribers, sessions int
	operations            []string
}

// sessionOf returns the index of a subscriber's session.
func (a audience) sessionOf(subscriber int) int { return subscriber / (a.subscribers / a.sessions) }

// fanOutResult describes the deliveries to an audience.
type fanOutResult struct {
	// timings holds the time from sending a thought to its arrival, for each thought and
	// subscriber.
	timings
	lost, repeated int
	// residentMiB is the server's peak resident memory during the deliveries.
	residentMiB float64
}

// subscriberGroup is a connected audience, with a connection that writes to each of its sessions.
type subscriberGroup struct {
	audience
	writers    []*rawConn
	deliveries chan delivery
	// latest is the highest thought number that each subscriber has received.
	latest []int
	fanOutResult
}

// measureFanOut writes each text to all the sessions at once. It sends each text once all subscribers have received
// the previous one.
func (c *comparedServer) measureFanOut(ctx context.Context, listeners audience, contents []string) (fanOutResult, error) {
	ctx, closeSockets := context.WithCancel(ctx)
	defer closeSockets()
	group, err := c.connectAudience(ctx, listeners)
	if err != nil {
		return fanOutResult{}, err
	}
	// Neither protocol confirms a subscription, so warm-up thoughts are written until two have
	// reached every subscriber.
	for reachedAll := 0; reachedAll < 2; {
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

// connectAudience opens the connections, which close when ctx ends.
func (c *comparedServer) connectAudience(ctx context.Context, listeners audience) (*subscriberGroup, error) {
	group := &subscriberGroup{audience: listeners, deliveries: make(chan delivery, listeners.subscribers), latest: make([]int, listeners.subscribers)}
	if err := inParallel(ctx, listeners.subscribers, func(i int) error {
		session := watchedSessions.first + listeners.sessionOf(i)
		owner := client{&apitest.Client{Site: c.siteFor(i), Token: c.tokenFor(session)}}
		return owner.subscribe(ctx, c.operations[listeners.operations[i%len(listeners.operations)]], i, []string{rowID(session)}, group.deliveries)
	}); err != nil {
		return nil, err
	}
	for session := range listeners.sessions {
		writer, err := c.dial(ctx, session)
		if err != nil {
			return nil, err
		}
		group.writers = append(group.writers, writer)
	}
	return group, nil
}

// writeAndAwait writes a thought to each session and waits until every subscriber has theirs. Deliveries that are
// missing after the timeout count as lost.
func (group *subscriberGroup) writeAndAwait(ctx context.Context, content string, timeout time.Duration) error {
	sent, written := make([]time.Time, group.sessions), make([]writtenRow, group.sessions)
	var writes errgroup.Group
	for session, writer := range group.writers {
		writes.Go(func() (err error) {
			sent[session] = time.Now()
			written[session], err = writer.write("AddThought", watchedSessions.first+session, content)
			return err
		})
	}
	if err := writes.Wait(); err != nil {
		return err
	}
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var arrivals []delivery
	for len(arrivals) < group.subscribers {
		arrived, err := nextDelivery(waiting, group.deliveries)
		if waiting.Err() != nil {
			group.lost += group.subscribers - len(arrivals)
			break
		}
		if err != nil {
			return err
		}
		switch got := int(arrived.thought.Get("thoughtNumber").Int()); {
		case got <= group.latest[arrived.socket]:
			group.repeated++
		case got == written[group.sessionOf(arrived.socket)].number:
			group.latest[arrived.socket], arrivals = got, append(arrivals, arrived)
		}
	}
	// The thoughts are checked last, so that checking one does not delay the arrival of another.
	for _, arrived := range arrivals {
		session := group.sessionOf(arrived.socket)
		expected := want{"id": written[session].id, "content": content}
		if len(group.operations) > 1 {
			expected["session.id"] = rowID(watchedSessions.first + session)
		}
		if err := expected.check(arrived.thought); err != nil {
			return err
		}
		group.timings = append(group.timings, arrived.at.Sub(sent[session]))
	}
	return ctx.Err()
}
