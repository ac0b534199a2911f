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

// plannedWaits waits for that many failures, and gives the delays that the log announces.
func plannedWaits(t *testing.T, s *apitest.Server, failures int) (waits []time.Duration) {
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
	finish(ada)
	first := hook.next().answer(http.StatusInternalServerError)
	second := hook.next()
	second.answers <- func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = conn.Write([]byte("private words\r\n\r\n"))
		_ = conn.Close()
	}
	third := hook.next().answer(http.StatusNoContent)
	for _, repeat := range []*arrival{second, third} {
		require.Equal(t, first.id(), repeat.id())
		require.Equal(t, first.Raw, repeat.Raw)
	}
	hook.done(s.Config.DatabaseURL)
	waits := plannedWaits(t, s, 2)
	require.Greater(t, waits[1], waits[0])
	require.Contains(t, s.Log.String(), "answered 500")
	require.NotContains(t, s.Log.String(), "private")
}

func TestARedirectIsAFailureAndIsNotFollowed(t *testing.T) {
	s, ada, hook := setup(t)
	elsewhere := newReceiver(t)
	finish(ada)
	hook.next().answer(http.StatusTemporaryRedirect, "Location", elsewhere.URL)
	hook.next().accept()
	hook.done(s.Config.DatabaseURL)
	require.Empty(t, elsewhere.arrivals)
}

func TestASilentReceiverTimesOut(t *testing.T) {
	s, ada, _ := setup(t, func(config *server.Config) { config.Webhook.Timeout = 50 * time.Millisecond })
	finish(ada)
	plannedWaits(t, s, 2)
	require.Contains(t, s.Log.String(), "did not answer within 50ms")
	require.NotContains(t, s.Log.String(), "private")
}

func TestRetryAfterIsHonouredAndDeletingTheSessionDropsItsDelivery(t *testing.T) {
	s, ada, hook := setup(t)
	id := finish(ada)
	hook.next().answer(http.StatusTooManyRequests, "Retry-After", "1800")
	require.Equal(t, []time.Duration{30 * time.Minute}, plannedWaits(t, s, 1))
	require.NotContains(t, pgtest.Value[string](t, s.Config.DatabaseURL, "SELECT d::text FROM webhook_deliveries d"), "private")
	ada.Must(`mutation($id: ID!) { deleteSession(id: $id) }`, V{"id": id})
	require.Zero(t, queued(t, s.Config.DatabaseURL))
}

func TestADeliveryIsGivenUpInTheEnd(t *testing.T) {
	s, ada, hook := setup(t, func(config *server.Config) { config.Webhook.RetryFor = time.Microsecond })
	id := finish(ada)
	hook.next().answer(http.StatusGone)
	hook.done(s.Config.DatabaseURL)
	require.Regexp(t, `"ERROR".*given up.*`+id, s.Log.String())
}

func TestAStoppingServerHandsItsAttemptOn(t *testing.T) {
	s, ada, hook := setup(t)
	finish(ada)
	unanswered := hook.next()
	s.Stop()
	s.Replica(hook.configure)
	require.Equal(t, unanswered.id(), hook.next().accept().id())
	hook.done(s.Config.DatabaseURL)
}
