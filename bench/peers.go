package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

const (
	fanOutSubscribers, fanOutThoughts = 1000, 100
	// singleSubscriberThoughts keeps the watched session under the limit on thoughts.
	singleSubscriberThoughts = 500
)

func runPeers(ctx context.Context, opts options) error {
	// This process collects garbage less often, because its pauses would show in every figure.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	return withComparison(ctx, opts, func(c *comparison) error {
		// Memory is measured first, before either server has been under load.
		live, err := c.compareLive(ctx)
		if err != nil {
			return err
		}
		load, err := c.compareLoad(ctx)
		if err != nil {
			return err
		}
		printHeading("Peers", c.postgres)
		load.print()
		live.print()
		return nil
	})
}

func (c *comparison) wants(name string) bool {
	return strings.Contains(strings.ToLower(name), strings.ToLower(c.only))
}

// target is a bound on the ratio of Thoughtline's figure to the peer's.
type target struct {
	limit  float64
	atMost bool
}

func (t target) cells(ratio float64) []string {
	if t.atMost {
		return []string{fmt.Sprintf("%.2f", ratio), fmt.Sprintf("≤ %.2f", t.limit), verdict(ratio <= t.limit)}
	}
	return []string{fmt.Sprintf("%.2f", ratio), fmt.Sprintf("≥ %.2g", t.limit), verdict(ratio >= t.limit)}
}

func (c *comparison) compareLive(ctx context.Context) (table, error) {
	results := table{{"Live", c.ours.name, c.peer.name, "Ratio", "Target", "Met"}}
	if !c.wants("delivery and memory") {
		return results, nil
	}
	var idle [2]float64
	var single, many [2]fanOutResult
	for i, server := range []*comparedServer{c.ours, c.peer} {
		var err error
		if idle[i], err = server.residentMiB(ctx); err != nil {
			return nil, err
		}
		if single[i], err = server.measureFanOut(ctx, 1, prose(singleSubscriberThoughts, thoughtBytes)); err != nil {
			return nil, fmt.Errorf("%s, one subscriber: %w", server.name, err)
		}
		if many[i], err = server.measureFanOut(ctx, fanOutSubscribers, prose(fanOutThoughts, thoughtBytes)); err != nil {
			return nil, fmt.Errorf("%s, many subscribers: %w", server.name, err)
		}
	}
	delivery := func(name string, got [2]fanOutResult, percentile float64, goal target) {
		ratio := float64(got[0].percentile(percentile)) / float64(got[1].percentile(percentile))
		results.add(append([]string{name, got[0].p50AndP99(), got[1].p50AndP99()}, goal.cells(ratio)...)...)
	}
	memory := func(name string, ours, peer float64) {
		results.add(append([]string{name, tenths(ours), tenths(peer)}, target{1.0 / 3, true}.cells(ours/peer)...)...)
	}
	delivery("Write to delivery, one subscriber, **p50** / p99 ms", single, 50, target{1, true})
	delivery("Write to delivery, 1,000 subscribers, p50 / **p99** ms", many, 99, target{0.1, true})
	faults := func(i int) string {
		return fmt.Sprintf("%d / %d", single[i].lost+many[i].lost, single[i].repeated+many[i].repeated)
	}
	results.add("Events lost / repeated, of "+humanize.Comma(singleSubscriberThoughts+fanOutSubscribers*fanOutThoughts), faults(0), faults(1), "", "0 / 0", verdict(faults(0) == "0 / 0"))
	memory("Memory, idle, MiB", idle[0], idle[1])
	memory("Memory, delivering to 1,000, MiB", many[0].residentMiB, many[1].residentMiB)
	return results, nil
}

// loadWorkload is one kind of load.
type loadWorkload struct {
	// script is the pgbench script that does the same work on Postgres alone, and first is the
	// number of the first row that the work uses.
	name string
	// script does it on bare Postgres, and first is its first row.
	script string
	first  int
	// oneWord makes each text a single word, which leaves the search index almost nothing to do.
	oneWord bool
	// read picks the operation to run, and storedTexts is the SQL for the texts that it must
	// return. Both are unset for a workload that writes.
	read        func(dialect) operation
	storedTexts string
}

var loadWorkloads = []loadWorkload{
	{name: "Add a thought, 100 users", script: "append.pgbench.sql", first: sessionsOfManyUsers},
	{name: "Add a thought, one user", script: "append.pgbench.sql", first: sessionsOfOneUser},
	{name: "Add a thought that is one long word, 100 users", script: "append.pgbench.sql", first: sessionsOfManyUsers, oneWord: true},
	{
		name: "Read a session with 100 thoughts", script: "thoughts.pgbench.sql", first: fullSessions,
		read: func(d dialect) operation { return d.readThoughts },
		storedTexts: `SELECT array_agg(content ORDER BY thought_number) FROM app.thoughts
			WHERE session_id BETWEEN bench.id(2001) AND bench.id(3000) GROUP BY session_id ORDER BY session_id`,
	},
	{
		name: "Read 1,000 messages with their text", script: "messages.pgbench.sql", first: firstConversation,
		read: func(d dialect) operation { return d.readMessages },
		storedTexts: `SELECT array_agg(content ORDER BY depth) FROM app.messages AS message
			JOIN app.versions AS version ON version.id = current_version_id GROUP BY message.conversation_id ORDER BY message.conversation_id`,
	},
}

