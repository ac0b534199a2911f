// Package apitest drives a real server from outside, over HTTP and WebSocket.
// A package that uses it calls pgtest.Main from its TestMain.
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

// Patience is how long a test waits for something that should happen. It only bounds a failing test.
const Patience = time.Minute

// Site is a server's address, however it was started.
type Site struct {
	URL  string
	HTTP *http.Client
	t    testing.TB
}

// At reaches a server that accepts tokens signed with Secret.
func At(t testing.TB, url string) *Site {
	transport := &http.Transport{MaxIdleConnsPerHost: 256, DisableCompression: true}
	t.Cleanup(transport.CloseIdleConnections)
	return &Site{URL: url, HTTP: &http.Client{Transport: transport, Timeout: 3 * Patience}, t: t}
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
	return &Server{Site: At(t, running.URL()), Config: config, Log: log, running: running}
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

// Token signs a token with Secret, good for an hour unless the grant says otherwise.
func Token(t testing.TB, grant tokens.Grant) string {
	t.Helper()
	if grant.TTL == 0 {
		grant.TTL = time.Hour
	}
	token, err := tokens.Sign([]byte(Secret), grant)
	require.NoError(t, err)
	return token
}

// User is a client signed in as that user.
func (s *Site) User(name string) *Client { return s.WithToken(Token(s.t, tokens.Grant{Subject: name})) }

// WithToken is a client that sends that token; none if it is empty.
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

// Metric sums the samples of that name whose lines hold all the labels, each written as name="value".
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

// Eventually waits for a state that nothing signals.
func Eventually(t testing.TB, what string, reached func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !reached(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain until %s", what)
	}
}

// Log collects what a server writes.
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
