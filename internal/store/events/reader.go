package events

import (
	"context"

	"github.com/thoughtline/thoughtline/models"
)

// readToHead reads the log on the hub's behalf, and delivers what it finds.
func (f *Feed) readToHead(ctx context.Context) error {
	if head := f.announced.Swap(0); head != 0 && head <= f.Position().Position {
		return nil
	}
	return f.readUntil(ctx, func() bool { return false })
}

// readUntil reads to the log's head, unless it is done sooner.
func (f *Feed) readUntil(ctx context.Context, done func() bool) error {
	if err := f.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.reading.Release(1)
	for !done() {
		from := f.Position()
		page, err := readPage(ctx, f.DB.Feed, from, logAfter(f.DB.Feed, from))
		if expired(err) {
			return f.restart(ctx)
		}
		if err != nil || len(page) == 0 {
			return err
		}
		if err := f.deliver(ctx, from, f.hub.advance(page)); err != nil {
			return err
		}
		if f.Dispatched != nil {
			f.Dispatched(page)
		}
		if len(page) < pageEvents {
			break
		}
	}
	return nil
}

// deliver loads each event's object once, however many want it. If that fails,
// those still owed something are sent back to the log.
func (f *Feed) deliver(ctx context.Context, before models.Cursor, owed []delivery) error {
	events := make([]*models.Event, len(owed))
	for i := range owed {
		events[i] = owed[i].event
	}
	for len(owed) > 0 {
		count, err := f.loadPrefix(ctx, f.DB.Feed, events)
		if err != nil {
			for _, rest := range owed {
				for _, live := range rest.to {
					live.cut(before)
				}
			}
			return err
		}
		for _, next := range owed[:count] {
			for _, live := range next.to {
				live.push(next.event, before)
			}
		}
		owed, events = owed[count:], events[count:]
	}
	return nil
}

func (f *Feed) restart(ctx context.Context) error {
	head, err := readHead(ctx, f.DB.Feed)
	if err != nil {
		return err
	}
	f.Logger.Warn("the event log no longer holds this server's position, as after a restore; its subscriptions end with CURSOR_EXPIRED")
	f.interrupted()
	f.hub.restart(head)
	return nil
}

// restored has every subscriber check where it stands. A restore may remove
// users and no event, and the reader alone would not notice that.
func (f *Feed) restored(ctx context.Context) error {
	if err := f.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.reading.Release(1)
	f.interrupted()
	f.hub.restart(f.Position())
	return nil
}
