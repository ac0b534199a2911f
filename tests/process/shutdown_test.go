package process_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func awaitBlocked(t *testing.T, url string) {
	t.Helper()
	apitest.Eventually(t, "the server waits for the lock", func() bool {
		return pgtest.Value[bool](t, url, `SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
	})
}

// This test uses the embedded database, which must keep running until the request has finished.
func TestSIGTERMFinishesRequestsAndDisconnectsSubscribers(t *testing.T) {
	t.Parallel()
	shell := process.NewShell(t, process.AnyPort)
	s := shell.Start("--shutdown-timeout", "5m").AwaitServer()
	url := strings.TrimSpace(shell.Start("database-url").Output())
	local := s.WithToken(s.LinkToken)
	session := local.NewSession()
	watcher := local.Subscribe(`subscription { thoughtAdded { cursor } }`, nil)

	blocker := pgtest.Connect(t, url)
	_, err := blocker.Exec(t.Context(), `BEGIN; SELECT FROM thinking_sessions FOR UPDATE`)
	require.NoError(t, err)
	inFlight := make(chan apitest.Response, 1)
	go func() {
		response, _ := local.Try(t.Context(), apitest.AddThought, apitest.Input(V{"sessionId": session, "content": "in flight"}))
		inFlight <- response
	}()
	awaitBlocked(t, url)

	s.Signal(syscall.SIGTERM)
	message, err := watcher.Read()
	require.True(t, websocket.IsCloseError(err, websocket.CloseGoingAway), "got %s, %v", message.Raw, err)

	require.NoError(t, blocker.Close(t.Context()))
	require.EqualValues(t, 1, (<-inFlight).Get("data.addThought.thoughtNumber").Int())
	require.Zero(t, s.Wait())
}

func TestSIGTERMDuringStartUpExitsWithSuccess(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	process.NewShell(t).Start("migrate", "--database-url", url).Output()
	_, err := pgtest.Connect(t, url).Exec(t.Context(), `BEGIN; LOCK schema_migrations`)
	require.NoError(t, err)

	starting := process.StartReplica(t, url)
	awaitBlocked(t, url)
	starting.Stop()
	require.Empty(t, starting.Stderr.String())
}
