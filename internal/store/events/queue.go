package events

import (
	"context"
	"sync"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// A queue that reaches one of these sizes is closed. Its subscriber then reads the log at its own pace, so a
// slow subscriber costs bounded memory and delays nobody.
const (
	maxQueuedEvents = 512
	maxQueuedBytes  = 1 << 20
)

// queueStep is the unit in which a queue draws on its user's share of memory. The first is free, so that a
// subscriber who keeps up never asks.
const queueStep = 16 << 10

// queue carries live events to one subscriber.
type queue struct {
	ready wait.Signal

	mu     sync.Mutex
	events []queued
	bytes  int
	// memory covers cost, which is the sum of the events' costs. It is nil for the server's own subscriptions.
	memory *fair.Claim
	cost   int
	// closedAt is set once the queue takes no more events. The queue received every event up to that cursor.
	closedAt *models.Cursor
}

type queued struct {
	event *models.Event
	// cost is this queue's part of the event's bytes, which all its subscribers share.
	cost int
}

func newQueue(memory *fair.Claim) *queue { return &queue{ready: wait.NewSignal(), memory: memory} }

// push adds an event without ever blocking, or closes a full queue. before is the cursor just before the event's
// page, and subscribers is how many queues get the event.
func (q *queue) push(event *models.Event, subscribers int, before models.Cursor) {
	cost := event.Bytes() / subscribers
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.closedAt != nil:
		return
	case len(q.events) >= maxQueuedEvents || q.bytes >= maxQueuedBytes || !q.setCost(q.cost+cost):
		q.closedAt = &before
	default:
		q.events = append(q.events, queued{event, cost})
		q.bytes += event.Bytes()
	}
	q.ready.Notify()
}

// setCost reports false if the user's share has no room for the cost.
func (q *queue) setCost(cost int) bool {
	switch held, needed := q.cost/queueStep*queueStep, cost/queueStep*queueStep; {
	case q.memory == nil:
	case needed < held:
		q.memory.ShrinkTo(int64(needed))
	case needed > held && !q.memory.TryGrowTo(int64(needed)):
		return false
	}
	q.cost = cost
	return true
}

// discard drops the events of a queue that nobody will read, and makes it take no more.
func (q *queue) discard() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events, q.closedAt = nil, &models.Cursor{}
	q.setCost(0)
}

func (q *queue) closeAt(at models.Cursor) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closedAt == nil {
		q.closedAt = &at
	}
	q.ready.Notify()
}

// pop waits for the next event. If the queue is closed and empty, it returns the cursor at which it was closed.
func (q *queue) pop(ctx context.Context) (*models.Event, *models.Cursor, error) {
	for {
		if event, closedAt := q.poll(); event != nil || closedAt != nil {
			return event, closedAt, nil
		}
		select {
		case <-q.ready:
		case <-ctx.Done():
			return nil, nil, ctx.Err()
		}
	}
}

func (q *queue) poll() (*models.Event, *models.Cursor) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.events) == 0 {
		return nil, q.closedAt
	}
	first := popFirst(&q.events)
	q.bytes -= first.event.Bytes()
	q.setCost(q.cost - first.cost)
	return first.event, nil
}

// popFirst removes the first event from the slice, and clears its slot so that the event can be collected.
func popFirst[T any](events *[]T) T {
	first := (*events)[0]
	clear((*events)[:1])
	if *events = (*events)[1:]; len(*events) == 0 {
		*events = nil
	}
	return first
}
