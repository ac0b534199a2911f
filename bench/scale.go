package main

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/apitest"
)

// size is that of the measured conversation, and the number of conversations that its user has.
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
	// wholeRuns is how often work on a whole conversation is timed.
	wholeRuns = 3
)

var phases = []struct{ name, sql string }{
	// Without the checkpoint, the probes would share the disk with the writing-out of the seed.
	{"Right after seeding", "CHECKPOINT"},
	{"After ANALYZE", "ANALYZE"},
}

// probe is work whose time should not depend on the size.
type probe struct {
	name string
	// whole work touches every message, so its time may grow with their number.
	whole bool
	step  step
}

type probed struct {
	probe
	timings
}

func runScale(ctx context.Context, opts options) error {
	var postgres string
	results := map[size][][]probed{}
	for _, at := range []size{small, longConversation, manyConversations} {
		if err := withServer(ctx, opts, func(s *server) (err error) {
			postgres = s.postgres
			results[at], err = probeAt(ctx, s, at, max(opts.runs/10, 1))
			return err
		}); err != nil {
			return fmt.Errorf("with %d messages among %d conversations: %w", at.messages, at.conversations, err)
		}
	}
	printHeading("Scale", postgres)
	for p, phase := range phases {
		rows := table{{phase.name + ", p50 / p99 ms", "Small", "10,000 messages", "Times", "100,000 conversations", "Times", "Within 1.5 times"}}
		for i, base := range results[small][p] {
			long, many := results[longConversation][p][i], results[manyConversations][p][i]
			allowedForLength := allowedGrowth
			if base.whole {
				allowedForLength *= float64(longConversation.messages / small.messages)
			}
			rows.add(base.name, base.spread(), long.spread(), tenths(long.times(base)), many.spread(), tenths(many.times(base)),
				verdict(long.times(base) <= allowedForLength && many.times(base) <= allowedGrowth))
		}
		rows.print()
	}
	return nil
}

func (p probed) times(base probed) float64 {
	return float64(p.percentile(50)) / float64(base.percentile(50))
}

// probeAt gives, for each phase, the timings of each probe.
func probeAt(ctx context.Context, s *server, at size, runs int) ([][]probed, error) {
	c, err := seedConversation(ctx, s, at)
	if err != nil {
		return nil, err
	}
	results := make([][]probed, len(phases))
	for p, phase := range phases {
		if _, err := s.db.Exec(ctx, phase.sql); err != nil {
			return nil, err
		}
		for _, probe := range c.probes(ctx) {
			count := runs
			if probe.whole {
				count = min(runs, wholeRuns)
			}
			measured, err := measure(count, probe.step)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", probe.name, err)
			}
			results[p] = append(results[p], probed{probe, measured})
		}
	}
	return results, nil
}

// seeded is a conversation with a second branch at its last message. Every probe leaves it as it was.
type seeded struct {
	client
	id              string
	messages, nodes []string
	leaf, otherLeaf string
}

func seedConversation(ctx context.Context, s *server, at size) (*seeded, error) {
	// The first call makes the user.
	if _, err := s.call(ctx, `{ viewer { id } }`, nil); err != nil {
		return nil, err
	}
	if _, err := s.db.Exec(ctx, stopAutovacuum); err != nil {
		return nil, err
	}
	c := &seeded{client: s.client, messages: texts(at.messages, messageBytes)}
	if _, err := s.seed(ctx, at.conversations-1, c.messages[:2]); err != nil {
		return nil, err
	}
	ids, err := s.seed(ctx, 1, c.messages)
	if err != nil {
		return nil, err
	}
	c.id = ids[0]
	path, err := s.call(ctx, `query($id: ID!) { conversation(id: $id) { worldLine } }`, vars{"id": c.id})
	if err != nil {
		return nil, err
	}
	if err := (want{"worldLine.#": at.messages}).check(path.Result); err != nil {
		return nil, err
	}
	c.nodes = apitest.Strings(path.Get("worldLine"))
	c.leaf = c.nodes[at.messages-1]
	if c.otherLeaf, err = s.branch(ctx, c.id, c.nodes[at.messages-2]); err != nil {
		return nil, err
	}
	_, err = s.switchTo(ctx, c.leaf)
	return c, err
}

func (c *seeded) probes(ctx context.Context) []probe {
	length, conversation := len(c.messages), vars{"id": c.id}
	return []probe{
		{name: "Append", step: c.appendAndDelete(ctx).making},
		{name: "Delete the last message", step: c.appendAndDelete(ctx).deleting},
		{name: "Last page", step: func(int) (time.Duration, error) { return c.readMessages(ctx, c.id, c.messages[length-listPage:]) }},
		{name: "Nearby switch", step: func(int) (time.Duration, error) {
			if _, err := c.switchTo(ctx, c.otherLeaf); err != nil {
				return 0, err
			}
			return c.switchTo(ctx, c.leaf)
		}},
		{name: "Context window", step: func(int) (time.Duration, error) {
			return c.timed(ctx, `query($id: ID!) { conversation(id: $id) { context { openAIMessages } } }`,
				conversation, want{"context.openAIMessages.#.content": c.messages[length-contextSize:]})
		}},
		{name: "Leaves", step: func(int) (time.Duration, error) {
			return c.timed(ctx, `query($id: ID!) { conversation(id: $id) { leaves { nodes { id } } } }`,
				conversation, want{"leaves.nodes.#.id": []string{c.leaf, c.otherLeaf}})
		}},
		{name: "First page of the list", step: func(int) (time.Duration, error) { return c.listConversations(ctx, c.id) }},
		{name: "Fork at the tenth message", step: c.forkAndDelete(ctx, shortFork).making},
		{name: "Fork it whole", whole: true, step: c.forkAndDelete(ctx, length).making},
		{name: "Delete it whole", whole: true, step: c.forkAndDelete(ctx, length).deleting},
	}
}

// A roundTrip makes something and deletes it again, and times both.
type roundTrip func() (making, deleting time.Duration, err error)

func (trip roundTrip) making(int) (time.Duration, error) {
	took, _, err := trip()
	return took, err
}

func (trip roundTrip) deleting(int) (time.Duration, error) {
	_, took, err := trip()
	return took, err
}

func (c *seeded) appendAndDelete(ctx context.Context) roundTrip {
	return func() (making, deleting time.Duration, err error) {
		id := uuid.NewString()
		if making, err = c.appendMessage(ctx, c.id, id, len(c.messages)); err != nil {
			return 0, 0, err
		}
		deleting, err = c.timed(ctx, `mutation($id: ID!) { deleteNode(id: $id) { deletedNodeIds conversation { leaf { id } } } }`,
			vars{"id": id}, want{"deletedNodeIds": []string{id}, "conversation.leaf.id": c.leaf})
		return making, deleting, err
	}
}

func (c *seeded) forkAndDelete(ctx context.Context, length int) roundTrip {
	return func() (making, deleting time.Duration, err error) {
		id := uuid.NewString()
		making, err = c.timed(ctx, `mutation($input: ForkConversationInput!) { forkConversation(input: $input) { id leaf { depth currentVersion { content } } } }`,
			apitest.Input(vars{"id": id, "nodeId": c.nodes[length-1]}),
			want{"id": id, "leaf.depth": length - 1, "leaf.currentVersion.content": c.messages[length-1]})
		if err != nil {
			return 0, 0, err
		}
		deleting, err = c.timed(ctx, `mutation($id: ID!) { deleteConversation(id: $id) }`, vars{"id": id}, want{"@this": id})
		return making, deleting, err
	}
}
