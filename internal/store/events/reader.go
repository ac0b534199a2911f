package events

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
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
		if err := f.db.AwaitReplication(ctx, f.db.Feed); err != nil {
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

// deliver loads each event's object once, however many subscribers want it. It closes the queues that want an
// event which it could not load, and their subscribers read the log themselves, within their own shares.
func (f *Feed) deliver(ctx context.Context, before models.Cursor, deliveries []delivery) (err error) {
	// heavy holds the users whose objects are so large that loading them here would delay everyone else's events.
	heavy := map[uuid.UUID]bool{}
	for part := range slices.Chunk(deliveries, maxLoadedObjects) {
		if err == nil {
			err = f.loadLight(ctx, part, heavy)
		}
		for _, next := range part {
			for _, live := range next.queues {
				if err != nil || heavy[next.event.UserID] {
					live.closeAt(before)
				} else {
					live.push(next.event, len(next.queues), before)
				}
			}
		}
	}
	return err
}

// loadLight loads the objects of the users who are not heavy, together if they fit and otherwise user by user.
// A user whose objects do not fit by themselves becomes heavy.
func (f *Feed) loadLight(ctx context.Context, deliveries []delivery, heavy map[uuid.UUID]bool) error {
	events := make([]*models.Event, 0, len(deliveries))
	for _, next := range deliveries {
		if !heavy[next.event.UserID] {
			events = append(events, next.event)
		}
	}
	if err := f.loadWithin(ctx, f.db.Feed, events, maxLoadedBytes); !errors.Is(err, errTooLarge) {
		return err
	}
	byUser := postgres.Group(events, func(event *models.Event) uuid.UUID { return event.UserID })
	for user, own := range byUser {
		err := errTooLarge
		if len(byUser) > 1 {
			err = f.loadWithin(ctx, f.db.Feed, own, maxLoadedBytes)
		}
		if heavy[user] = errors.Is(err, errTooLarge); err != nil && !heavy[user] {
			return err
		}
	}
	return nil
}

func (f *Feed) resetToHead(ctx context.Context) error {
	head, err := readHead(ctx, f.db.Feed)
	if err != nil {
		return err
	}
	f.logger.Warn("the event log no longer holds this server's position, as after a restore or a failover that lost writes; subscribers who got lost events get CURSOR_EXPIRED")
	f.onPossibleRestore()
	f.hub.resetTo(head)
	return nil
}

// handleRestore makes every subscriber check its cursor and its user again. A restore or a failover may remove a user
// without removing any event, and the reader alone would not notice that.
func (f *Feed) handleRestore(ctx context.Context) error {
	if err := f.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.reading.Release(1)
	f.onPossibleRestore()
	f.hub.resetTo(f.Position())
	return nil
}
