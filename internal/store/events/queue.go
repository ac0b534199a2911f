package events

import (
	"context"
	"sync"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// A queue that reaches one of these sizes is closed. Its subscriber then reads the log at its own pace, so a
// slow subscriber costs bounded memory and delays nobody.
const (
	maxQueuedEvents = 512
	maxQueuedBytes  = 1 << 20
)

// queue carries live events to one subscriber.
type queue struct {
	ready wait.Signal

	mu     sync.Mutex
	events []*models.Event
	bytes  int
	// closedAt is set once the queue takes no more events. The queue received every event up to that cursor.
	closedAt *models.Cursor
}

func newQueue() *queue { return &queue{ready: wait.NewSignal()} }

// push adds an event without ever blocking, or closes a full queue. before is the cursor just before the event's
// page.
func (q *queue) push(event *models.Event, before models.Cursor) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.closedAt != nil:
		return
	case len(q.events) >= maxQueuedEvents || q.bytes >= maxQueuedBytes:
		q.closedAt = &before
	default:
		q.events = append(q.events, event)
		q.bytes += event.Bytes()
	}
	q.ready.Notify()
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
	event := popFirst(&q.events)
	q.bytes -= event.Bytes()
	return event, nil
}

// popFirst removes the first event from the slice, and clears its slot so that the event can be collected.
func popFirst(events *[]*models.Event) *models.Event {
	first := (*events)[0]
	(*events)[0] = nil
	if *events = (*events)[1:]; len(*events) == 0 {
		*events = nil
	}
	return first
}
