// Package stores_test calls the stores and the event feed directly, for what the API cannot reach:
// scopes that no token grants, and event consumers other than the server's own.
package stores_test

import (
	"log/slog"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/internal/store/users"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/models"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type fixture struct {
	database   string
	feed       *events.Feed
	meter      *quota.Meter
	thinking   *thinking.Store
	chat       *chat.Store
	ada, grace access.Scope
}

// setup opens the stores on a fresh database with two users, and runs the feed with those consumers.
func setup(t *testing.T, consumers ...events.Consumer) *fixture {
	t.Helper()
	f := &fixture{database: pgtest.NewMigratedDatabase(t)}
	f.open(t, consumers...)
	return f
}

// open replaces the fixture's stores with those of another replica.
func (f *fixture) open(t *testing.T, consumers ...events.Consumer) {
	t.Helper()
	ctx, logger, limits := t.Context(), slog.New(slog.DiscardHandler), models.DefaultLimits()
	db, err := postgres.Open(ctx, postgres.Options{URL: f.database, Connections: 4, Logger: logger})
	require.NoError(t, err)
	accounts, err := users.New(db)
	require.NoError(t, err)
	meter, err := quota.NewMeter(db, 0, limits)
	require.NoError(t, err)
	observer, err := telemetry.New(ctx, logger, "")
	require.NoError(t, err)
	feed, err := events.Open(ctx, events.Options{DB: db, Users: accounts, Quota: meter, Logger: logger, Observer: observer, Loaders: thinking.EventLoaders()})
	require.NoError(t, err)
	for _, consumer := range consumers {
		require.NoError(t, feed.AddConsumer(ctx, consumer))
	}
	var running sync.WaitGroup
	running.Go(func() { feed.Run(ctx) })
	t.Cleanup(func() {
		running.Wait()
		feed.Close()
		require.NoError(t, db.Close())
	})

	f.feed, f.meter = feed, meter
	f.thinking = thinking.New(thinking.Options{DB: db, Feed: feed, Quota: meter, Limits: limits, LockVersion: chat.LockVersion})
	f.chat = chat.New(chat.Options{DB: db, Feed: feed, Quota: meter, Thinking: f.thinking, Usage: usage.New(usage.Options{DB: db}), Limits: limits})
	for subject, scope := range map[models.Text]*access.Scope{"ada": &f.ada, "grace": &f.grace} {
		user, err := accounts.Ensure(ctx, subject)
		require.NoError(t, err)
		*scope = access.ForUser(user.ID)
	}
}

func (f *fixture) newSession(t *testing.T, scope access.Scope) uuid.UUID {
	t.Helper()
	session, err := f.thinking.CreateSession(t.Context(), scope, models.CreateSessionInput{})
	require.NoError(t, err)
	return session.ID
}
