package assistant

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/models"
)

// chunkInterval is how long tokens are gathered into one chunk.
const chunkInterval = 50 * time.Millisecond

// errRunOver stops a run whose reply someone else has finished or deleted.
var errRunOver = errors.New("the reply is no longer this run's to write")

// chunkWriter stores the chunks of all the replies that this replica is writing. It uses one transaction for all
// of them in each chunkInterval, because one for each reply would mean thousands a second. That transaction
// skips a version that is locked, whose chunks then stay queued.
type chunkWriter struct {
	db    *postgres.DB
	store *chat.Store
	// written wakes the loop that stores chunks.
	written wait.Signal

	mu   sync.Mutex
	open map[chat.Run]*chunkBuffer
}

func newChunkWriter(db *postgres.DB, store *chat.Store) *chunkWriter {
	return &chunkWriter{db: db, store: store, written: wait.NewSignal(), open: map[chat.Run]*chunkBuffer{}}
}

// chunkBuffer holds what one run has received from its model and has not yet stored.
type chunkBuffer struct {
	writer *chunkWriter
	run    chat.Run
	stop   context.CancelCauseFunc
	work   *fair.Work
	// storing is held by the goroutine that is storing the buffer's chunks, and renewing by renewAlone.
	storing, renewing sync.Mutex

	mu     sync.Mutex
	queued []chat.ChunkWrite
	// sent is the number of chunks at the start of queued that may have reached the database. No text may be
	// joined to those.
	sent         int
	lastSequence int
	refusal      error
}

func (w *chunkWriter) start(run chat.Run, work *fair.Work, stop context.CancelCauseFunc) *chunkBuffer {
	started := &chunkBuffer{writer: w, run: run, work: work, stop: stop}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.open[run] = started
	return started
}

func (b *chunkBuffer) close() {
	b.writer.mu.Lock()
	defer b.writer.mu.Unlock()
	delete(b.writer.open, b.run)
}

func (w *chunkWriter) list() []*chunkBuffer {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Collect(maps.Values(w.open))
}

// continueAfter makes the buffer number its chunks after those that the reply already has.
func (b *chunkBuffer) continueAfter(chunkCount int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lastSequence = chunkCount
}

// add queues a part, or joins plain text to the chunk before it.
func (b *chunkBuffer) add(part *models.PartInput) {
	defer b.writer.written.Notify()
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queued) > b.sent {
		last := b.queued[len(b.queued)-1].Part
		if joinText(last.Text, part.Text) || joinText(last.Reasoning, part.Reasoning) {
			return
		}
	}
	b.lastSequence++
	b.queued = append(b.queued, chat.ChunkWrite{
		Scope: b.run.Scope(), Run: b.run.Number,
		AppendChunkInput: models.AppendChunkInput{VersionID: b.run.Version, Sequence: b.lastSequence, Part: part},
	})
}

func joinText(before, after *models.TextInput) bool {
	if before == nil || after == nil || after.Metadata != nil {
		return false
	}
	before.Text += after.Text
	return true
}

func (b *chunkBuffer) takeQueued() []chat.ChunkWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sent = len(b.queued)
	return b.queued
}

// removeStored removes the chunks that takeQueued returned, and stops the run if one of them was refused.
func (b *chunkBuffer) removeStored(refusals []error) {
	if len(refusals) > 0 && errors.Is(refusals[0], chat.ErrVersionSkipped) {
		b.writer.written.Notify()
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.queued, b.sent = slices.Clone(b.queued[b.sent:]), 0
	for _, refusal := range refusals {
		if refusal != nil && b.refusal == nil {
			b.refusal = refusal
			b.stop(refusal)
		}
	}
}

// flush stores what is queued now, and fails if any of the run's chunks has been refused.
func (b *chunkBuffer) flush(ctx context.Context) error {
	b.storing.Lock()
	defer b.storing.Unlock()
	if err := b.writer.storeTogether(ctx, []*chunkBuffer{b}, postgres.LockForUpdate); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.refusal
}

// storeTogether stores the buffers' chunks in one transaction. The caller must hold each buffer's `storing`
// lock. After an error the chunks stay queued. Sending them again is safe, because a repeated chunk changes
// nothing.
func (w *chunkWriter) storeTogether(ctx context.Context, group []*chunkBuffer, lock postgres.Lock) error {
	var writes []chat.ChunkWrite
	counts := make([]int, len(group))
	for i, buffer := range group {
		taken := buffer.takeQueued()
		writes, counts[i] = append(writes, taken...), len(taken)
	}
	if len(writes) == 0 {
		return nil
	}
	ctx, release := w.db.CancelOnOutage(ctx)
	defer release()
	refusals, err := w.store.AppendChunks(ctx, writes, lock)
	if err != nil {
		return err
	}
	for i, buffer := range group {
		buffer.removeStored(refusals[:counts[i]])
		refusals = refusals[counts[i]:]
	}
	return nil
}

func (w *chunkWriter) storeChunks(ctx context.Context) {
	for next := time.Now(); ; {
		select {
		case <-w.written:
		case <-ctx.Done():
			return
		}
		wait.Sleep(ctx, time.Until(next))
		next = time.Now().Add(chunkInterval)
		group := slices.DeleteFunc(w.list(), func(buffer *chunkBuffer) bool { return !buffer.storing.TryLock() })
		err := w.storeTogether(ctx, group, postgres.LockIfFree)
		for _, buffer := range group {
			if err != nil && !postgres.IsTransient(err) {
				// Each buffer is tried alone, so that only the reply that caused the error fails.
				if err := w.storeTogether(ctx, []*chunkBuffer{buffer}, postgres.LockIfFree); err != nil && !postgres.IsTransient(err) {
					buffer.stop(err)
				}
			}
			buffer.storing.Unlock()
		}
		if err != nil {
			w.written.Notify()
		}
	}
}
