package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/google/uuid"
)

const (
	subscribersMetric    = "thoughtline_subscribers"
	socketsMetric        = "thoughtline_sockets"
	subscriptionTargetKB = 60
	maxPerSocket         = 200
)

// subscriptionLoad holds the measurements of a server with many open subscriptions.
type subscriptionLoad struct {
	before, open, closed memory
	// delivery is the time from sending each thought to its arrival.
	delivery timings
}

func runSubscribers(ctx context.Context, opts options) error {
	costs := table{{"For each of " + humanize.Comma(int64(opts.subscribers)) + " subscriptions", "Resident KB", "Heap KB", "Stacks KB",
		"Resident within 60 KB", "Delivery p50 ms", "Delivery p99 ms"}}
	totals := table{{"The whole server", "Goroutines", "Resident MB", "Heap MB", "Stacks MB"}}
	var postgres string
	for _, layout := range []struct {
		name      string
		perSocket int
	}{{"One a socket", 1}, {"200 a socket", maxPerSocket}} {
		var c subscriptionLoad
		// Each layout gets its own server, or the second would reuse the memory that the first left
		// allocated.
		if err := withServer(ctx, opts, func(s *server) error {
			postgres = s.postgres
			return c.measure(ctx, s, opts, layout.perSocket)
		}); err != nil {
			return err
		}
		each := func(before, open float64) float64 { return (open - before) / float64(opts.subscribers) / 1e3 }
		resident := each(c.before.resident, c.open.resident)
		costs.add(layout.name, tenths(resident), tenths(each(c.before.heap, c.open.heap)), tenths(each(c.before.stacks, c.open.stacks)),
			verdict(resident <= subscriptionTargetKB), milliseconds(c.delivery.percentile(50)), milliseconds(c.delivery.percentile(99)))
		totals.add(c.before.row(layout.name + ": before")...)
		totals.add(c.open.row(layout.name + ": open")...)
		totals.add(c.closed.row(fmt.Sprintf("%s: %s after closing", layout.name, opts.settle))...)
	}
	printHeading("Subscribers", postgres)
	costs.print()
	totals.print()
	return nil
}

func (m memory) row(name string) []string {
	return []string{name, fmt.Sprint(m.goroutines), tenths(m.resident / 1e6), tenths(m.heap / 1e6), tenths(m.stacks / 1e6)}
}

func tenths(value float64) string { return fmt.Sprintf("%.1f", value) }

func (c *subscriptionLoad) measure(ctx context.Context, s *server, opts options, perSocket int) (err error) {
	sessions := make([]string, opts.subscribers)
	if err := inParallel(ctx, len(sessions), func(i int) error {
		sessions[i] = uuid.NewString()
		_, err := s.createSession(ctx, sessions[i])
		return err
	}); err != nil {
		return err
	}
	s.HTTP.CloseIdleConnections()
	if c.before, err = s.memory(ctx); err != nil {
		return err
	}
	if err := c.measureWhileOpen(ctx, s, sessions, perSocket); err != nil {
		return err
	}
	for _, metric := range []string{subscribersMetric, socketsMetric} {
		if err := s.awaitMetric(ctx, metric, 0); err != nil {
			return err
		}
	}
	// Go returns memory to the system only after collecting it, and then slowly.
	if _, err := s.memory(ctx); err != nil {
		return err
	}
	select {
	case <-time.After(opts.settle):
	case <-ctx.Done():
	}
	c.closed, err = s.memory(ctx)
	return err
}

func (c *subscriptionLoad) measureWhileOpen(ctx context.Context, s *server, sessions []string, perSocket int) (err error) {
	ctx, closeSockets := context.WithCancel(ctx)
	defer closeSockets()
	deliveries := make(chan delivery, len(sessions))
	sockets := slices.Collect(slices.Chunk(sessions, perSocket))
	if err := inParallel(ctx, len(sockets), func(i int) error { return s.watch(ctx, sockets[i], deliveries) }); err != nil {
		return err
	}
	if err := s.awaitMetric(ctx, subscribersMetric, len(sessions)); err != nil {
		return err
	}
	if c.delivery, err = deliverToEach(ctx, func(int) client { return s.client }, sessions, deliveries); err != nil {
		return err
	}
	s.HTTP.CloseIdleConnections()
	if c.open, err = s.memory(ctx); err != nil {
		return err
	}
	if len(deliveries) > 0 {
		extra := <-deliveries
		return fmt.Errorf("a subscriber got more than its thought, or was dropped: %+v", extra)
	}
	return nil
}

// deliverToEach adds a thought to every session, and checks that each subscriber gets its own, once.
func deliverToEach(ctx context.Context, ownerOf func(session int) client, sessions []string, deliveries <-chan delivery) (timings, error) {
	sent := make([]time.Time, len(sessions))
	if err := inParallel(ctx, len(sessions), func(i int) error {
		sent[i] = time.Now()
		_, err := ownerOf(i).addThought(ctx, sessions[i], 1, hexText(i, thoughtBytes))
		return err
	}); err != nil {
		return nil, err
	}
	awaited := make(map[string]int, len(sessions))
	for i, session := range sessions {
		awaited[session] = i
	}
	var measured timings
	for len(awaited) > 0 {
		arrived, err := nextDelivery(ctx, deliveries)
		if err != nil {
			return nil, err
		}
		i, ok := awaited[arrived.session]
		if !ok {
			return nil, fmt.Errorf("the subscriber of session %s got a second thought", arrived.session)
		}
		delete(awaited, arrived.session)
		if err := (want{"content": hexText(i, thoughtBytes)}).check(arrived.thought); err != nil {
			return nil, err
		}
		measured = append(measured, arrived.at.Sub(sent[i]))
	}
	slices.Sort(measured)
	return measured, nil
}
