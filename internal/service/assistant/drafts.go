package assistant

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// gatherTime is how long tokens gather into one chunk.
	gatherTime = 50 * time.Millisecond
	// renewInterval also bounds how long a silent model goes on after its reply was stopped.
	renewInterval = 500 * time.Millisecond
)

// errRunOver stops a run whose reply has been finished or deleted by someone else.
var errRunOver = errors.New("the reply is no longer this run's to write")

// drafts are the replies that this replica is writing. All their chunks are
// stored in one transaction each gatherTime: one each would be thousands a second.
type drafts struct {
	store *chat.Store
	// written wakes the loop that stores chunks.
	written chan struct{}

	mu   sync.Mutex
	open map[chat.Run]*draft
}

func newDrafts(store *chat.Store) *drafts {
	return &drafts{store: store, written: make(chan struct{}, 1), open: map[chat.Run]*draft{}}
}

// draft holds what one run has heard from its model and not yet stored.
type draft struct {
	all  *drafts
	run  chat.Run
	stop context.CancelCauseFunc
	// storing is held by whoever is storing the draft's chunks.
	storing sync.Mutex

	mu     sync.Mutex
	queued []chat.ChunkWrite
	// sent counts the first queued chunks that may have reached the database, and so must not grow.
	sent         int
	lastSequence int
	refusal      error
}

func (d *drafts) start(run chat.Run, stop context.CancelCauseFunc) *draft {
	started := &draft{all: d, run: run, stop: stop}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.open[run] = started
	return started
}

func (d *draft) close() {
	d.all.mu.Lock()
	defer d.all.mu.Unlock()
	delete(d.all.open, d.run)
}

func (d *drafts) list() []*draft {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Values(d.open))
}

func (d *drafts) wake() {
	select {
	case d.written <- struct{}{}:
	default:
	}
}

// continueAfter numbers the draft's chunks on from those that the reply has.
func (d *draft) continueAfter(chunkCount int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.lastSequence = chunkCount
}

// add queues a part, or joins plain text to the chunk before it.
func (d *draft) add(part *models.PartInput) {
	defer d.all.wake()
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.queued) > d.sent {
		last := d.queued[len(d.queued)-1].Part
		if join(last.Text, part.Text) || join(last.Reasoning, part.Reasoning) {
			return
		}
	}
	d.lastSequence++
	d.queued = append(d.queued, chat.ChunkWrite{
		User: d.run.User, Run: d.run.Number,
		AppendChunkInput: models.AppendChunkInput{VersionID: d.run.Version, Sequence: d.lastSequence, Part: part},
	})
}

func join(before, after *models.TextInput) bool {
	if before == nil || after == nil || after.Metadata != nil {
		return false
	}
	before.Text += after.Text
	return true
}

func (d *draft) take() []chat.ChunkWrite {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sent = len(d.queued)
	return d.queued
}

// settle forgets the chunks that were taken, and stops the run if one was refused.
func (d *draft) settle(refusals []error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.queued, d.sent = slices.Clone(d.queued[d.sent:]), 0
	for _, refusal := range refusals {
		if refusal != nil && d.refusal == nil {
			d.refusal = refusal
			d.stop(refusal)
		}
	}
}

// flush stores what is queued now, and fails if any of the run's chunks has been refused.
func (d *draft) flush(ctx context.Context) error {
	d.storing.Lock()
	defer d.storing.Unlock()
	if err := d.all.storeTogether(ctx, []*draft{d}); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.refusal
}

// storeTogether needs each draft's `storing` lock. After an error the chunks stay
// queued; sending them again is safe, since a repeat changes nothing.
func (d *drafts) storeTogether(ctx context.Context, group []*draft) error {
	var writes []chat.ChunkWrite
	counts := make([]int, len(group))
	for i, member := range group {
		taken := member.take()
		writes, counts[i] = append(writes, taken...), len(taken)
	}
	if len(writes) == 0 {
		return nil
	}
	ctx, release := d.store.DB.Guard(ctx)
	defer release()
	refusals, err := d.store.AppendChunks(ctx, writes)
	if err != nil {
		return err
	}
	for i, member := range group {
		member.settle(refusals[:counts[i]])
		refusals = refusals[counts[i]:]
	}
	return nil
}

func (d *drafts) storeChunks(ctx context.Context) {
	for next := time.Now(); ; {
		select {
		case <-d.written:
		case <-ctx.Done():
			return
		}
		postgres.Sleep(ctx, time.Until(next))
		next = time.Now().Add(gatherTime)
		group := slices.DeleteFunc(d.list(), func(member *draft) bool { return !member.storing.TryLock() })
		err := d.storeTogether(ctx, group)
		for _, member := range group {
			if err != nil && !postgres.Passing(err) {
				// Only the draft at fault is to fail.
				if err := d.storeTogether(ctx, []*draft{member}); err != nil && !postgres.Passing(err) {
					member.stop(err)
				}
			}
			member.storing.Unlock()
		}
		if err != nil {
			d.wake()
		}
	}
}

// renewLeases keeps the replies from counting as abandoned by a dead server, and stops those that were stopped elsewhere.
func (d *drafts) renewLeases(ctx context.Context) {
	for postgres.Sleep(ctx, renewInterval) {
		open := d.list()
		if len(open) == 0 {
			continue
		}
		runs := make([]chat.Run, len(open))
		for i, member := range open {
			runs[i] = member.run
		}
		guarded, release := d.store.DB.Guard(ctx)
		alive, err := d.store.RenewRuns(guarded, runs)
		release()
		for _, member := range open {
			if err == nil && !slices.Contains(alive, member.run) {
				member.stop(errRunOver)
			}
		}
	}
}