func (c *comparison) compareLoad(ctx context.Context) (table, error) {
	results := table{{"32 clients: a second (p50 / p99 ms)", c.ours.name, c.peer.name, "Bare Postgres", "Ratio", "Target", "Met"}}
	var manyUsers float64
	for _, work := range loadWorkloads {
		if !c.wants(work.name) {
			continue
		}
		got, err := c.runRounds(ctx, work)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", work.name, err)
		}
		results.add(append([]string{work.name, got.ours.cell(), got.peer.cell(), got.bare.cell()},
			target{limit: 2}.cells(got.ours.perSecond/got.peer.perSecond)...)...)
		switch {
		case work.first == sessionsOfManyUsers && !work.oneWord:
			manyUsers = got.ours.perSecond
			results.add("… counting the time until all are searchable", humanize.Comma(int64(got.searchable.perSecond)), "", "",
				fmt.Sprintf("%.2f", got.searchable.perSecond/got.peer.perSecond), "", "")
		case work.first == sessionsOfOneUser && manyUsers > 0:
			results.add(append([]string{"… against our own rate with 100 users", "", "", ""}, target{limit: 0.9}.cells(got.ours.perSecond/manyUsers)...)...)
		}
	}
	return results, nil
}

func (r round) cell() string { return humanize.Comma(int64(r.perSecond)) + " (" + r.p50AndP99() + ")" }

// loadResult holds the median round of each server. searchable is Thoughtline's again, counting the
// time until the search index has caught up.
type loadResult struct{ ours, peer, bare, searchable round }

// runRounds runs a workload on Thoughtline, the peer and Postgres alone, alternating between them.
func (c *comparison) runRounds(ctx context.Context, work loadWorkload) (loadResult, error) {
	const warmUp = 2 * time.Second
	contents := prose(10_000, thoughtBytes)
	if work.oneWord {
		contents = hexTexts(len(contents), thoughtBytes)
	}
	servers, acknowledged := []*comparedServer{c.ours, c.peer}, make([]acknowledgedWrites, 2)
	calls := make([]loadCall, len(servers))
	for i, server := range servers {
		calls[i] = newWriteCall(work.first, contents, &acknowledged[i])
		if work.read != nil {
			stored, err := c.storedTexts(ctx, work.storedTexts)
			if err != nil {
				return loadResult{}, err
			}
			if calls[i], err = server.newReadCall(ctx, work.read(server.dialect), work.first, stored); err != nil {
				return loadResult{}, fmt.Errorf("%s: %w", server.name, err)
			}
		}
		if _, _, err := c.runRound(ctx, server, warmUp, calls[i]); err != nil {
			return loadResult{}, fmt.Errorf("%s: %w", server.name, err)
		}
	}
	var ours, peer, bare, searchable []round
	for range c.rounds {
		mine, lag, err := c.runRound(ctx, c.ours, c.roundTime, calls[0])
		if err != nil {
			return loadResult{}, fmt.Errorf("%s: %w", c.ours.name, err)
		}
		theirs, _, err := c.runRound(ctx, c.peer, c.roundTime, calls[1])
		if err != nil {
			return loadResult{}, fmt.Errorf("%s: %w", c.peer.name, err)
		}
		baseline, err := runPgbench(ctx, c.databaseURL, work.script, work.first, contents[0], c.roundTime)
		if err != nil {
			return loadResult{}, err
		}
		ours, peer, bare = append(ours, mine), append(peer, theirs), append(bare, baseline)
		searchable = append(searchable, round{perSecond: float64(len(mine.timings)) / (c.roundTime + lag).Seconds()})
	}
	for i, server := range servers {
		if err := acknowledged[i].verifyStored(ctx, c.db, server.storedThoughts); err != nil {
			return loadResult{}, fmt.Errorf("%s: %w", server.name, err)
		}
	}
	return loadResult{medianRound(ours), medianRound(peer), medianRound(bare), medianRound(searchable)}, nil
}

// runRound applies load to a server. It then waits for Thoughtline's background work, so that none
// of it slows another server's round. The lag is how long that took.
func (c *comparison) runRound(ctx context.Context, server *comparedServer, length time.Duration, call loadCall) (result round, lag time.Duration, err error) {
	if result, err = server.applyLoad(ctx, length, call); err == nil {
		lag, err = c.catchUp(ctx)
	}
	return result, lag, err
}
