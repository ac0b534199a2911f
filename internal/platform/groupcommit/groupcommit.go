// Package groupcommit lets concurrent writes share a commit. The writes that arrive while one group is being
// committed form the next group, which shares its statements and one flush to disk. On an idle server there is no
// earlier group, so a write does not wait.
package groupcommit

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
	"go.opentelemetry.io/otel/trace"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

const (
	maxGroupWrites = 100
	maxGroupBytes  = 1 << 20
	// A write larger than maxWriteBytes gains little from a group, and would delay the others in it.
	maxWriteBytes = 64 << 10
	// maxWait is the longest that a group waits for the one before it, which may be on a dead connection.
	maxWait = 20 * time.Millisecond
)

// Committer forms groups from writes of one kind, which may belong to different users.
type Committer[T any] struct {
	db      *postgres.DB
	timeout time.Duration
	store   func(context.Context, []T) error

	mu      sync.Mutex
	waiting []*member[T]
	// running is set while a goroutine is due to take the next group.
	running bool
}

type member[T any] struct {
	ctx   context.Context //nolint:containedctx // It tells whether the caller still waits.
	write T
	owner uuid.UUID
	bytes int
	// turn counts the owner's writes that are ahead of this one.
	turn int
	done chan error
}

// New returns a Committer that calls store for each group. store must commit all that it writes at once, and note
// each write's own outcome in the write. It must not wait for a lock, or one write would hold up unrelated ones.
func New[T any](db *postgres.DB, timeout time.Duration, store func(context.Context, []T) error) *Committer[T] {
	return &Committer[T]{db: db, timeout: timeout, store: store}
}

// Commit returns once the write's group has committed. If grouped is false, the write is certainly not stored, and
// the caller must try it alone: it is too large, or Postgres rejected its group, perhaps because of another write.
// After an error the write may or may not be stored, and its group may still be using it.
func (c *Committer[T]) Commit(ctx context.Context, scope access.Scope, write T, bytes int) (grouped bool, err error) {
	if bytes > maxWriteBytes {
		return false, nil
	}
	joined := &member[T]{ctx: ctx, write: write, owner: scope.Owner(), bytes: bytes, done: make(chan error, 1)}
	c.mu.Lock()
	c.waiting = append(c.waiting, joined)
	if !c.running {
		c.running = true
		go c.run()
	}
	c.mu.Unlock()

	select {
	case <-ctx.Done():
		return true, context.Cause(ctx)
	case err = <-joined.done:
	}
	if postgres.RolledBack(err) {
		return false, nil
	}
	return true, err
}

// run commits groups until no write is waiting. If a group is slow, another goroutine takes over those after it.
func (c *Committer[T]) run() {
	for group := c.takeGroup(); len(group) > 0; group = c.takeGroup() {
		takeOver := time.AfterFunc(maxWait, c.run)
		err := c.storeGroup(group)
		replaced := !takeOver.Stop()
		for _, m := range group {
			m.done <- err
		}
		if replaced {
			return
		}
	}
}

func (c *Committer[T]) takeGroup() []*member[T] {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = slices.DeleteFunc(c.waiting, func(m *member[T]) bool { return m.ctx.Err() != nil })
	if c.countFitting() < len(c.waiting) {
		c.orderByTurn()
	}
	count := c.countFitting()
	group := slices.Clone(c.waiting[:count])
	c.waiting, c.running = slices.Delete(c.waiting, 0, count), count > 0
	return group
}

func (c *Committer[T]) countFitting() (count int) {
	for bytes := 0; count < min(len(c.waiting), maxGroupWrites) && bytes < maxGroupBytes; count++ {
		bytes += c.waiting[count].bytes
	}
	return count
}

// orderByTurn makes the users take turns, so that nobody waits behind all of another user's writes.
func (c *Committer[T]) orderByTurn() {
	ahead := map[uuid.UUID]int{}
	for _, m := range c.waiting {
		m.turn = ahead[m.owner]
		ahead[m.owner]++
	}
	slices.SortStableFunc(c.waiting, func(a, b *member[T]) int { return cmp.Compare(a.turn, b.turn) })
}

func (c *Committer[T]) storeGroup(group []*member[T]) (err error) {
	defer failure.Recover(&err)
	// The group serves all its callers, so it has neither the deadline nor the shares of any one of them.
	// Its statements show in the first caller's trace.
	ctx, cancel := context.WithTimeout(trace.ContextWithSpan(context.Background(), trace.SpanFromContext(group[0].ctx)), c.timeout)
	defer cancel()
	ctx, release := c.db.CancelOnOutage(ctx)
	defer release()
	writes := make([]T, len(group))
	for i, m := range group {
		writes[i] = m.write
	}
	return c.store(ctx, writes)
}
