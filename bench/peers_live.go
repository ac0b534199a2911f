package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
)

// liveCase is one way to deliver thoughts to subscribers.
type liveCase struct {
	name string
	audience
	// turns is how often a thought is written to each session.
	turns int
	// percentile is the one that is compared, and target is the highest ratio to the peer's that is aimed for.
	percentile, target float64
}

var liveCases = []liveCase{
	{"One subscriber, **p50** / p99 ms", audience{1, 1, []string{"Watch"}}, 200, 50, 1},
	{"1,000 subscribers of one session, p50 / **p99** ms", audience{1000, 1, []string{"Watch"}}, 30, 99, 0.1},
	{"1,000 subscribers of 100 users with 10 nested queries, p50 / **p99** ms", audience{1000, 100, []string{
		"Watch0", "Watch1", "Watch2", "Watch3", "Watch4", "Watch5", "Watch6", "Watch7", "Watch8", "Watch9",
	}}, 10, 99, 1},
}

// compareLive prints the time from a write to its delivery, and the servers' memory. Each of the peer's figures is
// the better of one process and two.
func (c *comparison) compareLive(ctx context.Context) error {
	servers := append([]*comparedServer{c.ours}, c.peers...)
	results := table{{"From a write to its delivery", "Thoughtline", "PostGraphile (processes)", "Ratio", "Target", "Met"}}
	// compare adds a row. figure returns a server's value, of which less is better, and its cell.
	compare := func(name string, target float64, figure func(server int) (float64, string)) {
		ours, cell := figure(0)
		row := []string{name, cell, "", "", "", ""}
		for i, best := 1, 0.0; i < len(servers); i++ {
			if theirs, peerCell := figure(i); i == 1 || theirs < best {
				best, row = theirs, []string{name, cell, fmt.Sprintf("%s (%d)", peerCell, len(servers[i].processes)),
					fmt.Sprintf("%.3f", ours/theirs), fmt.Sprintf("≤ %.2f", target), verdict(ours/theirs <= target)}
			}
		}
		results.add(row...)
	}
	idle, busy := make([]float64, len(servers)), make([]float64, len(servers))
	for i, server := range servers {
		var err error
		if idle[i], err = server.residentMiB(ctx); err != nil {
			return err
		}
	}
	lost, repeated, deliveries := make([]int, len(servers)), make([]int, len(servers)), 0
	for _, live := range liveCases {
		got := make([]fanOutResult, len(servers))
		for i, server := range servers {
			var err error
			if got[i], err = server.measureFanOut(ctx, live.audience, prose(live.turns, thoughtBytes)); err != nil {
				return fmt.Errorf("%s, %s: %w", server.name, live.name, err)
			}
			if _, err := c.catchUp(ctx); err != nil {
				return err
			}
			lost[i], repeated[i], busy[i] = lost[i]+got[i].lost, repeated[i]+got[i].repeated, max(busy[i], got[i].residentMiB)
		}
		deliveries += live.subscribers * live.turns
		compare(live.name, live.target, func(i int) (float64, string) { return float64(got[i].percentile(live.percentile)), got[i].p50AndP99() })
	}
	var peerFaults string
	if len(servers) > 1 {
		peerFaults = fmt.Sprintf("%d / %d", slices.Min(lost[1:]), slices.Min(repeated[1:]))
	}
	results.add("Events lost / repeated, of "+humanize.Comma(int64(deliveries)), fmt.Sprintf("%d / %d", lost[0], repeated[0]), peerFaults,
		"", "0 / 0", verdict(lost[0]+repeated[0] == 0))
	compare("Memory when idle, MiB", 1.0/3, func(i int) (float64, string) { return idle[i], tenths(idle[i]) })
	compare("Memory while delivering, MiB", 1.0/3, func(i int) (float64, string) { return busy[i], tenths(busy[i]) })
	results.print()
	return nil
}
