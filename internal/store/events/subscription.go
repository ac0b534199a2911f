package events

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// RetryDelay is how long to wait before trying an unavailable database again.
const RetryDelay = 250 * time.Millisecond

// Subscription gives one subscriber its events, each once and in order. Only one goroutine may use it. To join
// replay to live delivery without a gap, it first attaches a queue to the hub. The hub says from which cursor
// the queue is complete, and the log supplies the events before that.
type Subscription struct {
	feed   *Feed
	filter scopedFilter
	// skipped holds the events that were committed before the subscription began.
	skipped outboxRows

	// cursor is the last event that the subscriber has passed. No event up to it is delivered again.
	cursor models.Cursor
	// ownCursor is behind cursor if the subscriber has since passed only events that it does not want.
	ownCursor models.Cursor
	// live, while it is attached, receives every event after liveFrom.
	live     *queue
	liveFrom models.Cursor
	// replaying is true until cursor has been checked against the log and has reached liveFrom.
	replaying bool
	// mustRecheckUser is set when the queue was closed, because the cause may be a restore that removed the
	// user.
	mustRecheckUser bool
	// These hold the rest of a replayed page. The events in loaded already have their objects.
	unloaded, loaded []*models.Event
	// idleBytes is the memory that the subscriber's work holds between events. It is nil until the first Next.
	idleBytes *int
	// loadedBytes is what the work holds beyond that for the events in loaded.
	loadedBytes int
}

// Subscribe starts a subscription after the cursor, or from now if there is no cursor. The caller must Close it.
func (f *Feed) Subscribe(ctx context.Context, scope access.Scope, filter Filter, after *models.Cursor) (*Subscription, error) {
	if err := f.checkUser(ctx, scope); err != nil {
		return nil, err
	}
	s := &Subscription{feed: f, filter: scopedFilter{filter, scope}}
	if after != nil {
		s.cursor = *after
	} else {
		now, err := readStartingPoint(ctx, f.db.Reads, scope)
		if err != nil {
			return nil, err
		}
		s.cursor, s.skipped = now.head, now.unsequenced
	}
	s.ownCursor = s.cursor
	if err := f.checkTopics(ctx, scope, filter, after != nil); err != nil {
		return nil, err
	}
	f.hub.subscriptions.Add(1)
	return s, nil
}

var errUserRemoved = models.Errorf(models.CodeUnavailable, "the database has been restored; connect again")

// checkUser refuses a user whom a restore has removed. A socket remembers who signed in, so it would otherwise
// wait for ever for the events of a user who no longer exists.
func (f *Feed) checkUser(ctx context.Context, scope access.Scope) error {
	if scope.Actor() == uuid.Nil {
		return nil
	}
	user, err := f.users.ByID(ctx, scope.Actor())
	if err == nil && user == nil {
		f.onPossibleRestore()
		return errUserRemoved
	}
	return err
}

// checkTopics refuses an id that the scope does not cover. A subscriber who resumes may name an object that has
// been deleted since, because the subscriber must still receive the event of that deletion.
func (f *Feed) checkTopics(ctx context.Context, scope access.Scope, filter Filter, resuming bool) error {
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
		err := postgres.Require(ctx, f.db.Reads, scope, topic.kind, *topic.id)
		if allowed := resuming && postgres.WasDeleted(err); err != nil && !allowed {
			return err
		}
	}
	return nil
}

// Close ends the subscription.
func (s *Subscription) Close() {
	s.detach()
	s.feed.hub.subscriptions.Add(-1)
}

func (s *Subscription) detach() {
	if s.live != nil {
		s.feed.hub.detach(s.live, s.filter)
		s.live.discard()
		s.live = nil
	}
}

