package assistant

import (
	"context"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/chat"
)

// renewInterval also bounds how long the request to a silent model stays open after its reply was stopped.
const renewInterval = 500 * time.Millisecond

// renewLeases shows that this server is still writing its replies, so that they are not failed as abandoned. It
// also stops the replies that were ended through another replica.
func (w *chunkWriter) renewLeases(ctx context.Context) {
	var blocked sync.WaitGroup
	defer blocked.Wait()
	for wait.Sleep(ctx, renewInterval) {
		open := w.list()
		if len(open) == 0 {
			continue
		}
		runs := make([]chat.Run, len(open))
		for i, buffer := range open {
			runs[i] = buffer.run
		}
		guarded, release := w.db.CancelOnOutage(ctx)
		leases, err := w.store.RenewRuns(guarded, runs)
		release()
		if err != nil {
			continue
		}
		for _, buffer := range open {
			switch lease := leases[buffer.run]; {
			case lease == nil:
				buffer.stop(errRunOver)
			case lease.Blocked && buffer.renewing.TryLock():
				blocked.Go(func() { buffer.renewAlone(ctx) })
			}
		}
	}
}

// renewAlone waits for the version's lock, so that the lease is renewed as soon as that lock is free. If it
// fails, the next round tries again.
func (b *chunkBuffer) renewAlone(ctx context.Context) {
	defer b.renewing.Unlock()
	ctx, release := b.writer.db.CancelOnOutage(fair.With(ctx, b.work))
	defer release()
	_ = b.writer.store.RenewBlockedRun(ctx, b.run)
}
