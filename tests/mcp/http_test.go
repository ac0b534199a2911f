package mcp_test

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

var ping = rpcMessage(1, "ping", nil)

func TestEveryRequestNeedsAToken(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	for _, token := range []string{"", "nonsense"} {
		for _, method := range []string{http.MethodPost, http.MethodDelete} {
			response := a.via(s.WithToken(token)).send(method, ping)
			require.Equal(t, http.StatusUnauthorized, response.Status)
			require.Equal(t, "Bearer", response.Header.Get("WWW-Authenticate"))
			require.Equal(t, "UNAUTHENTICATED", response.Get("error.data.code").String())
		}
	}
	require.EqualValues(t, 4, s.Metric("thoughtline_requests_total", `transport="mcp"`, `code="UNAUTHENTICATED"`))
}

func TestAReadOnlyTokenOnlyReads(t *testing.T) {
	s, ada := setup(t)
	id := V{"sessionId": ada.NewSession()}
	reader := connect(s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true})))
	reader.call("list_sessions", nil)
	reader.call("read_session", id)
	reader.fails("FORBIDDEN", thinkingTool, thoughtArgs(1, "one"))
	reader.fails("FORBIDDEN", "complete_session", merged(id, V{"finalAnswer": "42"}))
	reader.fails("FORBIDDEN", "abandon_session", id)
}

func TestTheRateLimitIsSharedWithGraphQL(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.RateLimit = 0.0001 })
	ada.Cursor()
	response := agent{Client: ada, path: "/mcp"}.send(http.MethodPost, ping)
	require.Equal(t, http.StatusTooManyRequests, response.Status)
	require.NotEmpty(t, response.Header.Get("Retry-After"))
}

func TestOnlyAllowedOriginsMayCall(t *testing.T) {
	const allowed = "https://app.example"
	s, ada := setup(t, func(config *server.Config) { config.AllowedOrigins = []string{allowed} })
	a := connect(ada)
	require.Equal(t, http.StatusForbidden, a.send(http.MethodPost, ping, "Origin", "https://other.example").Status)
	require.Equal(t, http.StatusOK, a.send(http.MethodPost, ping, "Origin", s.URL).Status)
	require.Contains(t, a.send(http.MethodPost, ping, "Origin", allowed).Header.Get("Access-Control-Expose-Headers"), idHeader)
	preflight := a.send(http.MethodOptions, nil, "Origin", allowed, "Access-Control-Request-Method", http.MethodDelete)
	require.Equal(t, allowed, preflight.Header.Get("Access-Control-Allow-Origin"))
}

func TestBadRequestsAreRefusedInPlainWords(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.RequestBytes = 2_000 })
	a := connect(ada)
	for body, status := range map[string]int{
		``: 400, `{"jsonrpc": "2.0", "id": 1, "method"`: 400, `{"jsonrpc": 2, "id": 1, "method": "ping"}`: 400,
		"[" + string(ping): 400, "[]": 400, string(ping) + "]": 400, strings.Repeat("[", 100): 400,
		string(toolCall(1, thinkingTool, thoughtArgs(1, strings.Repeat("x", 2_000)))): 413,
		string(rpcMessage(1, "tools/call", V{"name": 5})):                             200,
		string(rpcMessage(1, "initialize", V{"clientInfo": "x"})):                     200,
		string(rpcMessage(1, "resources/list", nil)):                                  200,
		string(toolCall(1, "no_such_tool", nil)):                                      200,
	} {
		response := a.send(http.MethodPost, []byte(body))
		require.Equal(t, status, response.Status, body)
		require.NotEmpty(t, response.Get("error.message").String(), body)
		require.NotRegexp(t, `(?i)marshal|\bGo\b|json:`, response.Raw)
	}
	requireFailure(t, "BAD_INPUT", a.send(http.MethodPost, rpcMessage(1, "tools/call", V{"name": thinkingTool, "arguments": []int{1}})).Result)
	require.Equal(t, http.StatusUnsupportedMediaType, a.send(http.MethodPost, ping, "Content-Type", "text/plain").Status)
	require.Equal(t, http.StatusMethodNotAllowed, a.send(http.MethodGet, nil).Status)
	require.Equal(t, http.StatusAccepted, a.send(http.MethodPost, []byte(`{"jsonrpc": "2.0", "method": "notifications/initialized"}`)).Status)
}

func TestAnInternalErrorShowsNoSQLAndStoresNothing(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	id := sessionOf(a.think(1, "one"))
	pgtest.Exec(t, s.Config.DatabaseURL, "ALTER TABLE mcp_connections ADD CONSTRAINT broken CHECK (history_length < 2)")
	text := a.fails("INTERNAL", thinkingTool, thoughtArgs(2, "private words", lastThought))
	require.NotRegexp(t, `SQL|broken|mcp_connections`, text)
	require.Contains(t, s.Log.String(), "broken")
	require.NotContains(t, s.Log.String(), "private words")
	require.Equal(t, []string{"one"}, thoughtContents(ada, id))
	require.Equal(t, "ACTIVE", storedSession(ada, id).Get("status").String())
}

func TestARunningCallFinishesWhenTheServerStops(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	a.think(1, "one")
	lock, err := pgtest.Connect(t, s.Config.DatabaseURL).Begin(t.Context())
	require.NoError(t, err)
	_, err = lock.Exec(t.Context(), "SELECT FROM mcp_connections FOR UPDATE")
	require.NoError(t, err)
	answered, stopped := make(chan apitest.Response, 1), make(chan struct{})
	go func() {
		response, _ := a.try(http.MethodPost, toolCall(1, thinkingTool, thoughtArgs(2, "two")))
		answered <- response
	}()
	apitest.Eventually(t, "the call waits", func() bool {
		return pgtest.Value[bool](t, s.Config.DatabaseURL, `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%INSERT INTO mcp_connections%')`)
	})
	// This connection is idle, so the server closes it as it begins to stop.
	idle, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	require.NoError(t, err)
	defer func() { _ = idle.Close() }()
	_, err = io.WriteString(idle, "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
	require.NoError(t, err)
	_, err = idle.Read(make([]byte, 1))
	require.NoError(t, err)
	go func() {
		defer close(stopped)
		s.Stop()
	}()
	_, _ = io.Copy(io.Discard, idle)
	require.NoError(t, lock.Rollback(t.Context()))
	require.Equal(t, 2, historyLength(requireSuccess(t, (<-answered).Result)))
	<-stopped
}