// Next waits for the next event, also through an outage of the database. It fails when ctx ends, and with
// CURSOR_EXPIRED if it cannot go on without a gap. It gives back the memory that the context's work has
// drawn for the previous event.
func (s *Subscription) Next(ctx context.Context) (*models.Event, error) {
	work := fair.From(ctx)
	if s.idleBytes == nil {
		s.idleBytes = new(work.Used())
	}
	for {
		if len(s.loaded) == 0 {
			s.loadedBytes = 0
		}
		work.Keep(*s.idleBytes + s.loadedBytes)
		event, err := s.step(ctx)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && postgres.IsTransient(err):
			wait.Sleep(ctx, RetryDelay)
		case isCursorExpired(err) && s.cursor != s.ownCursor:
			// What the log has lost may all have been meant for others.
			s.detach()
			s.cursor = s.ownCursor
		case err != nil:
			return nil, err
		case event != nil && event.Position > s.cursor.Position:
			s.cursor, s.ownCursor = event.Cursor(), event.Cursor()
			if event.Deliverable() && !s.skipped.contains(event) {
				return event, nil
			}
		}
	}
}

// step does the next piece of work, and returns an event if that work produced one.
func (s *Subscription) step(ctx context.Context) (*models.Event, error) {
	switch {
	case len(s.loaded) > 0:
		return popFirst(&s.loaded), nil
	case len(s.unloaded) > 0:
		return nil, s.loadObjects(ctx)
	case s.mustRecheckUser:
		return nil, s.feed.runReplayRead(ctx, s.recheckUser)
	case s.live == nil:
		return nil, s.attach(ctx)
	case s.replaying:
		return nil, s.feed.runReplayRead(ctx, s.replayPage)
	}
	event, closedAt, err := s.live.pop(ctx)
	if closedAt != nil {
		s.detach()
		s.mustRecheckUser = true
		// The last event of a quiet subscription may have been pruned long ago, so it moves on to the later
		// cursor.
		if closedAt.Position > s.cursor.Position {
			s.cursor = *closedAt
		}
	}
	return event, err
}

func (s *Subscription) recheckUser(ctx context.Context) error {
	err := s.feed.checkUser(ctx, s.filter.scope)
	if errors.Is(err, errUserRemoved) {
		return errCursorExpired
	}
	s.mustRecheckUser = err != nil
	return err
}

func (s *Subscription) attach(ctx context.Context) error {
	// A cursor from another replica may be ahead of this replica. Reading on shows whether the cursor is valid
	// or lies beyond the log's head.
	reached := func() bool { return s.feed.Position().Position >= s.cursor.Position }
	if !reached() {
		// Other subscribers are served by this read, so it must not end with this one.
		shared, release := s.feed.stepContext(fair.Shared(context.WithoutCancel(ctx)))
		err := s.feed.readUntil(shared, reached)
		release()
		if err != nil {
			return err
		}
	}
	s.live, s.liveFrom = s.feed.hub.attach(s.filter, fair.From(ctx).Claim(fair.QueuedEvents))
	if s.liveFrom.Position < s.cursor.Position {
		return errCursorExpired
	}
	s.replaying = s.liveFrom != s.cursor
	return nil
}

// runReplayRead runs a read for one subscriber, within its user's share of such reads. That keeps a crowd of
// reconnecting clients from taking every connection.
func (f *Feed) runReplayRead(ctx context.Context, read func(context.Context) error) error {
	turn, err := fair.Take(ctx, fair.Replays)
	if err != nil {
		return err
	}
	defer turn.Release()
	ctx, release := f.stepContext(ctx)
	defer release()
	return read(ctx)
}

func (s *Subscription) replayPage(ctx context.Context) error {
	db := s.feed.db.Reads
	gap := s.filter.applyTo(logAfter(db, s.cursor)).Where("position <= ?", s.liveFrom.Position)
	page, err := readPage(ctx, db, s.cursor, gap)
	if err != nil {
		return err
	}
	s.unloaded, s.replaying = page, len(page) == pageSize
	return nil
}

func (s *Subscription) loadObjects(ctx context.Context) error {
	count, err := s.feed.loadForSubscriber(ctx, s.unloaded)
	if err != nil {
		return err
	}
	s.loadedBytes = fair.From(ctx).Used() - *s.idleBytes
	s.loaded, s.unloaded = slices.Clone(s.unloaded[:count]), slices.Clone(s.unloaded[count:])
	return nil
}
