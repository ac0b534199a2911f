package nodetest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// Balancer is a reverse proxy that keeps one address across a restart. Without it, the
// new server would have to listen on the old port, which another test may have taken by then.
type Balancer struct {
	URL     string
	t       testing.TB
	server  *apitest.Server
	backend atomic.Pointer[httputil.ReverseProxy]
}

// Balance puts a proxy in front of the server until the test ends.
func Balance(t testing.TB, server *apitest.Server) *Balancer {
	b := &Balancer{t: t}
	b.route(server)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if backend := b.backend.Load(); backend != nil {
			backend.ServeHTTP(w, r)
		} else {
			http.Error(w, "no server is up", http.StatusBadGateway)
		}
	}))
	t.Cleanup(front.Close)
	b.URL = front.URL
	return b
}

func (b *Balancer) route(server *apitest.Server) {
	target, err := url.Parse(server.URL)
	require.NoError(b.t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport, proxy.ErrorLog = &http.Transport{DisableKeepAlives: true}, slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)
	b.server = server
	b.backend.Store(proxy)
}

// Restart stops the server and returns a new one on the same database. It calls
// beforeRouting with the new server before the proxy's clients can reach it.
func (b *Balancer) Restart(beforeRouting func(*apitest.Server)) *apitest.Server {
	b.t.Helper()
	b.backend.Store(nil)
	b.server.Stop()
	next := b.server.Replica()
	beforeRouting(next)
	b.route(next)
	return next
}
