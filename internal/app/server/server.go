// Package server puts the parts together into one running replica.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/thoughtline/thoughtline/graph"
	"github.com/thoughtline/thoughtline/internal/api/httpapi"
	"github.com/thoughtline/thoughtline/internal/api/mcp"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/ratelimit"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/service/auth"
	"github.com/thoughtline/thoughtline/internal/store/users"
)

// Server is a running replica.
type Server struct {
	config    Config
	listener  net.Listener
	telemetry *telemetry.Telemetry
	database  *database
	shares    *fair.Shares
	domain    *graph.Domain
	gate      *auth.Gate
	api       *httpapi.API
	http      *http.Server
	failed    chan error

	// lifetime outlasts the requests, so that the event feed keeps running until they have finished.
	lifetime    context.Context
	endLifetime context.CancelFunc
	background  sync.WaitGroup
	closeOnce   func() error
	// cleanups run once all background work has stopped.
	cleanups []func()
}

// Start migrates the database and begins to serve. ctx bounds only the start. The caller must call Close.
func Start(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, failed: make(chan error, 1)}
	s.lifetime, s.endLifetime = context.WithCancel(context.WithoutCancel(ctx))
	s.closeOnce = sync.OnceValue(s.close)
	if err := s.start(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context) (err error) {
	if err := s.config.checkAdmins(); err != nil {
		return err
	}
	// The port is opened first, so that a port in use is reported before the database is started.
	if s.listener, err = listen(ctx, s.config.Addr, 2*s.config.PingInterval); err != nil {
		return err
	}
	if s.telemetry, err = telemetry.New(ctx, s.config.Logger, s.config.OTLPEndpoint); err != nil {
		return err
	}
	if s.database, err = openDatabase(ctx, s.config, s.telemetry.StatementHook); err != nil {
		return err
	}
	verifier, err := s.newVerifier()
	if err != nil {
		return err
	}
	accounts, err := users.New(s.database.DB, s.config.Admins...)
	if err != nil {
		return err
	}
	s.shares = fair.NewShares(fair.Config{
		MemoryLimit: s.config.MemoryLimit, Operations: s.config.UserOperations,
		Connections: postgres.PoolSize(s.config.DatabaseConnections), Limits: s.config.Limits,
	})
	runner := jobs.NewRunner(s.database.DB, s.shares, s.config.Logger, s.telemetry.RecordJobRun)
	if s.domain, err = s.buildDomain(ctx, accounts, runner); err != nil {
		return err
	}
	s.gate = auth.New(verifier, accounts)
	if err := s.startBackground(ctx, runner); err != nil {
		return err
	}
	s.registerGauges()
	if migrated := s.database.migrated; migrated.From != migrated.To {
		s.config.Logger.Info("migrated the database", "from", migrated.From, "to", migrated.To)
	}
	return s.serve()
}

func (s *Server) onClose(cleanup func()) { s.cleanups = append(s.cleanups, cleanup) }

func (s *Server) newVerifier() (*tokens.Verifier, error) {
	secret, err := s.config.Secret()
	if err != nil {
		return nil, err
	}
	return tokens.NewVerifier(s.lifetime, tokens.Options{
		Secret: secret, JWKSURL: s.config.JWKSURL, Issuer: s.config.JWTIssuer, Audience: s.config.JWTAudience, Logger: s.config.Logger,
	})
}

func (s *Server) registerGauges() {
	s.telemetry.RegisterFeed(s.domain.Feed.Subscribers, s.domain.Feed.Position)
	s.telemetry.RegisterShares(s.shares)
	for name, pool := range s.database.Pools() {
		s.telemetry.RegisterPool(name, pool)
	}
}

func (s *Server) serve() error {
	domain, reporter := s.domain, failure.NewReporter(s.config.Logger)
	domain.Reference = s.config.ReferenceExecutor
	executor, err := graph.NewExecutor(domain, s.config.Limits, s.config.Logger)
	if err != nil {
		return err
	}
	rate, err := ratelimit.New(s.config.RateLimit)
	if err != nil {
		return err
	}
	s.api = httpapi.New(s.lifetime, httpapi.Options{
		MCP: mcp.New(s.lifetime, mcp.Options{
			DB: domain.DB, Thinking: domain.Thinking, Search: domain.Index, Telemetry: s.telemetry, Reporter: reporter, Limits: s.config.Limits,
		}),
		Executor: executor, Gate: s.gate, Rate: rate, Shares: s.shares, DB: domain.DB, History: domain.History, Files: domain.Files, Telemetry: s.telemetry,
		Reporter: reporter, Limits: s.config.Limits, AllowedOrigins: s.config.AllowedOrigins, PingInterval: s.config.PingInterval,
		AuthorizationServer: s.config.authorizationServer(),
	})
	s.http = &http.Server{
		Handler: s.api, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return s.lifetime },
		ErrorLog:    slog.NewLogLogger(s.config.Logger.Handler(), slog.LevelWarn),
	}
	closeUnusedOnShutdown(s.http)
	s.background.Go(func() {
		if err := s.http.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
			s.failed <- err
		}
	})
	return nil
}

// URL is where a client on this machine reaches the server.
func (s *Server) URL() string {
	address := *s.listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

// Failed delivers the error if the server stops serving by itself.
func (s *Server) Failed() <-chan error { return s.failed }

// Close waits up to ShutdownTimeout for the running requests and replies, and then stops everything.
func (s *Server) Close() error { return s.closeOnce() }

func (s *Server) close() error {
	var errs []error
	if s.http != nil {
		s.finishRequests()
	} else if s.listener != nil {
		errs = append(errs, s.listener.Close())
	}
	s.endLifetime()
	s.background.Wait()
	for _, cleanup := range s.cleanups {
		cleanup()
	}
	if s.database != nil {
		errs = append(errs, s.database.close())
	}
	if s.telemetry != nil {
		ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
		defer cancel()
		if err := s.telemetry.Close(ctx); err != nil {
			s.config.Logger.Warn("the last traces were not sent", "error", err)
		}
	}
	return errors.Join(errs...)
}

func (s *Server) finishRequests() {
	timeout := time.AfterFunc(s.config.ShutdownTimeout, func() {
		s.config.Logger.Warn("requests or replies are still running after the shutdown timeout; ending them")
		s.endLifetime()
	})
	defer timeout.Stop()
	s.api.Drain()
	if s.http.Shutdown(s.lifetime) != nil {
		_ = s.http.Close()
	}
	s.api.WaitForSockets()
	s.domain.Assistant.Wait()
}
