// Package apitest tests a real server from outside, over HTTP and WebSocket. A test calls [Start]
// for a server and [Site.User] for a client, and then [Client.Must] or [Client.Subscribe]. A
// package that uses it must call pgtest.Main from its TestMain.
package apitest

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// Secret signs the tokens of test servers.
const Secret = "a-secret-for-tests-that-is-long-enough"

// Timeout is the timeout for something that should happen. A passing test never waits that long.
const Timeout = time.Minute

// Site is a running server as clients see it, whether it runs in this process or in another.
type Site struct {
	URL  string
	HTTP *http.Client
	t    testing.TB
}

// NewSite returns the Site at url, which must accept tokens signed with Secret.
func NewSite(t testing.TB, url string) *Site {
	transport := &http.Transport{MaxIdleConnsPerHost: 256, DisableCompression: true}
	t.Cleanup(transport.CloseIdleConnections)
	return &Site{URL: url, HTTP: &http.Client{Transport: transport, Timeout: 3 * Timeout}, t: t}
}

// Server is a server in this process.
type Server struct {
	*Site
	Config  server.Config
	Log     *Log
	running *server.Server
}

// Start runs a server until the test ends, on a fresh database unless an option names one.
func Start(t testing.TB, options ...func(*server.Config)) *Server {
	t.Helper()
	log := &Log{}
	config := server.DefaultConfig()
	config.Addr, config.JWTSecret = "127.0.0.1:0", Secret
	config.Logger = telemetry.NewLogger(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	for _, option := range options {
		option(&config)
	}
	if config.DatabaseURL == "" {
		config.DatabaseURL = pgtest.NewMigratedDatabase(t)
	}
	running, err := server.Start(t.Context(), config)
	require.NoError(t, err)
	t.Cleanup(func() {
		require.NoError(t, running.Close())
		for line := range strings.Lines(log.String()) {
			if t.Failed() && !strings.Contains(line, `"level":"INFO"`) {
				t.Log(line)
			}
		}
	})
	return &Server{Site: NewSite(t, running.URL()), Config: config, Log: log, running: running}
}

// Replica starts another server on the same database.
func (s *Server) Replica(options ...func(*server.Config)) *Server {
	s.t.Helper()
	sameDatabase := func(config *server.Config) { config.DatabaseURL = s.Config.DatabaseURL }
	return Start(s.t, append(options, sameDatabase)...)
}

// Stop shuts the server down, as SIGTERM does.
func (s *Server) Stop() {
	s.t.Helper()
	s.HTTP.CloseIdleConnections()
	require.NoError(s.t, s.running.Close())
}

// Token signs a token with Secret. It is valid for an hour unless the grant sets a TTL.
func Token(t testing.TB, grant tokens.Grant) string {
	t.Helper()
	if grant.TTL == 0 {
		grant.TTL = time.Hour
	}
	token, err := tokens.Sign([]byte(Secret), grant)
	require.NoError(t, err)
	return token
}

// User returns a client signed in as that user.
func (s *Site) User(name string) *Client { return s.WithToken(Token(s.t, tokens.Grant{Subject: name})) }

// WithToken returns a client that sends that token, or no token if it is empty.
func (s *Site) WithToken(token string) *Client { return &Client{Site: s, Token: token, T: s.t} }

// Get fetches a path without a token.
func (s *Site) Get(path string) (status int, body string) {
	s.t.Helper()
	response, err := s.HTTP.Get(s.URL + path) //nolint:noctx // The client has a timeout.
	require.NoError(s.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	return response.StatusCode, string(text)
}

// Metric sums the samples of a metric that have all the labels. Each label is written as
// name="value".
func (s *Site) Metric(name string, labels ...string) float64 {
	s.t.Helper()
	_, page := s.Get("/metrics")
	total := 0.0
	for line := range strings.Lines(page) {
		matches := strings.HasPrefix(line, name+" ") || strings.HasPrefix(line, name+"{")
		for _, label := range labels {
			matches = matches && strings.Contains(line, label)
		}
		if matches {
			value, err := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			require.NoError(s.t, err)
			total += value
		}
	}
	return total
}

// Eventually polls until reached returns true, and fails the test on a timeout. Use it only for a
// state that no event announces.
func Eventually(t testing.TB, what string, reached func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Timeout); !reached(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "timed out waiting until %s", what)
	}
}

// Log is a buffer for a server's output that is safe for concurrent use.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
