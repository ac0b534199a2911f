package auth

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/models"
)

type watcher struct {
	caller access.Caller
	end    func(error)
}

// Watch calls end, on a goroutine of its own, if the caller loses the rights that they signed in with. It is for a
// socket or a stream, whose later work is not authenticated again. The caller must call stop.
func (g *Gate) Watch(caller access.Caller, end func(reason error)) (stop func()) {
	w := &watcher{caller, end}
	g.mu.Lock()
	defer g.mu.Unlock()
	// The first recheck covers a change since the caller signed in.
	g.watchers[w], g.due[w] = struct{}{}, struct{}{}
	g.wake.Notify()
	return func() { g.remove(w) }
}

// WhileAllowed returns a context that ends if its caller loses their rights, with the reason as its cause.
func (g *Gate) WhileAllowed(ctx context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	stop := g.Watch(access.CallerFrom(ctx), cancel)
	return ctx, func() {
		stop()
		cancel(nil)
	}
}

func (g *Gate) remove(w *watcher) (wasWatching bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	_, wasWatching = g.watchers[w]
	delete(g.watchers, w)
	delete(g.due, w)
	return wasWatching
}

func (g *Gate) markDue(changed users.Changed) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for w := range g.watchers {
		if changed(w.caller.Scope.Actor()) || changed(w.caller.Scope.Owner()) {
			g.due[w] = struct{}{}
		}
	}
	g.wake.Notify()
}

// Run rechecks the watched callers whose users have changed, until ctx ends.
func (g *Gate) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-g.wake:
		}
		if !g.recheckDue(ctx) && wait.Sleep(ctx, events.RetryDelay) {
			g.wake.Notify()
		}
	}
}

// recheckDue reports false if it has left some watchers due. A stream waits through an outage instead of ending.
func (g *Gate) recheckDue(ctx context.Context) (complete bool) {
	g.mu.Lock()
	due := slices.Collect(maps.Keys(g.due))
	clear(g.due)
	g.mu.Unlock()
	for i, w := range due {
		switch err := recheck(ctx, w.caller); models.CodeOf(err) {
		case "":
		case models.CodeUnauthenticated, models.CodeForbidden:
			if g.remove(w) {
				go w.end(err)
			}
		default:
			g.putBack(due[i:])
			return false
		}
	}
	return true
}

// recheck has a timeout, because a connection that has died silently would otherwise keep everyone signed in.
func recheck(ctx context.Context, caller access.Caller) error {
	const timeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return caller.Recheck(ctx)
}

func (g *Gate) putBack(unchecked []*watcher) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, w := range unchecked {
		if _, watching := g.watchers[w]; watching {
			g.due[w] = struct{}{}
		}
	}
}
