package users

import (
	"context"
	"crypto/sha256"
	"hash/crc32"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/uptrace/bun"
	"golang.org/x/sync/singleflight"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/models"
)

// This file lets a request sign in without a query, and still makes each change hold on every replica within
// maxStaleness. Replicas poll one row that lists the latest changes, so there is no notification that could be lost.

const (
	cachedUsers  = 20_000
	pollInterval = 400 * time.Millisecond
	// A request that finds the last poll older than maxStaleness waits for a new one.
	maxStaleness = 1500 * time.Millisecond
	// A replica that has missed more than listedChanges forgets every user.
	listedChanges = 256
)

// A Changed function reports whether a user or one of their keys may have changed.
type Changed func(user uuid.UUID) bool

type cache struct {
	db    *postgres.DB
	users *lru.Cache[models.Text, *models.User]
	keys  *lru.Cache[[sha256.Size]byte, *KeyHolder]

	revision atomic.Int64
	// polledAt is when the latest poll that succeeded began.
	polledAt  atomic.Pointer[time.Time]
	latePolls singleflight.Group

	// mu keeps a row that was loaded before a change from being added after it.
	mu         sync.Mutex
	generation atomic.Uint64
	onChange   func(Changed)
}

func newCache(db *postgres.DB) (c *cache, err error) {
	c = &cache{db: db, onChange: func(Changed) {}}
	c.polledAt.Store(new(time.Time))
	if c.users, err = lru.New[models.Text, *models.User](cachedUsers); err == nil {
		c.keys, err = lru.New[[sha256.Size]byte, *KeyHolder](cachedUsers)
	}
	return c, err
}

// cached returns the value from the cache, or loads it. It does not remember that a value is missing.
func cached[K comparable, V any](ctx context.Context, c *cache, values *lru.Cache[K, *V], key K, load func(context.Context) (*V, error)) (*V, error) {
	if err := c.ensureFresh(ctx); err != nil {
		return nil, err
	}
	if value, ok := values.Get(key); ok {
		return value, nil
	}
	ctx, release := c.db.CancelOnOutage(ctx)
	defer release()
	generation := c.generation.Load()
	value, err := load(ctx)
	c.mu.Lock()
	defer c.mu.Unlock()
	if value != nil && generation == c.generation.Load() {
		values.Add(key, value)
	}
	return value, err
}

func (c *cache) ensureFresh(ctx context.Context) error {
	const timeout = 15 * time.Second
	if time.Since(*c.polledAt.Load()) < maxStaleness {
		return nil
	}
	_, err, _ := c.latePolls.Do("", func() (any, error) { return nil, c.poll(fair.Shared(context.WithoutCancel(ctx)), timeout) })
	return err
}

func (c *cache) poll(ctx context.Context, timeout time.Duration) (err error) {
	defer failure.Wrap(&err, "look for changes to users")
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	ctx, release := c.db.CancelOnOutage(ctx)
	defer release()
	started, known := time.Now(), c.revision.Load()
	var state struct {
		Revision     int64
		ChangedUsers []int64 `bun:",array"`
	}
	// Requests may keep the other pools busy.
	if err := c.db.Feed.NewRaw("SELECT revision, CASE WHEN revision > ? THEN changed_users END AS changed_users FROM access_state", known).Scan(ctx, &state); err != nil {
		return err
	}
	if missed := state.Revision - known; missed < 0 || missed > int64(len(state.ChangedUsers)) {
		c.forget(everyone)
	} else if missed > 0 {
		c.forget(func(user uuid.UUID) bool { return slices.Contains(state.ChangedUsers[:missed], checksum(user)) })
	}
	// If another poll has finished meanwhile, the next one repeats whatever that one lacked.
	c.revision.CompareAndSwap(known, state.Revision)
	c.polledAt.Store(&started)
	return nil
}

func everyone(uuid.UUID) bool { return true }

func (c *cache) forget(changed Changed) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generation.Add(1)
	for _, user := range c.users.Values() {
		if changed(user.ID) {
			c.users.Remove(user.Subject)
		}
	}
	for _, holder := range c.keys.Values() {
		if changed(holder.User.ID) {
			c.keys.Remove([sha256.Size]byte(holder.Key.SecretHash))
		}
	}
	c.onChange(changed)
}

// checksum stands for a user in the list of changes, which must not keep the id of an erased user.
func checksum(user uuid.UUID) int64 { return int64(crc32.ChecksumIEEE(user[:])) }

// announce lists a change to the user or their keys. It must be the last lock that the transaction takes, and the
// caller must call Forget after the commit.
func announce(ctx context.Context, tx bun.IDB, user uuid.UUID) error {
	_, err := tx.ExecContext(ctx, "UPDATE access_state SET revision = revision + 1, changed_users = (?::bigint || changed_users)[:?]", checksum(user), listedChanges)
	return err
}

// Forget makes a change to the user hold on this replica at once.
func (s *Store) Forget(user uuid.UUID) {
	s.cache.forget(func(other uuid.UUID) bool { return other == user })
}

// ClearCache forgets every user. Call it when the database may have been restored from a backup.
func (s *Store) ClearCache() { s.cache.forget(everyone) }

// OnChange has notify called after each change that this replica learns of. It must not block or use the Store.
func (s *Store) OnChange(notify func(Changed)) {
	s.cache.mu.Lock()
	defer s.cache.mu.Unlock()
	s.cache.onChange = notify
}

// Run follows other replicas' changes, and records the use of keys, until ctx ends. The feed logs any outage.
func (s *Store) Run(ctx context.Context) {
	var recording sync.WaitGroup
	defer recording.Wait()
	recording.Go(func() {
		for wait.Sleep(ctx, time.Second) {
			s.recordKeyUse(ctx)
		}
	})
	for ctx.Err() == nil {
		_ = s.cache.poll(ctx, maxStaleness)
		wait.Sleep(ctx, pollInterval)
	}
}
