package events

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/models"
)

// hub knows how far this replica has read the log, and which subscribers are receiving live events.
type hub struct {
	subscriptions atomic.Int64

	mu       sync.Mutex
	position models.Cursor
	attached map[route]map[*queue]scopedFilter
}

func newHub(position models.Cursor) *hub {
	return &hub{position: position, attached: map[route]map[*queue]scopedFilter{}}
}

func (h *hub) cursor() models.Cursor {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.position
}

// attach returns a queue that will receive every matching event after the returned cursor, and none before it.
func (h *hub) attach(filter scopedFilter, memory *fair.Claim) (*queue, models.Cursor) {
	live := newQueue(memory)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.attached[filter.route()] == nil {
		h.attached[filter.route()] = map[*queue]scopedFilter{}
	}
	h.attached[filter.route()][live] = filter
	return live, h.position
}

func (h *hub) detach(live *queue, filter scopedFilter) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.attached[filter.route()], live)
	if len(h.attached[filter.route()]) == 0 {
		delete(h.attached, filter.route())
	}
}

// delivery is an event and the queues that want it.
type delivery struct {
	event  *models.Event
	queues []*queue
}

// advance moves the hub's position past the page, and returns which queues want which events. Both happen under
// one lock, so a queue either is attached in time to receive the page or is given a cursor beyond it.
func (h *hub) advance(page []*models.Event) []delivery {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.position = page[len(page)-1].Cursor()
	if len(h.attached) == 0 {
		return nil
	}
	var deliveries []delivery
	for _, event := range page {
		var queues []*queue
		routes := routesOf(event)
		if event.Kind == models.EventUserDeleted {
			routes = slices.Collect(maps.Keys(h.attached))
		}
		for _, route := range routes {
			for live, filter := range h.attached[route] {
				if filter.matches(event) {
					queues = append(queues, live)
				}
			}
		}
		if len(queues) > 0 {
			deliveries = append(deliveries, delivery{event, queues})
		}
	}
	return deliveries
}

// resetTo moves the hub to a position in a log that may have been replaced. It closes every queue, so each
// subscriber checks its own cursor against the log and learns whether that cursor has expired.
func (h *hub) resetTo(head models.Cursor) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, queues := range h.attached {
		for live := range queues {
			live.closeAt(h.position)
		}
	}
	h.position = head
}
