package events

import (
	"context"
	"sync"

	"github.com/thoughtline/thoughtline/models"
)

// A queue that holds this much takes no more. Its subscriber then reads the log
// at its own pace, so a slow one costs bounded memory and delays nobody.
const (
	queueEvents = 512
	queueBytes  = 1 << 20
)

// queue carries live events to one subscriber.
type queue struct {
	ready signal

	mu     sync.Mutex
	events []*models.Event
	bytes  int
	// cutAt is set once the queue has refused an event: it got all that it was owed up to there.
	cutAt *models.Cursor
}

func newQueue() *queue { return &queue{ready: newSignal()} }

// push never waits. before is the place in the log just ahead of the event's page.
func (q *queue) push(event *models.Event, before models.Cursor) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.cutAt != nil:
		return
	case len(q.events) >= queueEvents || q.bytes >= queueBytes:
		q.cutAt = &before
	default:
		q.events = append(q.events, event)
		q.bytes += event.Bytes()
	}
	q.ready.raise()
}

func (q *queue) cut(at models.Cursor) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.cutAt == nil {
		q.cutAt = &at
	}
	q.ready.raise()
}

// pop waits for the next event. A queue that was cut and is empty gives where it was cut instead.
func (q *queue) pop(ctx context.Context) (*models.Event, *models.Cursor, error) {
	for {
		if event, cutAt := q.poll(); event != nil || cutAt != nil {
			return event, cutAt, nil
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
		return nil, q.cutAt
	}
	event := shift(&q.events)
	q.bytes -= event.Bytes()
	return event, nil
}

// shift takes the first event off the list, and lets go of it.
func shift(events *[]*models.Event) *models.Event {
	first := (*events)[0]
	(*events)[0] = nil
	if *events = (*events)[1:]; len(*events) == 0 {
		*events = nil
	}
	return first
}
