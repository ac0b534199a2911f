// Package httpapi is the server's HTTP surface: its routes, and GraphQL over
// plain HTTP, server-sent events and WebSocket.
//
// The transports are ours and not gqlgen's, which give socket writes no
// deadline, cannot close with the protocol's codes, and echo bodies they cannot decode.
package httpapi

import (
	"context"
	"io"
	"net/http"
	"regexp"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/klauspost/compress/gzhttp"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/api/mcp"
	"github.com/thoughtline/thoughtline/internal/api/webapp"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/ratelimit"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/service/auth"
	"github.com/thoughtline/thoughtline/internal/service/transfer"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/models"
	"github.com/thoughtline/thoughtline/web"
)

// Options are the API's parts and settings.
type Options struct {
	Executor  *engine.Executor
	MCP       *mcp.Server
	History   *transfer.Service
	Files     *files.Store
	Gate      *auth.Gate
	Rate      *ratelimit.Limiter
	Shares    *fair.Shares
	DB        *postgres.DB
	Telemetry *telemetry.Telemetry
	Reporter  *failure.Reporter
	Limits    models.Limits
	// AuthorizationServer, if set, is the issuer to which MCP clients are sent to sign in.
	AuthorizationServer string
	// AllowedOrigins lists the origins that may call from a browser, beside the server's own. If it is empty,
	// loopback origins may.
	AllowedOrigins []string
	// PingInterval is how often a quiet client is pinged. A client that neither answers nor accepts what it is
	// sent for two intervals is disconnected.
	PingInterval time.Duration
}

// API is an http.Handler.
type API struct {
	Options
	http.Handler
	origins origins

	lifetime context.Context
	// draining ends when the server begins to stop.
	draining context.Context
	drain    context.CancelFunc
	sockets  sync.WaitGroup
}

// New sets up the routes. When lifetime ends, the work on every socket is cancelled.
func New(lifetime context.Context, opts Options) *API {
	api := &API{Options: opts, lifetime: lifetime, origins: newOrigins(opts.AllowedOrigins)}
	api.draining, api.drain = context.WithCancel(lifetime)

	mux := http.NewServeMux()
	mux.Handle("/graphql", opts.Telemetry.TraceHandler(api.graphQL()))
	mux.Handle("/mcp", opts.Telemetry.TraceHandler(http.HandlerFunc(api.serveMCP)))
	mux.Handle("GET /export", opts.Telemetry.TraceHandler(http.HandlerFunc(api.serveExport)))
	// This route is not traced, because its address is a credential.
	mux.HandleFunc("GET "+files.AddressPrefix+"{id}", api.serveFile)
	mux.Handle("GET /schema.graphqls", gzhttp.GzipHandler(plainText(graph.SchemaText())))
	mux.Handle("GET /healthz", plainText("ok\n"))
	mux.HandleFunc("GET /readyz", api.ready)
	mux.Handle("GET /metrics", opts.Telemetry.MetricsHandler())
	api.routeResourceMetadata(mux)
	webapp.Register(mux, web.App())
	api.Handler = withBodyDeadline(withRequestID(api.origins.cors.Handler(mux)))
	return api
}

func (a *API) graphQL() http.Handler {
	singleResult := gzhttp.GzipHandler(http.HandlerFunc(a.serveSingleResult))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case wantsSocket(r):
			a.serveSocket(w, r)
		case isUpload(r):
			a.serveUpload(w, r)
		case wantsEventStream(r):
			a.serveEventStream(w, r)
		default:
			singleResult.ServeHTTP(w, r)
		}
	})
}

// Drain makes /readyz fail, and ends subscriptions in a way that makes their clients reconnect. Queries and
// mutations that are running may finish.
func (a *API) Drain() { a.drain() }

// WaitForSockets returns once every socket has closed. Call it after Drain and the HTTP server's shutdown.
func (a *API) WaitForSockets() { a.sockets.Wait() }

// writeTimeout is how long a client may take to accept a message or to answer a ping.
func (a *API) writeTimeout() time.Duration { return 2 * a.PingInterval }

func (a *API) ready(w http.ResponseWriter, r *http.Request) {
	const timeout = 3 * time.Second
	ctx, cancel := context.WithTimeout(r.Context(), timeout)
	defer cancel()
	switch {
	case a.draining.Err() != nil:
		http.Error(w, "the server is stopping", http.StatusServiceUnavailable)
	case a.DB.Ping(ctx) != nil:
		http.Error(w, "the database is out of reach", http.StatusServiceUnavailable)
	default:
		plainText("ok\n").ServeHTTP(w, r)
	}
}

func plainText(text string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = io.WriteString(w, text)
	})
}

const requestIDHeader = "X-Request-Id"

// A caller's request id goes into the log and into a header, so it is kept only if it has no special characters.
var plainRequestID = regexp.MustCompile(`^[\w.:=-]{1,128}$`)

func withRequestID(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := r.Header.Get(requestIDHeader)
		if !plainRequestID.MatchString(id) {
			id = uuid.NewString()
		}
		w.Header().Set(requestIDHeader, id)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r.WithContext(telemetry.WithRequestID(r.Context(), id)))
	})
}
