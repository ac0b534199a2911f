package main

import (
	"context"
	"fmt"
	"slices"
)

// size is the length of the measured conversation, and the number of conversations that its user
// has.
type size struct{ messages, conversations int }

var (
	small             = size{100, 1000}
	longConversation  = size{10_000, 1000}
	manyConversations = size{100, 100_000}
)

const (
	allowedGrowth = 1.5
	contextSize   = 20
	shortFork     = 10
	// wholeRuns is how many times an operation on a whole conversation is timed.
	wholeRuns = 3
)

var phases = []struct{ name, sql string }{
	// Without the checkpoint, the probes would compete for the disk with Postgres writing out the
	// seeded rows.
	{"Right after seeding", "CHECKPOINT"},
	{"After ANALYZE", "ANALYZE"},
}

// probe is an operation whose time should not depend on the size.
type probe struct {
	name string
	// whole is set if the operation touches every message, so that its time may grow with their
	// number.
	whole bool
	step  step
}

var sizes = []size{small, longConversation, manyConversations}

func runScale(ctx context.Context, opts options) error {
	return withSeeded(ctx, opts, nil, func(all []*seededConversation) error {
		var tables []table
		for _, phase := range phases {
			for _, c := range all {
				if _, err := c.db.Exec(ctx, phase.sql); err != nil {
					return fmt.Errorf("run %s: %w", phase.sql, err)
				}
			}
			rows, err := probeAll(ctx, all, phase.name, max(opts.runs/5, 1))
			if err != nil {
				return err
			}
			tables = append(tables, rows)
		}
		printHeading("Scale", all[0].postgres)
		for _, rows := range tables {
			rows.print()
		}
		return nil
	})
}

// withSeeded starts and seeds a server for each size, and then runs work on all of them.
func withSeeded(ctx context.Context, opts options, started []*seededConversation, work func([]*seededConversation) error) error {
	if len(started) == len(sizes) {
		return work(started)
	}
	return withServer(ctx, opts, func(s *server) error {
		c, err := seedConversation(ctx, s, sizes[len(started)])
		if err != nil {
			return err
		}
		return withSeeded(ctx, opts, append(started, c), work)
	})
}

// probeAll runs each probe on every size. It alternates between the sizes call by call, so that a
// slow moment of the machine affects them equally.
func probeAll(ctx context.Context, all []*seededConversation, phase string, runs int) (table, error) {
	rows := table{{phase + ", p50 / p99 ms", "Small", "10,000 messages", "Times", "100,000 conversations", "Times", "Within 1.5 times"}}
	for i, probe := range all[0].probes(ctx) {
		count, allowedForLength := runs, allowedGrowth
		if probe.whole {
			count, allowedForLength = min(runs, wholeRuns), allowedGrowth*float64(longConversation.messages/small.messages)
		}
		measured := make([]timings, len(all))
		for n := range count {
			for at, c := range all {
				took, err := c.probes(ctx)[i].step(n)
				if err != nil {
					return nil, fmt.Errorf("%s, with %d messages among %d conversations: %w", probe.name, sizes[at].messages, sizes[at].conversations, err)
				}
				measured[at] = append(measured[at], took)
			}
		}
		for _, each := range measured {
			slices.Sort(each)
		}
		base, long, many := measured[0], measured[1], measured[2]
		times := func(t timings) float64 { return float64(t.percentile(50)) / float64(base.percentile(50)) }
		rows.add(probe.name, base.p50AndP99(), long.p50AndP99(), tenths(times(long)), many.p50AndP99(), tenths(times(many)),
			verdict(times(long) <= allowedForLength && times(many) <= allowedGrowth))
	}
	return rows, nil
}
