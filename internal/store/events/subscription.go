package events

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// RetryDelay is how long a subscriber waits before it tries an absent database again.
const RetryDelay = 250 * time.Millisecond

// Subscription gives one subscriber its events, each once and in order. One goroutine uses it.
//
// It joins replay to live delivery by attaching first: the hub says from where
// its queue is complete, and the log supplies what lies before that.
type Subscription struct {
	feed   *Feed
	filter Filter
	// skip lists the outbox ids of events that were committed before the subscription began.
	skip []int64

	// cursor is how far the subscriber has come. Nothing up to it is given again.
	cursor models.Cursor
	// live, when attached, has every event after liveFrom.
	live     *queue
	liveFrom models.Cursor
	// replaying is true until cursor has been checked against the log and has reached liveFrom.
	replaying bool
	// doubtUser is set when the queue was cut, which a restore may have done.
	doubtUser bool
	// unloaded is the rest of a page of the log, and loaded its part that has its objects.
	unloaded, loaded []*models.Event
}

// Subscribe starts after the cursor, or without one, now. The caller must Close it.
func (f *Feed) Subscribe(ctx context.Context, filter Filter, after *models.Cursor) (*Subscription, error) {
	if err := f.checkUser(ctx, filter.UserID); err != nil {
		return nil, err
	}
	s := &Subscription{feed: f, filter: filter}
	if after != nil {
		s.cursor = *after
	} else {
		now, err := readPresent(ctx, f.DB.Reads, filter.UserID)
		if err != nil {
			return nil, err
		}
		s.cursor, s.skip = now.head, now.unsequenced
	}
	if err := f.checkTopics(ctx, filter, after != nil); err != nil {
		return nil, err
	}
	f.hub.open.Add(1)
	return s, nil
}

var errUserGone = models.Errorf(models.CodeUnavailable, "the database has been restored; connect again")

// checkUser refuses a user whom a restore has removed. A socket remembers who
// signed in, and would wait for ever for the events of an id that is no more.
func (f *Feed) checkUser(ctx context.Context, user uuid.UUID) error {
	exists, err := f.DB.Reads.NewSelect().Table("users").Where("id = ?", user).Exists(ctx)
	if err == nil && !exists {
		f.interrupted()
		return errUserGone
	}
	return err
}

// checkTopics refuses an id that is not the user's. A subscriber who resumes may
// name something deleted since, as it is still owed the news of that.
func (f *Feed) checkTopics(ctx context.Context, filter Filter, resuming bool) error {
	for _, topic := range []struct {
		kind models.ObjectKind
		id   *uuid.UUID
	}{
		{models.KindSession, filter.SessionID},
		{models.KindConversation, filter.ConversationID},
		{models.KindDataSource, filter.DataSourceID},
	} {
		if topic.id == nil {
			continue
		}
		err := postgres.Require(ctx, f.DB.Reads, filter.UserID, topic.kind, *topic.id)
		if owed := resuming && postgres.WasDeleted(err); err != nil && !owed {
			return err
		}
	}
	return nil
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.detach()
	s.feed.hub.open.Add(-1)
}

func (s *Subscription) detach() {
	if s.live != nil {
		s.feed.hub.detach(s.live, s.filter)
		s.live = nil
	}
}

// Next waits for the next event, through any outage of the database. It fails
// when ctx ends, and with CURSOR_EXPIRED where it cannot go on without a gap.
func (s *Subscription) Next(ctx context.Context) (*models.Event, error) {
	for {
		event, err := s.step(ctx)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && postgres.Passing(err):
			postgres.Sleep(ctx, RetryDelay)
		case err != nil:
			return nil, err
		case event != nil && event.Position > s.cursor.Position:
			s.cursor = event.Cursor()
			if event.Deliverable() && !slices.Contains(s.skip, event.OutboxID) {
				return event, nil
			}
		}
	}
}

// step gives the next candidate, or nil after a step towards one.
func (s *Subscription) step(ctx context.Context) (*models.Event, error) {
	switch {
	case len(s.loaded) > 0:
		return shift(&s.loaded), nil
	case len(s.unloaded) > 0:
		return nil, s.feed.withLog(ctx, s.loadSome)
	case s.doubtUser:
		return nil, s.feed.withLog(ctx, s.recheckUser)
	case s.live == nil:
		return nil, s.attach(ctx)
	case s.replaying:
		return nil, s.feed.withLog(ctx, s.replayPage)
	}
	event, cutAt, err := s.live.pop(ctx)
	if cutAt != nil {
		s.detach()
		s.doubtUser = true
		// A quiet subscription's own last event may have been pruned long ago.
		if cutAt.Position > s.cursor.Position {
			s.cursor = *cutAt
		}
	}
	return event, err
}

func (s *Subscription) recheckUser(ctx context.Context) error {
	err := s.feed.checkUser(ctx, s.filter.UserID)
	if errors.Is(err, errUserGone) {
		return errCursorExpired
	}
	s.doubtUser = err != nil
	return err
}

func (s *Subscription) attach(ctx context.Context) error {
	// A cursor from another replica may be ahead of this one. Reading on settles
	// whether it is merely that, or beyond the log's head.
	reached := func() bool { return s.feed.Position().Position >= s.cursor.Position }
	if !reached() {
		// Other subscribers are served by this read, so it must not end with this one.
		shared, release := s.feed.guard(context.WithoutCancel(ctx))
		err := s.feed.readUntil(shared, reached)
		release()
		if err != nil {
			return err
		}
	}
	s.live, s.liveFrom = s.feed.hub.attach(s.filter)
	if s.liveFrom.Position < s.cursor.Position {
		return errCursorExpired
	}
	s.replaying = s.liveFrom != s.cursor
	return nil
}

// withLog runs a read on one subscriber's behalf.
func (f *Feed) withLog(ctx context.Context, read func(context.Context) error) error {
	if err := f.replays.Acquire(ctx, 1); err != nil {
		return err
	}
	defer f.replays.Release(1)
	ctx, release := f.guard(ctx)
	defer release()
	return read(ctx)
}

func (s *Subscription) replayPage(ctx context.Context) error {
	db := s.feed.DB.Reads
	gap := s.filter.narrow(logAfter(db, s.cursor)).Where("position <= ?", s.liveFrom.Position)
	page, err := readPage(ctx, db, s.cursor, gap)
	if err != nil {
		return err
	}
	s.unloaded, s.replaying = page, len(page) == pageEvents
	return nil
}

func (s *Subscription) loadSome(ctx context.Context) error {
	count, err := s.feed.loadPrefix(ctx, s.feed.DB.Reads, s.unloaded)
	if err != nil {
		return err
	}
	s.loaded, s.unloaded = slices.Clone(s.unloaded[:count]), slices.Clone(s.unloaded[count:])
	return nil
}
