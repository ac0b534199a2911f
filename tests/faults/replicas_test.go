package faults_test

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// migrationLock is the key of the advisory lock that migrations.Apply takes.
const migrationLock = "1953000001, 1"

// startTogether starts three replicas and blocks them at the migration lock until all are waiting.
// It then checks that exactly one of them migrates the database.
func startTogether(t *testing.T, directURL, url string, args ...string) (replicas [3]*process.Server) {
	t.Helper()
	gate := pgtest.Connect(t, directURL)
	_, err := gate.Exec(t.Context(), "SELECT pg_advisory_lock("+migrationLock+")")
	require.NoError(t, err)
	var starting [len(replicas)]*process.Process
	for i := range starting {
		starting[i] = process.StartReplica(t, url, args...)
	}
	apitest.Eventually(t, "every replica waits to migrate", func() bool {
		return len(replicas) == pgtest.Value[int](t, directURL,
			`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`)
	})
	require.NoError(t, gate.Close(t.Context()))

	var logs strings.Builder
	for i := range replicas {
		replicas[i] = starting[i].AwaitServer()
		apitest.Eventually(t, "the log has arrived", func() bool { return strings.Contains(replicas[i].Stderr.String(), "serving") })
		logs.WriteString(replicas[i].Stderr.String())
	}
	require.Equal(t, 1, strings.Count(logs.String(), "migrated the database"))
	return replicas
}

// expectOneFeed writes on one replica, subscribes on another and resumes on the third.
func expectOneFeed(t *testing.T, replicas [3]*process.Server) {
	t.Helper()
	ada := replicas[0].User("ada")
	session := ada.NewSession()
	watcher := replicas[1].User("ada").Subscribe(watchThoughts, nil)
	contents := think(ada, session, "thought", 20)
	expectThoughts(t, watcher, contents[:9]...)
	cursor := watcher.Next().Get("cursor").String()

	replicas[1].Kill()
	contents = append(contents, think(ada, session, "unwatched", 5)...)
	resumed := replicas[2].User("ada").Subscribe(watchThoughts, V{"after": cursor})
	contents = append(contents, think(ada, session, "live", 5)...)
	expectThoughts(t, resumed, contents[10:]...)

	// A cursor is valid even on a replica that has not read that far yet.
	for range 5 {
		ada.AddThought(session, "before the cursor")
		ahead := replicas[2].User("ada").Subscribe(watchThoughts, V{"after": ada.Cursor()})
		expectThoughts(t, ahead, think(ada, session, "after the cursor", 1)...)
	}
}

func TestReplicasStartTogetherAndShareOneFeed(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	expectOneFeed(t, startTogether(t, url, url))
}

func TestBackgroundWorkRunsOnceAmongReplicas(t *testing.T) {
	t.Parallel()
	url := apitest.Start(t).Config.DatabaseURL
	expectOneTurn(t, url, url)
}

// expectOneTurn makes several runners compete for a job that is due once, and checks that one runs
// it.
func expectOneTurn(t *testing.T, directURL, url string) {
	t.Helper()
	const runners = 4
	var claims claimCounter
	var batches atomic.Int64
	job := jobs.Recurring{Kind: "hourly", Every: time.Hour, Batch: func(context.Context) (bool, error) { return batches.Add(1) < 3, nil }}
	logger := slog.New(slog.DiscardHandler)
	db, err := postgres.Open(t.Context(), postgres.Options{
		URL: url, Connections: 2 * runners, Logger: logger, Hook: func(string) bun.QueryHook { return &claims },
	})
	require.NoError(t, err)
	defer func() { require.NoError(t, db.Close()) }()

	compete := func() {
		claims.Store(0)
		batches.Store(0)
		var running sync.WaitGroup
		var turns atomic.Int64
		ctx, stop := context.WithCancel(t.Context())
		defer running.Wait()
		defer stop()
		for range runners {
			runner := jobs.NewRunner(db, nil, logger, func(string, error) { turns.Add(1) })
			runner.AddRecurring(job)
			running.Go(func() { runner.Run(ctx) })
		}
		apitest.Eventually(t, "each has tried, and one has finished", func() bool { return claims.Load() == runners && turns.Load() > 0 })
		require.EqualValues(t, 1, claims.won.Swap(0))
		require.EqualValues(t, 3, batches.Load())
	}
	compete()
	pgtest.Exec(t, directURL, `UPDATE jobs SET due_at = due_at - interval '61 minutes' WHERE kind = 'hourly'`)
	compete()
}

// claimCounter counts the attempts to claim a job's run, and those that succeeded.
type claimCounter struct {
	atomic.Int64
	won atomic.Int64
}

func (*claimCounter) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context { return ctx }

func (c *claimCounter) AfterQuery(_ context.Context, event *bun.QueryEvent) {
	if event.Err == nil && strings.Contains(event.Query, "INSERT INTO jobs") {
		rows, _ := event.Result.RowsAffected()
		c.won.Add(rows)
		c.Add(1)
	}
}
