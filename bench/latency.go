package main

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	sessionThoughts      = 100
	conversationMessages = 1000
	listedItems          = 200
	// branchMessages is how many messages the two branches of a switch differ by.
	branchMessages = 10
)

// latencyFixture is the data that the latency benchmark's client reads and writes.
type latencyFixture struct {
	*server
	// session is the newest session, and conversation is the most recently active conversation.
	session, conversation string
	nodes                 []string
	// otherLeaf is the last node of an inactive branch of the conversation.
	otherLeaf string
}

func runLatency(ctx context.Context, opts options) error {
	return withServer(ctx, opts, func(s *server) error {
		l := &latencyFixture{server: s}
		for _, prepare := range []func(context.Context) error{l.fillLists, l.fillSession, l.fillConversation, l.addBranch} {
			if err := prepare(ctx); err != nil {
				return err
			}
		}
		results := table{{"One client", "Calls", "p50 ms", "p99 ms", "Target p99 ms", "Met"}}
		for _, work := range l.workloads(ctx) {
			measured, err := measure(opts.runs, work.step)
			if err != nil {
				return fmt.Errorf("%s: %w", work.name, err)
			}
			target, met := "", ""
			if work.target > 0 {
				target, met = fmt.Sprint(work.target.Milliseconds()), verdict(measured.percentile(99) <= work.target)
			}
			results.add(work.name, strconv.Itoa(len(measured)), milliseconds(measured.percentile(50)), milliseconds(measured.percentile(99)), target, met)
		}
		printHeading("Latency", s.postgres)
		results.print()
		return nil
	})
}

type workload struct {
	name   string
	target time.Duration
	step   step
}

// workloads lists the reads first, so that they run while the data is still as it was prepared.
func (l *latencyFixture) workloads(ctx context.Context) []workload {
	const ms = time.Millisecond
	thoughts, messages := hexTexts(sessionThoughts, thoughtBytes), hexTexts(conversationMessages, messageBytes)
	leaves := []string{l.otherLeaf, l.nodes[len(l.nodes)-1]}
	return []workload{
		{"Read a session with 100 thoughts", 500 * ms, func(int) (time.Duration, error) {
			return l.timed(ctx, `query($id: ID!) { session(id: $id) { name status thoughts { id thoughtNumber content createdAt } } }`,
				vars{"id": l.session}, want{"thoughts.#.content": thoughts})
		}},
		{"List 50 sessions", 200 * ms, func(int) (time.Duration, error) {
			return l.timed(ctx, `{ sessions { totalCount nodes { id name status createdAt statistics { totalThoughts } } } }`,
				nil, want{"totalCount": listedItems + 1, "nodes.#": listPage, "nodes.0.id": l.session})
		}},
		{"List 50 conversations with their last messages", 200 * ms, func(int) (time.Duration, error) {
			return l.listConversations(ctx, l.conversation)
		}},
		{"Read 1,000 messages with their text", 100 * ms, func(int) (time.Duration, error) {
			return l.readMessages(ctx, l.conversation, messages)
		}},
		{"Switch branch", 50 * ms, func(n int) (time.Duration, error) { return l.switchTo(ctx, leaves[n%2]) }},
		{"Create a session", 100 * ms, func(int) (time.Duration, error) { return l.createSession(ctx, uuid.NewString()) }},
		{"Add a thought", 100 * ms, l.addThoughtStep(ctx)},
		{"Append a message", 10 * ms, func(n int) (time.Duration, error) {
			return l.appendMessage(ctx, l.conversation, uuid.NewString(), conversationMessages+n)
		}},
		{"Write to delivery, one subscriber", 0, l.deliveryStep(ctx)},
	}
}

// addThoughtStep returns a step that adds a thought. It starts a new session at intervals, to stay
// under the limit on thoughts.
func (l *latencyFixture) addThoughtStep(ctx context.Context) step {
	var session string
	return func(n int) (time.Duration, error) {
		if n%sessionThoughts == 0 {
			session = uuid.NewString()
			if _, err := l.createSession(ctx, session); err != nil {
				return 0, err
			}
		}
		return l.addThought(ctx, session, n%sessionThoughts+1, hexText(n, thoughtBytes))
	}
}

// deliveryStep returns a step that measures the time from sending a thought to its arrival at a
// subscriber.
func (l *latencyFixture) deliveryStep(ctx context.Context) step {
	var session string
	deliveries := make(chan delivery, 1)
	return func(n int) (time.Duration, error) {
		if n%sessionThoughts == 0 {
			session = uuid.NewString()
			if _, err := l.createSession(ctx, session); err != nil {
				return 0, err
			}
			if err := l.watch(ctx, []string{session}, deliveries); err != nil {
				return 0, err
			}
			if err := l.awaitMetric(ctx, subscribersMetric, n/sessionThoughts+1); err != nil {
				return 0, err
			}
		}
		number, content := n%sessionThoughts+1, hexText(n, thoughtBytes)
		sent := time.Now()
		if _, err := l.addThought(ctx, session, number, content); err != nil {
			return 0, err
		}
		arrived, err := nextDelivery(ctx, deliveries)
		if err != nil {
			return 0, err
		}
		return arrived.at.Sub(sent), want{"thoughtNumber": number, "content": content}.check(arrived.thought)
	}
}

func (l *latencyFixture) fillLists(ctx context.Context) error {
	return inParallel(ctx, listedItems, func(int) error {
		if _, err := l.createSession(ctx, uuid.NewString()); err != nil {
			return err
		}
		conversation, err := l.create(ctx, apitest.CreateConversation, nil)
		if err != nil {
			return err
		}
		_, err = l.appendMessage(ctx, conversation, uuid.NewString(), 0)
		return err
	})
}

func (l *latencyFixture) fillSession(ctx context.Context) error {
	l.session = uuid.NewString()
	_, err := l.createSession(ctx, l.session)
	for n := 0; n < sessionThoughts && err == nil; n++ {
		_, err = l.addThought(ctx, l.session, n+1, hexText(n, thoughtBytes))
	}
	return err
}

func (l *latencyFixture) fillConversation(ctx context.Context) (err error) {
	if l.conversation, err = l.create(ctx, apitest.CreateConversation, nil); err != nil {
		return err
	}
	for depth := range conversationMessages {
		l.nodes = append(l.nodes, uuid.NewString())
		if _, err := l.appendMessage(ctx, l.conversation, l.nodes[depth], depth); err != nil {
			return err
		}
	}
	return nil
}

// addBranch adds a second branch to the conversation, and then makes the original one active again.
func (l *latencyFixture) addBranch(ctx context.Context) (err error) {
	l.otherLeaf = l.nodes[conversationMessages-branchMessages-1]
	for range branchMessages {
		if l.otherLeaf, err = l.branch(ctx, l.conversation, l.otherLeaf); err != nil {
			return err
		}
	}
	_, err = l.switchTo(ctx, l.nodes[conversationMessages-1])
	return err
}
