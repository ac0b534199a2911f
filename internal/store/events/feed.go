// Package events is the durable feed of changes. A write records its events in
// an outbox; a sequencer moves them into a gapless log; each replica reads that
// log once and hands it to its subscribers, who read it themselves when they are
// behind. docs/architecture.md gives the reasons.
package events

import (
	"context"
	"log/slog"
	"math"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const (
	notifyChannel = "thoughtline_events"
	// pollInterval bounds the delay of an event whose notification was lost, or
	// whose writer died before it woke a sequencer.
	pollInterval = 250 * time.Millisecond
	// maxReplays keeps a crowd of reconnecting clients from taking every connection.
	maxReplays = 4
	// stepLimit ends a step whose connection has died without a word while the
	// others still answer. A step keeps the progress that it made, and is tried again.
	stepLimit = 15 * time.Second
)

// Options are a feed's parts.
type Options struct {
	DB      *postgres.DB
	Logger  *slog.Logger
	Loaders map[models.ObjectKind]Loader
	// Dispatched, if set, sees each page of the log as this replica reads it.
	Dispatched func([]*models.Event)
	// Interrupted, if set, is told when the database has been away, and so may have been restored.
	Interrupted func()
}

// Feed is one replica's end of the event feed.
type Feed struct {
	Options
	listener *postgres.Listener
	hub      *hub

	written, sequenced signal
	// announced is the highest head that the reader has been told of since it last woke, or 0.
	announced atomic.Int64
	// reading admits one reader of the log on the hub's behalf.
	reading, replays *semaphore.Weighted
	// logTable is the log's OID as the sequencing loop last saw it. A restore changes it.
	logTable int64
}

// Open starts at the log's head. Run must follow.
func Open(ctx context.Context, opts Options) (*Feed, error) {
	head, err := readHead(ctx, opts.DB.Feed)
	if err != nil {
		return nil, err
	}
	listener, err := opts.DB.Listen(ctx, notifyChannel)
	if err != nil {
		return nil, err
	}
	return &Feed{
		Options: opts, listener: listener, hub: newHub(head), written: newSignal(), sequenced: newSignal(),
		reading: semaphore.NewWeighted(1), replays: semaphore.NewWeighted(maxReplays),
	}, nil
}

// Run sequences and delivers events until ctx ends, and outlasts the database's outages.
func (f *Feed) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { f.listener.Run(ctx, f.notified) })
	loops.Go(func() { f.repeat(ctx, "sequencing events", f.written, f.sequenceAndWake) })
	loops.Go(func() { f.repeat(ctx, "reading events", f.sequenced, f.readToHead) })
	loops.Wait()
}

// guard bounds one step's use of the database.
func (f *Feed) guard(ctx context.Context) (guarded context.Context, release func()) {
	ctx, cancel := context.WithTimeout(ctx, stepLimit)
	guarded, unguard := f.DB.Guard(ctx)
	return guarded, func() {
		unguard()
		cancel()
	}
}

func (f *Feed) interrupted() {
	if f.Interrupted != nil {
		f.Interrupted()
	}
}

func (f *Feed) notified(head string) {
	if head == "" {
		f.interrupted()
	}
	if position, err := strconv.ParseInt(head, 10, 64); err != nil {
		f.announce(unknownHead)
	} else if position > f.Position().Position {
		f.announce(position)
	}
}

// unknownHead makes the reader look at the log, wherever it stands.
const unknownHead = math.MaxInt64

// announce wakes the reader for a head of the log. The sequencer and its notification
// both announce the same one, and the reader skips the second.
func (f *Feed) announce(head int64) {
	for known := f.announced.Load(); known < head && !f.announced.CompareAndSwap(known, head); {
		known = f.announced.Load()
	}
	f.sequenced.raise()
}

// repeat runs step whenever it is woken, and at each poll. It logs an outage once, not at every poll.
func (f *Feed) repeat(ctx context.Context, what string, wake signal, step func(context.Context) error) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for failing := false; ; {
		guarded, release := f.guard(ctx)
		err := step(guarded)
		release()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			f.Logger.Error(what+" failed; retrying", "error", postgres.ForLog(err))
		case err == nil && failing:
			f.Logger.Info(what + " works again")
			f.interrupted()
		}
		failing = err != nil
		select {
		case <-wake:
		case <-poll.C:
		case <-ctx.Done():
			return
		}
	}
}

// Position is how far this replica has read. Every change up to it is committed.
func (f *Feed) Position() models.Cursor { return f.hub.cursor() }

// Subscribers counts the open subscriptions.
func (f *Feed) Subscribers() int { return int(f.hub.open.Load()) }

// signal wakes one waiter. Raising it many times before that wakes is the same as once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}
