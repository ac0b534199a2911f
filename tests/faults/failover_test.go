package faults_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func awaitLog(t *testing.T, s *apitest.Server, text string) {
	t.Helper()
	apitest.Eventually(t, "the log says: "+text, func() bool { return strings.Contains(s.Log.String(), text) })
}

// The old primary keeps running here, as it does when only its link to the standby has failed.
func TestWithASynchronousStandbyNothingIsAnnouncedThatItLacks(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	standby := primary.addStandby()
	primary.set("synchronous_standby_names", "*")
	s := apitest.Start(t, on(urlOf(primary, standby)))
	ada := s.User("ada")
	session, doomed := ada.NewSession(), ada.NewSession()
	watcher := ada.Subscribe(watchThoughts, nil)
	before := think(ada, session, "before", 5)
	expectThoughts(t, watcher, before...)

	// Cancelling a commit's wait for the standby makes it visible. A timeout does that, and so does a client that hangs up.
	primary.standbys.dropTraffic()
	const deleteSession = `mutation($id: ID!) { deleteSession(id: $id) }`
	calls := map[string]V{
		apitest.AddThought: input(V{"id": uuid.NewString(), "sessionId": session, "content": "retried"}),
		deleteSession:      {"id": doomed},
	}
	var callers sync.WaitGroup
	defer callers.Wait()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for query, variables := range calls {
		callers.Go(func() { _, _ = ada.Try(ctx, query, variables) })
	}
	const waiting = `FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query `
	primary.await("the writes are in the old primary's log", `
		SELECT (SELECT count(pg_terminate_backend(pid)) `+waiting+` NOT LIKE '%schema_migrations%') >= 0
			AND (SELECT count(*) FROM event_log WHERE kind IN ('THOUGHT_ADDED', 'SESSION_DELETED')) = 7`)
	cancel()
	callers.Wait()
	for query, variables := range calls {
		callers.Go(func() {
			response, err := ada.Try(t.Context(), query, variables)
			assert.NoError(t, err)
			assert.Equal(t, "UNAVAILABLE", response.Code(), "a repeat was acknowledged although the standby lacks it")
		})
	}
	primary.await("the repeats and the log's reader wait for the standby", `SELECT count(*) >= 3 `+waiting+` LIKE '%schema_migrations%'`)

	standby.set("synchronous_standby_names", "")
	standby.promote()
	callers.Wait()
	for query, variables := range calls {
		retry(t, ada, query, variables)
	}
	after := think(s.Replica().User("ada"), session, "after", 5)
	expectThoughts(t, watcher, append([]string{"retried"}, after...)...)
	require.Equal(t, 11, pgtest.Value[int](t, standby.URL(), "SELECT count(*) FROM thoughts"))
	standby.await("both servers listen to the new primary", `SELECT count(*) = 2 FROM pg_stat_activity WHERE query LIKE 'LISTEN%'`)

	standby.kill()
	expectUnavailable(t, ada, `{ sessions { totalCount } }`, nil)
}

// The old primary goes silent here, as it does when its machine is lost.
func TestWithAnAsynchronousStandbyOnlyThoseWhoSawLostWritesExpire(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	standby := primary.addStandby()
	s := apitest.Start(t, on(urlOf(primary, standby)))
	ada, bob := s.User("ada"), s.User("bob")
	session, bobsSession, early := ada.NewSession(), bob.NewSession(), ada.Cursor()
	witness, bystander := ada.Subscribe(watchThoughts, nil), bob.Subscribe(watchThoughts, nil)
	kept := think(ada, session, "kept", 3)
	expectThoughts(t, bystander, think(bob, bobsSession, "kept", 3)...)
	standby.awaitReplay(primary)

	primary.standbys.dropTraffic()
	lost := think(ada, session, "lost", 3)
	expectThoughts(t, witness, slices.Concat(kept, lost)...)
	late := ada.Cursor()
	newcomer := s.User("a newcomer")
	newcomer.NewSession()

	primary.servers.dropTraffic()
	standby.promote()
	retry(t, ada, apitest.AddThought, input(V{"id": uuid.NewString(), "sessionId": session, "content": "first"}))
	witness.Fails("CURSOR_EXPIRED")
	kept = slices.Concat(kept, []string{"first"}, think(ada, session, "new", 10))
	require.Greater(t, ada.Cursor(), late)
	ada.Subscribe(watchThoughts, V{"after": late}).Fails("CURSOR_EXPIRED")
	expectThoughts(t, ada.Subscribe(watchThoughts, V{"after": early}), kept...)
	expectThoughts(t, bystander, think(bob, bobsSession, "new", 3)...)
	newcomer.NewSession()
}

func TestAFailoverThatLosesNoAnnouncedEventSkipsNoNewOne(t *testing.T) {
	t.Parallel()
	primary := startPrimary(t)
	s := apitest.Start(t, on(primary.servers.URL))
	ada := s.User("ada")
	session := ada.NewSession()
	ada.Cursor()
	s.Stop()
	standby := primary.addStandby()
	s = apitest.Start(t, on(urlOf(primary, standby)))
	ada = s.User("ada")

	// These events are committed before the subscription begins, but never reach the log or the standby.
	primary.standbys.dropTraffic()
	_, err := pgtest.Connect(t, primary.URL()).Exec(t.Context(), "SELECT pg_advisory_lock(1953000001, 2)")
	require.NoError(t, err)
	think(ada, session, "lost", 40)
	watcher := ada.Subscribe(watchThoughts, nil)
	lostUser := s.User("a newcomer").Subscribe(watchThoughts, nil)

	primary.kill()
	standby.promote()
	lostUser.Fails("CURSOR_EXPIRED")
	retry(t, ada, `{ sessions { totalCount } }`, nil)
	expectThoughts(t, watcher, think(ada, session, "new", 3)...)
}

func TestAnOutageDoesNotUseUpAReplysLease(t *testing.T) {
	t.Parallel()
	url := pgtest.NewMigratedDatabase(t)
	network := startProxy(t, url)
	s := apitest.Start(t, on(network.URL), func(config *server.Config) {
		// The shortest of the deadlines sets how often they are checked.
		config.Limits.ReplyLease, config.Limits.ToolWait = time.Hour, time.Millisecond
	})
	ada := s.User("ada")
	ada.Must(apitest.AppendMessage, input(V{"conversationId": ada.NewConversation(), "role": "ASSISTANT", "message": V{"streaming": true}}))

	network.dropTraffic()
	awaitLog(t, s, "the database does not answer")
	pgtest.Exec(t, url, "UPDATE message_versions SET deadline = now()")
	checks := func() float64 { return s.Metric("thoughtline_job_runs_total", `"fail-overdue-versions"`, `"ok"`) }
	before := checks()
	network.acceptTraffic()
	apitest.Eventually(t, "the deadlines have been checked", func() bool { return checks() >= before+2 })
	require.Equal(t, "STREAMING", pgtest.Value[string](t, url, "SELECT status::text FROM message_versions"))
}
