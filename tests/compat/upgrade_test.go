package compat

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// These statements are the ones that release 0.1.0 runs.
const (
	queueDeliveriesAsFirstRelease = `INSERT INTO webhook_deliveries (session_id, user_id)
		SELECT id, client_user_id FROM thinking_sessions WHERE status <> 'active'`
	leaseDeliveriesAsFirstRelease = `UPDATE webhook_deliveries SET attempts = attempts + 1, due_at = now() + make_interval(secs => 30)
		WHERE session_id = ANY (ARRAY(SELECT session_id FROM webhook_deliveries WHERE due_at <= now() ORDER BY due_at LIMIT 32 FOR UPDATE SKIP LOCKED))`
)

// loadFirstRelease returns a database in the format of release 0.1.0.
func loadFirstRelease(t *testing.T) string {
	database := pgtest.NewDatabase(t)
	pgtest.Exec(t, database, read(t, release(releasesDir+"/0.1.0").path(dumpFile)))
	return database
}

func TestWebhookDeliveriesThatWerePendingBeforeAnUpgradeAreDelivered(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	pgtest.Exec(t, database, queueDeliveriesAsFirstRelease)
	pgtest.Exec(t, database, `UPDATE webhook_deliveries SET attempts = 3 WHERE session_id = (SELECT min(session_id::text)::uuid FROM webhook_deliveries)`)
	pending := pgtest.Value[[]string](t, database, `SELECT array_agg('msg_' || message_id || ' ' || session_id) FROM webhook_deliveries`)
	require.Greater(t, len(pending), 2)

	arrivals := make(chan string, 2*len(pending))
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var body struct{ Data struct{ SessionID string } }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&body))
		arrivals <- r.Header.Get("webhook-id") + " " + body.Data.SessionID
	}))
	t.Cleanup(receiver.Close)
	s := apitest.Start(t, keepForEver, func(config *server.Config) {
		config.DatabaseURL, config.Webhook.URL, config.Webhook.Secret, config.Webhook.Timeout = database, receiver.URL, "secret", time.Hour
	})
	apitest.Eventually(t, "no delivery is pending", func() bool { return pgtest.Value[int](t, database, "SELECT count(*) FROM webhook_deliveries") == 0 })
	s.Stop()

	var delivered []string
	for len(arrivals) > 0 {
		delivered = append(delivered, <-arrivals)
	}
	assert.ElementsMatch(t, pending, delivered, "each arrives once, under the id that it had")
}

func TestAnUpgradeKeepsThePositionOfSearch(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	pgtest.Exec(t, database, "UPDATE search_progress SET position = 7")
	migrate(t, database)
	assert.Equal(t, "index-search 7",
		pgtest.Value[string](t, database, "SELECT string_agg(name || ' ' || position, ', ' ORDER BY name) FROM event_consumers"))
}

func TestAServerOfTheFirstReleaseStillQueuesAndLeasesDeliveriesAfterAnUpgrade(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	migrate(t, database)
	pgtest.Exec(t, database, "INSERT INTO jobs (kind) VALUES ('another-kind')")
	pgtest.Exec(t, database, queueDeliveriesAsFirstRelease)
	pgtest.Exec(t, database, leaseDeliveriesAsFirstRelease)
	assert.Equal(t, pgtest.Value[int](t, database, "SELECT count(*) FROM thinking_sessions WHERE status <> 'active'"),
		pgtest.Value[int](t, database, "SELECT count(*) FROM jobs WHERE kind = 'deliver-webhook' AND attempts = 1"))
	assert.Zero(t, pgtest.Value[int](t, database, "SELECT attempts FROM jobs WHERE kind = 'another-kind'"))
}

func migrate(t *testing.T, database string) {
	config := server.DefaultConfig()
	config.DatabaseURL, config.Logger = database, slog.New(slog.DiscardHandler)
	_, err := server.Migrate(t.Context(), config)
	require.NoError(t, err)
}

func TestAnUpgradeCountsWhatIsStored(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	migrate(t, database)
	const used = "SELECT sum(storage_in_use(id, false))::bigint FROM users"
	assert.Greater(t, pgtest.Value[int](t, database, used), pgtest.Value[int](t, database, "SELECT sum(stored_bytes)::bigint FROM message_versions"))
	pgtest.Exec(t, database, "DELETE FROM thinking_sessions; DELETE FROM conversations; DELETE FROM data_sources")
	assert.Zero(t, pgtest.Value[int](t, database, used))
}
