package api_test

import (
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestMetrics(t *testing.T) {
	s, ada := setup(t)
	live := ada.Subscribe(thoughtAdded, nil)
	session := ada.NewSession()
	ada.AddThought(session, "x")
	ada.Fails("BAD_INPUT", apitest.AddThought, input(V{"sessionId": session, "content": ""}))
	live.Next()

	assert.EqualValues(t, 2, s.Metric("thoughtline_requests_total", `type="mutation"`, `code="OK"`, `transport="http"`))
	assert.EqualValues(t, 1, s.Metric("thoughtline_requests_total", `code="BAD_INPUT"`))
	assert.EqualValues(t, 3, s.Metric("thoughtline_request_duration_seconds_count", `type="mutation"`))
	assert.EqualValues(t, 1, s.Metric("thoughtline_subscribers"))
	assert.EqualValues(t, 1, s.Metric("thoughtline_sockets"))
	assert.EqualValues(t, 2, s.Metric("thoughtline_feed_position"))
	assert.EqualValues(t, 10, s.Metric("go_sql_max_open_connections", `db_name="writes"`))
	apitest.Eventually(t, "both events have a lag", func() bool { return s.Metric("thoughtline_feed_lag_seconds_count") == 2 })

	require.NoError(t, live.Close())
	apitest.Eventually(t, "the subscriber is gone", func() bool { return s.Metric("thoughtline_subscribers")+s.Metric("thoughtline_sockets") == 0 })
}

func TestRequestIDs(t *testing.T) {
	s, ada := setup(t)
	idFor := func(sent string) string {
		response, err := ada.Post(t.Context(), []byte(`{"query":"query Who { viewer { id } }"}`), http.Header{"X-Request-Id": {sent}})
		require.NoError(t, err)
		return response.Header.Get("X-Request-Id")
	}
	assert.Equal(t, "mine-1", idFor("mine-1"))
	assert.Regexp(t, `"msg":"operation","type":"query","name":"Who","transport":"http","code":"OK","ms":[\d.]+,"request_id":"mine-1"`, s.Log.String())
	assert.Regexp(t, `^[0-9a-f-]{36}$`, idFor(`forged" level="ERROR`))
}

func TestTracesAndLogsHoldNoTextOrToken(t *testing.T) {
	var mu sync.Mutex
	var exported []byte
	otlp := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		mu.Lock()
		defer mu.Unlock()
		// Concatenated protocol buffers decode as one merged message.
		exported = append(exported, body...)
	}))
	t.Cleanup(otlp.Close)
	s, ada := setup(t, func(c *server.Config) { c.OTLPEndpoint = otlp.URL })

	const traceID = "4bf92f3577b34da6a3ce929d0e0e4736"
	_, err := ada.Post(t.Context(), []byte(`{"query":"mutation { createSession(input: {name: \"confidential\"}) { id } }"}`),
		http.Header{"Traceparent": {"00-" + traceID + "-00f067aa0ba902b7-01"}})
	require.NoError(t, err)
	ada.Fails("BAD_INPUT", `{ session(id: "confidential") { id } } }`, nil)
	ada.Fails("BAD_INPUT", `mutation { createSession(input: {agent: ["confidential"]}) { id } }`, nil)
	s.WithToken(ada.Token+"x").Fails("UNAUTHENTICATED", viewer, nil)
	s.Get("/graphql?query=confidential")
	ada.Subscribe(`subscription { events(jobId: "confidential") { kind } }`, nil)
	s.Stop()

	mu.Lock()
	defer mu.Unlock()
	var traces collector.ExportTraceServiceRequest
	require.NoError(t, proto.Unmarshal(exported, &traces))
	var names []string
	for _, resource := range traces.GetResourceSpans() {
		for _, scope := range resource.GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				if hex.EncodeToString(span.GetTraceId()) == traceID {
					names = append(names, span.GetName())
				}
			}
		}
	}
	assert.Subset(t, names, []string{"GraphQL mutation", "INSERT thinking_sessions"})
	assert.Contains(t, s.Log.String(), `"trace_id":"`+traceID)
	for _, output := range []string{string(exported), s.Log.String()} {
		assert.NotContains(t, output, "confidential")
		assert.NotContains(t, output, ada.Token)
	}
}
