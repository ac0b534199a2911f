package events

import (
	"sync"
	"sync/atomic"

	"github.com/thoughtline/thoughtline/models"
)

// hub knows how far this replica has read the log, and who is listening live.
type hub struct {
	open atomic.Int64

	mu       sync.Mutex
	position models.Cursor
	attached map[route]map[*queue]Filter
}

func newHub(position models.Cursor) *hub {
	return &hub{position: position, attached: map[route]map[*queue]Filter{}}
}

func (h *hub) cursor() models.Cursor {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.position
}

// attach returns a queue that will get every matching event after the returned cursor, and none before.
func (h *hub) attach(filter Filter) (*queue, models.Cursor) {
	live := newQueue()
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.attached[filter.route()] == nil {
		h.attached[filter.route()] = map[*queue]Filter{}
	}
	h.attached[filter.route()][live] = filter
	return live, h.position
}

func (h *hub) detach(live *queue, filter Filter) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.attached[filter.route()], live)
	if len(h.attached[filter.route()]) == 0 {
		delete(h.attached, filter.route())
	}
}

// delivery is an event and the queues that want it.
type delivery struct {
	event *models.Event
	to    []*queue
}

// advance moves past the page and says who is owed which of its events. Both
// happen under one lock: a queue is either attached in time to be owed the page,
// or told a cursor beyond it.
func (h *hub) advance(page []*models.Event) []delivery {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.position = page[len(page)-1].Cursor()
	var owed []delivery
	for _, event := range page {
		var to []*queue
		for _, route := range routesOf(event) {
			for live, filter := range h.attached[route] {
				if filter.matches(event) {
					to = append(to, live)
				}
			}
		}
		if len(to) > 0 {
			owed = append(owed, delivery{event, to})
		}
	}
	return owed
}

// restart moves to another history of the log. Each subscriber goes back to the
// log with the cursor that it had, and so learns whether that has expired.
func (h *hub) restart(head models.Cursor) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, queues := range h.attached {
		for live := range queues {
			live.cut(h.position)
		}
	}
	h.position = head
}
