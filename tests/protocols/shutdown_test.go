package protocols_test

import (
	"io"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// beginStop starts stopping the server, and returns a function that waits until it has stopped.
func beginStop(t *testing.T, s *apitest.Server) (wait func()) {
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		s.Stop()
	}()
	return func() {
		t.Helper()
		select {
		case <-stopped:
		case <-time.After(apitest.Timeout):
			t.Fatal("the server did not stop")
		}
	}
}

func TestShutdownFinishesMutationsAndNeverCompletesSubscriptions(t *testing.T) {
	s, ada := setup(t)
	thought := apitest.Input(V{"sessionId": ada.NewSession(), "content": "in flight"})
	const switches = `subscription { worldLineSwitched { cursor } }`
	events := stream(t, ada, switches)
	var idle, writers []testSocket
	for _, protocol := range bothProtocols {
		idle, writers = append(idle, connect(t, ada, protocol)), append(writers, connect(t, ada, protocol))
		for _, p := range []testSocket{idle[len(idle)-1], writers[len(writers)-1]} {
			p.start("1", switches, nil)
			p.execute(viewer, nil)
		}
	}

	// A lock on the session holds the mutations until the shutdown is under way.
	lock, err := pgtest.Connect(t, s.Config.DatabaseURL).Begin(t.Context())
	require.NoError(t, err)
	_, err = lock.Exec(t.Context(), `SELECT FROM thinking_sessions FOR UPDATE`)
	require.NoError(t, err)
	for _, p := range writers {
		p.start("write", apitest.AddThought, thought)
	}
	overHTTP := make(chan apitest.Response, 1)
	go func() {
		response, _ := ada.Try(t.Context(), apitest.AddThought, thought)
		overHTTP <- response
	}()
	apitest.Eventually(t, "three mutations wait for the lock", func() bool {
		inDatabase := pgtest.Value[int](t, s.Config.DatabaseURL,
			`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event IN ('tuple', 'transactionid')`)
		return inDatabase+int(s.Metric("thoughtline_resource_waiting", `resource="locks"`)) == 3
	})

	idle = append(idle, dial(t, ada, apitest.CurrentProtocol))
	stopped := beginStop(t, s)
	for _, p := range idle {
		p.expectClose(websocket.CloseGoingAway)
	}
	require.NotContains(t, events.text(), "complete")
	require.NoError(t, lock.Rollback(t.Context()))

	numbers := []int64{(<-overHTTP).Get("data.addThought.thoughtNumber").Int()}
	for _, p := range writers {
		numbers = append(numbers, p.expectData("write").Get("thoughtNumber").Int())
		require.Equal(t, "write", p.expect("complete").Get("id").String())
		p.expectClose(websocket.CloseGoingAway)
	}
	require.ElementsMatch(t, []int64{1, 2, 3}, numbers)
	stopped()
}

func TestStalledSubscribersDoNotHoldUpShutdown(t *testing.T) {
	s, ada := setup(t)
	p := connect(t, ada, apitest.CurrentProtocol)
	p.start("1", heavyThoughts(floodCopies), nil)
	p.execute(viewer, nil)
	events := stream(t, ada, heavyThoughts(floodCopies))
	ada.AddThought(ada.NewSession(), longThought)
	p.stopReading()
	// The pong has to wait behind the event, which stops the server's reader too.
	p.send(V{"type": "ping"})
	_, err := io.CopyN(io.Discard, events.Body, 100)
	require.NoError(t, err)
	beginStop(t, s)()
}

func TestUnreadResultsAreDroppedAtTheShutdownTimeout(t *testing.T) {
	s, ada := setup(t, func(config *server.Config) { config.ShutdownTimeout = 100 * time.Millisecond })
	query := floodQuery(ada)
	p := connect(t, ada, apitest.CurrentProtocol)
	p.start("1", query, nil)
	p.stopReading()
	post(t, ada, V{"query": query})
	beginStop(t, s)()
}

func TestClientsAreToldToRetryWhileTheDatabaseIsUnavailable(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	narrowed := `subscription { thoughtAdded(sessionId: "` + session + `") { cursor } }`
	p := connect(t, ada, apitest.CurrentProtocol)

	address, err := url.Parse(s.Config.DatabaseURL)
	require.NoError(t, err)
	database := address.Path[1:]
	address.Path = "/postgres"
	pgtest.Exec(t, address.String(), `ALTER DATABASE `+database+` ALLOW_CONNECTIONS false`)
	apitest.Eventually(t, "the server has no connection left", func() bool {
		return pgtest.Value[int](t, address.String(), `SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = $1`, database) == 0
	})

	ready, _ := s.Get("/readyz")
	healthy, _ := s.Get("/healthz")
	require.Equal(t, []int{http.StatusServiceUnavailable, http.StatusOK}, []int{ready, healthy})
	require.Equal(t, http.StatusServiceUnavailable, stream(t, ada, narrowed).Status)
	p.start("1", narrowed, nil)
	p.expectClose(websocket.CloseTryAgainLater)
	newcomer := dial(t, ada, apitest.CurrentProtocol)
	newcomer.send(initMessage(s.User("bob").Token))
	newcomer.expectClose(websocket.CloseTryAgainLater)
}
