package webhooks_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// loggedRetryDelays waits until that many failures are logged, and returns the retry delays in the
// log.
func loggedRetryDelays(t *testing.T, s *apitest.Server, failures int) (waits []time.Duration) {
	t.Helper()
	apitest.Eventually(t, "the failures are logged", func() bool { return strings.Count(s.Log.String(), "retry_in") >= failures })
	for _, planned := range gjson.Get(s.Log.String(), "..#.retry_in").Array() {
		wait, err := time.ParseDuration(planned.String())
		require.NoError(t, err)
		waits = append(waits, wait)
	}
	return waits
}

func TestAFailedDeliveryIsRepeatedUnchangedAtGrowingIntervals(t *testing.T) {
	s, ada, hook := setup(t)
	completeNewSession(ada)
	first := hook.next().respond(http.StatusInternalServerError)
	second := hook.next()
	second.responses <- func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = conn.Write([]byte("private words\r\n\r\n"))
		_ = conn.Close()
	}
	third := hook.next().respond(http.StatusNoContent)
	for _, repeat := range []*delivery{second, third} {
		require.Equal(t, first.id(), repeat.id())
		require.Equal(t, first.Raw, repeat.Raw)
	}
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
	waits := loggedRetryDelays(t, s, 2)
	require.Greater(t, waits[1], waits[0])
	require.Contains(t, s.Log.String(), "answered 500")
	require.NotContains(t, s.Log.String(), "private")
}

func TestARedirectIsAFailureAndIsNotFollowed(t *testing.T) {
	s, ada, hook := setup(t)
	elsewhere := newReceiver(t)
	completeNewSession(ada)
	hook.next().respond(http.StatusTemporaryRedirect, "Location", elsewhere.URL)
	hook.next().accept()
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
	require.Empty(t, elsewhere.deliveries)
}

func TestASilentReceiverTimesOut(t *testing.T) {
	s, ada, _ := setup(t, func(config *server.Config) { config.Webhook.Timeout = 50 * time.Millisecond })
	completeNewSession(ada)
	loggedRetryDelays(t, s, 2)
	require.Contains(t, s.Log.String(), "did not answer within 50ms")
	require.NotContains(t, s.Log.String(), "private")
}

func TestRetryAfterIsHonouredAndDeletingTheSessionDropsItsDelivery(t *testing.T) {
	s, ada, hook := setup(t)
	id := completeNewSession(ada)
	hook.next().respond(http.StatusTooManyRequests, "Retry-After", "1800")
	require.Equal(t, []time.Duration{30 * time.Minute}, loggedRetryDelays(t, s, 1))
	require.NotContains(t, pgtest.Value[string](t, s.Config.DatabaseURL, "SELECT job::text FROM jobs AS job WHERE kind = 'deliver-webhook'"), "private")
	ada.Must(`mutation($id: ID!) { deleteSession(id: $id) }`, V{"id": id})
	require.Zero(t, queueLength(t, s.Config.DatabaseURL))
}

func TestADeliveryIsEventuallyGivenUp(t *testing.T) {
	s, ada, hook := setup(t, func(config *server.Config) { config.Webhook.RetryFor = time.Microsecond })
	id := completeNewSession(ada)
	hook.next().respond(http.StatusInternalServerError)
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
	require.Regexp(t, `"ERROR".*given up.*`+id, s.Log.String())
}

func TestAnotherReplicaRetriesAStoppingServersAttempt(t *testing.T) {
	s, ada, hook := setup(t)
	completeNewSession(ada)
	unanswered := hook.next()
	s.Stop()
	s.Replica(hook.configure)
	require.Equal(t, unanswered.id(), hook.next().accept().id())
	hook.awaitEmptyQueue(s.Config.DatabaseURL)
}
