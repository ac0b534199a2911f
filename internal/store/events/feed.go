// Package events is the durable feed of changes.
//
// A write records its events in an outbox table, in its own transaction (write.go). A sequencer moves
// committed events into a log whose positions have no gaps (sequencer.go). Each replica reads that log once
// and hands the events to its subscribers (reader.go, hub.go). A subscriber who is behind reads the log itself
// (subscription.go), and background work follows it as a Consumer (consumer.go).
// docs/contributing/architecture.md gives the reasons for this design.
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

	"github.com/thoughtline/thoughtline/internal/platform/groupcommit"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

const (
	notifyChannel = "thoughtline_events"
	// pollInterval bounds the delay of an event whose notification was lost, or whose writer died before it
	// woke a sequencer.
	pollInterval = 250 * time.Millisecond
	// stepTimeout ends a step whose connection has died silently while the others still answer.
	// The step keeps the progress that it made, and is tried again.
	stepTimeout = 15 * time.Second
)

// Observer receives the feed's measurements.
type Observer interface {
	// RecordDispatch is called with each page of the log that this replica reads.
	RecordDispatch(page []*models.Event)
	// RecordJobRun is called with the outcome of each turn of a Consumer.
	RecordJobRun(name string, err error)
}

// Options are the parts that a Feed needs.
type Options struct {
	DB       *postgres.DB
	Users    *users.Store
	Quota    *quota.Meter
	Logger   *slog.Logger
	Observer Observer
	// Loaders has a Loader for each kind of object that events link to.
	Loaders map[models.ObjectKind]Loader
}

// Feed is one replica's end of the event feed.
type Feed struct {
	db        *postgres.DB
	users     *users.Store
	quota     *quota.Meter
	logger    *slog.Logger
	observer  Observer
	loaders   map[models.ObjectKind]Loader
	consumers []Consumer
	listener  *postgres.Listener
	hub       *hub
	passes    *groupcommit.Committer[*models.Cursor]

	// written wakes the sequencer, and sequenced wakes the reader.
	written, sequenced wait.Signal
	// announcedHead is the highest head of the log that the reader has been told of since it last woke, or 0.
	announcedHead atomic.Int64
	// reading lets one goroutine at a time read the log for the hub.
	reading *semaphore.Weighted
	// home is where the sequencer last saw the log.
	home logHome
}

// Open returns a feed that starts at the log's head. The caller must call Run and Close.
func Open(ctx context.Context, opts Options) (*Feed, error) {
	head, err := readHead(ctx, opts.DB.Feed)
	if err != nil {
		return nil, err
	}
	listener, err := opts.DB.Listen(ctx, notifyChannel)
	if err != nil {
		return nil, err
	}
	f := &Feed{
		db: opts.DB, users: opts.Users, quota: opts.Quota, logger: opts.Logger, observer: opts.Observer, loaders: opts.Loaders,
		listener: listener, hub: newHub(head), written: wait.NewSignal(), sequenced: wait.NewSignal(),
		reading: semaphore.NewWeighted(1),
	}
	f.passes = groupcommit.New(f.db, stepTimeout, f.sequenceFor)
	return f, nil
}

// Run sequences and delivers events, and runs the consumers, until ctx ends. It keeps going through outages
// of the database.
func (f *Feed) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { f.listener.Run(ctx, f.onNotification) })
	loops.Go(func() { f.repeat(ctx, "sequencing events", f.written, f.sequenceAndWake) })
	loops.Go(func() { f.repeat(ctx, "reading events", f.sequenced, f.readToHead) })
	for _, consumer := range f.consumers {
		loops.Go(func() { f.runConsumer(ctx, consumer) })
	}
	loops.Wait()
}

// Close closes the feed's listening connection. Call it after Run has returned, or instead of Run.
func (f *Feed) Close() { f.listener.Close() }

// Position returns how far this replica has read the log. Every change up to that position is committed.
func (f *Feed) Position() models.Cursor { return f.hub.cursor() }

// Subscribers returns the number of open subscriptions.
func (f *Feed) Subscribers() int { return int(f.hub.subscriptions.Load()) }

// stepContext bounds one step's use of the database.
func (f *Feed) stepContext(ctx context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	ctx, stopWatching := f.db.CancelOnOutage(ctx)
	return ctx, func() {
		stopWatching()
		cancel()
	}
}

// onPossibleRestore is called whenever the database has been away, since it may have been restored meanwhile.
func (f *Feed) onPossibleRestore() { f.users.ClearCache() }

// onNotification receives the log's new head, or an empty payload after the listener has reconnected.
func (f *Feed) onNotification(head string) {
	if head == "" {
		f.onPossibleRestore()
	}
	if position, err := strconv.ParseInt(head, 10, 64); err != nil {
		f.wakeReader(unknownHead)
	} else if position > f.Position().Position {
		f.wakeReader(position)
	}
}

// unknownHead makes the reader look at the log, however far it has read.
const unknownHead = math.MaxInt64

// wakeReader tells the reader of a new head. The sequencer and its notification both report the same head,
// and the reader skips the second report.
func (f *Feed) wakeReader(head int64) {
	for known := f.announcedHead.Load(); known < head && !f.announcedHead.CompareAndSwap(known, head); {
		known = f.announcedHead.Load()
	}
	f.sequenced.Notify()
}

// repeat runs step whenever it is woken, and at each poll.
func (f *Feed) repeat(ctx context.Context, action string, wake wait.Signal, step func(context.Context) error) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	status := loopStatus{logger: f.logger, action: action}
	for {
		stepCtx, release := f.stepContext(ctx)
		err := step(stepCtx)
		release()
		if ctx.Err() != nil {
			return
		}
		if recovered := status.report(err); recovered {
			f.onPossibleRestore()
		}
		select {
		case <-wake:
		case <-poll.C:
		case <-ctx.Done():
			return
		}
	}
}

// loopStatus logs when a loop starts to fail and when it recovers, instead of at every attempt.
type loopStatus struct {
	logger  *slog.Logger
	action  string
	failing bool
}

func (s *loopStatus) report(err error) (recovered bool) {
	if recovered = err == nil && s.failing; recovered {
		s.logger.Info(s.action + " works again")
	}
	if err != nil && !s.failing {
		s.logger.Error(s.action+" failed; retrying", "error", postgres.ForLog(err))
	}
	s.failing = err != nil
	return recovered
}
