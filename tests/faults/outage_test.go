package faults_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// expectUnavailable checks that a call fails with UNAVAILABLE. The message shows that the cause is
// the outage and not a timeout.
func expectUnavailable(t *testing.T, c *apitest.Client, query string, variables V) {
	t.Helper()
	require.Contains(t, c.Fails("UNAVAILABLE", query, variables).Get("message").String(), "out of reach")
}

func expectOutage(t *testing.T, s *apitest.Server, write V) {
	t.Helper()
	expectUnavailable(t, s.User("ada"), apitest.AddThought, write)
	expectUnavailable(t, s.User("ada"), `{ sessions { totalCount } }`, nil)
	expectUnavailable(t, s.User("a newcomer"), `{ viewer { id } }`, nil)
	status, _ := s.Get("/readyz")
	require.Equal(t, http.StatusServiceUnavailable, status)
	status, _ = s.Get("/healthz")
	require.Equal(t, http.StatusOK, status)
}

func TestTheServerSurvivesAStoppedPostgres(t *testing.T) {
	t.Parallel()
	postgres := startPostgres(t)
	s := apitest.Start(t, on(postgres.URL()))
	ada := s.User("ada")
	session := ada.NewSession()
	watcher := ada.Subscribe(watchThoughts, nil)
	before := think(ada, session, "before", 20)

	postgres.stop()
	write := input(V{"id": uuid.NewString(), "sessionId": session, "content": "retried"})
	expectOutage(t, s, write)

	postgres.start()
	awaitReady(t, s.Site)
	retry(t, ada, apitest.AddThought, write)
	expectThoughts(t, watcher, append(before, "retried")...)
}

func TestTheServerSurvivesAnUnresponsivePostgres(t *testing.T) {
	t.Parallel()
	direct := apitest.Start(t)
	network := startProxy(t, direct.Config.DatabaseURL)
	s := apitest.Start(t, on(network.URL))
	ada := s.User("ada")
	session := ada.NewSession()
	watcher := ada.Subscribe(watchThoughts, nil)
	before := think(ada, session, "before", 20)

	network.dropTraffic()
	write := input(V{"id": uuid.NewString(), "sessionId": session, "content": "retried"})
	expectOutage(t, s, write)
	meanwhile := think(direct.User("ada"), session, "meanwhile", 20)

	network.acceptTraffic()
	awaitReady(t, s.Site)
	retry(t, ada, apitest.AddThought, write)
	expectThoughts(t, watcher, before...)
	expectThoughts(t, watcher, append(meanwhile, "retried")...)
}

// The health check notices nothing in this test, because its own connection still works.
func TestOneDeadConnectionDoesNotStallTheFeed(t *testing.T) {
	t.Parallel()
	network := startProxy(t, pgtest.NewDatabase(t))
	ada := apitest.Start(t, on(network.URL)).User("ada")
	session := ada.NewSession()
	watcher := ada.Subscribe(watchThoughts, nil)

	network.killOnText.Store(new("event_cursors"))
	apitest.Eventually(t, "the log's reader has lost its connection", func() bool { return network.killOnText.Load() == nil })
	expectThoughts(t, watcher, think(ada, session, "after", 3)...)
}

func TestAnEventWaitsForItsNestedFields(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	ada, url := s.User("ada"), s.Config.DatabaseURL
	session := ada.NewSession()
	start := ada.Cursor()
	think(ada, session, "thought", 1)

	// The replay can load the thought. Only its nested session is blocked by the lock.
	blocker := pgtest.Connect(t, url)
	_, err := blocker.Exec(t.Context(), `BEGIN; LOCK thinking_sessions`)
	require.NoError(t, err)
	replay := ada.Subscribe(watchThoughts, V{"after": start})
	apitest.Eventually(t, "the nested field's connection is killed", func() bool {
		return pgtest.Value[bool](t, url, `SELECT count(pg_terminate_backend(pid)) > 0 FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE 'SELECT%thinking_sessions%'`)
	})
	_, err = blocker.Exec(t.Context(), `ROLLBACK`)
	require.NoError(t, err)
	require.NotEmpty(t, replay.Next().Get("thought.session.thought.id").String())
}

func TestDeliveryContinuesWithoutTheListener(t *testing.T) {
	t.Parallel()
	writer := apitest.Start(t)
	network := startProxy(t, writer.Config.DatabaseURL)
	reader := writer.Replica(func(config *server.Config) { config.ListenDatabaseURL = network.URL + "&application_name=listener" })
	ada := writer.User("ada")
	session := ada.NewSession()
	watcher := reader.User("ada").Subscribe(watchThoughts, nil)

	network.dropTraffic()
	expectThoughts(t, watcher, think(ada, session, "unheard", 5)...)
	network.eachConn((*proxiedConn).close)
	expectThoughts(t, watcher, think(ada, session, "disconnected", 5)...)

	network.acceptTraffic()
	network.eachConn((*proxiedConn).close)
	apitest.Eventually(t, "the replica listens again", func() bool {
		return pgtest.Value[bool](t, writer.Config.DatabaseURL, `SELECT count(*) > 0 FROM pg_stat_activity
			WHERE datname = current_database() AND application_name = 'listener' AND query LIKE 'LISTEN%'`)
	})
	expectThoughts(t, watcher, think(ada, session, "heard", 5)...)
}
