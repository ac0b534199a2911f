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
	crowdSubscribers, crowdThoughts = 1000, 100
	// loneThoughts keeps the watched session under the cap on thoughts.
	loneThoughts = 500
)

func runPeers(ctx context.Context, opts options) error {
	// The client's own collections would show in every figure.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	return withComparison(ctx, opts, func(c *comparison) error {
		// Memory comes first, while neither server has been under load.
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

// target judges a ratio of ours to a peer's.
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
	var lone, crowd [2]fanOut
	for i, server := range []*contender{c.ours, c.peer} {
		var err error
		if idle[i], err = server.residentMiB(ctx); err != nil {
			return nil, err
		}
		if lone[i], err = server.deliver(ctx, 1, prose(loneThoughts, thoughtBytes)); err != nil {
			return nil, fmt.Errorf("%s, one subscriber: %w", server.name, err)
		}
		if crowd[i], err = server.deliver(ctx, crowdSubscribers, prose(crowdThoughts, thoughtBytes)); err != nil {
			return nil, fmt.Errorf("%s, many subscribers: %w", server.name, err)
		}
	}
	delivery := func(name string, got [2]fanOut, percentile float64, goal target) {
		ratio := float64(got[0].percentile(percentile)) / float64(got[1].percentile(percentile))
		results.add(append([]string{name, got[0].spread(), got[1].spread()}, goal.cells(ratio)...)...)
	}
	memory := func(name string, ours, peer float64) {
		results.add(append([]string{name, tenths(ours), tenths(peer)}, target{1.0 / 3, true}.cells(ours/peer)...)...)
	}
	delivery("Write to delivery, one subscriber, **p50** / p99 ms", lone, 50, target{1, true})
	delivery("Write to delivery, 1,000 subscribers, p50 / **p99** ms", crowd, 99, target{0.1, true})
	faults := func(i int) string {
		return fmt.Sprintf("%d / %d", lone[i].lost+crowd[i].lost, lone[i].repeated+crowd[i].repeated)
	}
	results.add("Events lost / repeated, of "+humanize.Comma(loneThoughts+crowdSubscribers*crowdThoughts), faults(0), faults(1), "", "0 / 0", verdict(faults(0) == "0 / 0"))
	memory("Memory, idle, MiB", idle[0], idle[1])
	memory("Memory, delivering to 1,000, MiB", crowd[0].residentMiB, crowd[1].residentMiB)
	return results, nil
}

// loadWork is one kind of load.
type loadWork struct {
	name string
	// script does it on bare Postgres, and first is its first row.
	script string
	first  int
	// oneWord writes texts that leave the search index almost nothing to do.
	oneWord bool
	// read and storedTexts are nil and empty for a write.
	read        func(dialect) operation
	storedTexts string
}

var loadWorks = []loadWork{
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
	for _, work := range loadWorks {
		if !c.wants(work.name) {
			continue
		}
		got, err := c.takeTurns(ctx, work)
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

func (r round) cell() string { return humanize.Comma(int64(r.perSecond)) + " (" + r.spread() + ")" }

// turns has the median round of each. searchable is ours, with the index's lag added to its time.
type turns struct{ ours, peer, bare, searchable round }

func (c *comparison) takeTurns(ctx context.Context, work loadWork) (turns, error) {
	const warmUp = 2 * time.Second
	contents := prose(10_000, thoughtBytes)
	if work.oneWord {
		contents = texts(len(contents), thoughtBytes)
	}
	servers, acknowledged := []*contender{c.ours, c.peer}, make([]ledger, 2)
	calls := make([]loadCall, len(servers))
	for i, server := range servers {
		calls[i] = writing(work.first, contents, &acknowledged[i])
		if work.read != nil {
			stored, err := c.storedTexts(ctx, work.storedTexts)
			if err != nil {
				return turns{}, err
			}
			if calls[i], err = server.reading(ctx, work.read(server.dialect), work.first, stored); err != nil {
				return turns{}, fmt.Errorf("%s: %w", server.name, err)
			}
		}
		if _, _, err := c.turn(ctx, server, warmUp, calls[i]); err != nil {
			return turns{}, fmt.Errorf("%s: %w", server.name, err)
		}
	}
	var ours, peer, bare, searchable []round
	for range c.rounds {
		mine, lag, err := c.turn(ctx, c.ours, c.roundTime, calls[0])
		if err != nil {
			return turns{}, fmt.Errorf("%s: %w", c.ours.name, err)
		}
		theirs, _, err := c.turn(ctx, c.peer, c.roundTime, calls[1])
		if err != nil {
			return turns{}, fmt.Errorf("%s: %w", c.peer.name, err)
		}
		floor, err := runPgbench(ctx, c.databaseURL, work.script, work.first, contents[0], c.roundTime)
		if err != nil {
			return turns{}, err
		}
		ours, peer, bare = append(ours, mine), append(peer, theirs), append(bare, floor)
		searchable = append(searchable, round{perSecond: float64(len(mine.timings)) / (c.roundTime + lag).Seconds()})
	}
	for i, server := range servers {
		if err := acknowledged[i].audit(ctx, c.db, server.storedThoughts); err != nil {
			return turns{}, fmt.Errorf("%s: %w", server.name, err)
		}
	}
	return turns{medianRound(ours), medianRound(peer), medianRound(bare), medianRound(searchable)}, nil
}

// turn ends once our background work has, so that none of it falls into another's turn.
func (c *comparison) turn(ctx context.Context, server *contender, length time.Duration, call loadCall) (result round, lag time.Duration, err error) {
	if result, err = server.applyLoad(ctx, length, call); err == nil {
		lag, err = c.catchUp(ctx)
	}
	return result, lag, err
}
