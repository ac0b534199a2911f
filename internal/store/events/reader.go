package events

import (
	"context"

	"github.com/thoughtline/thoughtline/models"
)

// readToHead reads the log for the hub and delivers what it finds.
func (f *Feed) readToHead(ctx context.Context) error {
	if head := f.announcedHead.Swap(0); head != 0 && head <= f.Position().Position {
		return nil
	}
	return f.readUntil(ctx, func() bool { return false })
}

// readUntil reads to the log's head, or until done returns true.
func (f *Feed) readUntil(ctx context.Context, done func() bool) error {
	if err := f.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.reading.Release(1)
	for !done() {
		from := f.Position()
		page, err := readPage(ctx, f.db.Feed, from, logAfter(f.db.Feed, from))
		if isCursorExpired(err) {
			return f.resetToHead(ctx)
		}
		if err != nil || len(page) == 0 {
			return err
		}
		if err := f.deliver(ctx, from, f.hub.advance(page)); err != nil {
			return err
		}
		f.observer.RecordDispatch(page)
		if len(page) < pageSize {
			break
		}
	}
	return nil
}

// deliver loads each event's object once, however many subscribers want it. If that fails, it closes the queues
// that still lack an event, and their subscribers read the log themselves.
func (f *Feed) deliver(ctx context.Context, before models.Cursor, deliveries []delivery) error {
	events := make([]*models.Event, len(deliveries))
	for i := range deliveries {
		events[i] = deliveries[i].event
	}
	for len(deliveries) > 0 {
		count, err := f.loadPrefix(ctx, f.db.Feed, events)
		if err != nil {
			for _, rest := range deliveries {
				for _, live := range rest.queues {
					live.closeAt(before)
				}
			}
			return err
		}
		for _, next := range deliveries[:count] {
			for _, live := range next.queues {
				live.push(next.event, before)
			}
		}
		deliveries, events = deliveries[count:], events[count:]
	}
	return nil
}

func (f *Feed) resetToHead(ctx context.Context) error {
	head, err := readHead(ctx, f.db.Feed)
	if err != nil {
		return err
	}
	f.logger.Warn("the event log no longer holds this server's position, as after a restore; its subscriptions end with CURSOR_EXPIRED")
	f.onPossibleRestore()
	f.hub.resetTo(head)
	return nil
}

// handleRestore makes every subscriber check its cursor and its user again. A restore may remove a user without
// removing any event, and the reader alone would not notice that.
func (f *Feed) handleRestore(ctx context.Context) error {
	if err := f.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.reading.Release(1)
	f.onPossibleRestore()
	f.hub.resetTo(f.Position())
	return nil
}
