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
	"github.com/thoughtline/thoughtline/internal/platform/ratelimit"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
)

// Server is a running replica.
type Server struct {
	config    Config
	listener  net.Listener
	telemetry *telemetry.Telemetry
	database  *database
	domain    *graph.Domain
	api       *httpapi.API
	http      *http.Server
	failed    chan error

	// life outlasts the requests, so that the feed runs until they have finished.
	life       context.Context
	end        context.CancelFunc
	background sync.WaitGroup
	closing    func() error
}

// Start migrates the database and begins to serve. ctx bounds the start alone. Close must follow.
func Start(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, failed: make(chan error, 1)}
	s.life, s.end = context.WithCancel(context.WithoutCancel(ctx))
	s.closing = sync.OnceValue(s.close)
	if err := s.start(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context) (err error) {
	// The port comes first: it is the cheapest thing to find wrong.
	if s.listener, err = listen(ctx, s.config.Addr, 2*s.config.PingInterval); err != nil {
		return err
	}
	if s.telemetry, err = telemetry.New(ctx, s.config.Logger, s.config.OTLPEndpoint); err != nil {
		return err
	}
	if s.database, err = openDatabase(ctx, s.config, s.telemetry.StatementHook); err != nil {
		return err
	}
	authenticator, err := s.newAuthenticator()
	if err != nil {
		return err
	}
	if s.domain, err = s.startDomain(ctx, authenticator); err != nil {
		return err
	}
	if migrated := s.database.migrated; migrated.From != migrated.To {
		s.config.Logger.Info("migrated the database", "from", migrated.From, "to", migrated.To)
	}
	return s.serve(s.domain, authenticator)
}

func (s *Server) newAuthenticator() (*tokens.Authenticator, error) {
	secret, err := s.config.Secret()
	if err != nil {
		return nil, err
	}
	return tokens.New(s.life, s.database.DB, tokens.Options{
		Secret: secret, JWKSURL: s.config.JWKSURL, Issuer: s.config.JWTIssuer, Audience: s.config.JWTAudience, Logger: s.config.Logger,
	})
}

func (s *Server) serve(domain *graph.Domain, authenticator *tokens.Authenticator) error {
	executor, err := graph.NewExecutor(domain, s.config.Limits, s.config.Logger)
	if err != nil {
		return err
	}
	rate, err := ratelimit.New(s.config.RateLimit)
	if err != nil {
		return err
	}
	s.api = httpapi.New(s.life, httpapi.Options{
		MCP:      mcp.New(s.life, domain.Thinking, domain.Index, s.telemetry),
		Executor: executor, Auth: authenticator, Rate: rate, DB: domain.DB, History: domain.History, Telemetry: s.telemetry,
		Limits: s.config.Limits, AllowedOrigins: s.config.AllowedOrigins, PingInterval: s.config.PingInterval,
	})
	s.http = &http.Server{
		Handler: s.api, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return s.life },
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

// Close lets the requests and replies under way finish, for up to ShutdownTimeout, and stops everything.
func (s *Server) Close() error { return s.closing() }

func (s *Server) close() error {
	var errs []error
	if s.http != nil {
		s.finishRequests()
	} else if s.listener != nil {
		errs = append(errs, s.listener.Close())
	}
	s.end()
	s.background.Wait()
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
	overdue := time.AfterFunc(s.config.ShutdownTimeout, func() {
		s.config.Logger.Warn("requests or replies are still running after the shutdown timeout; ending them")
		s.end()
	})
	defer overdue.Stop()
	s.api.Drain()
	if s.http.Shutdown(s.life) != nil {
		_ = s.http.Close()
	}
	s.api.WaitForSockets()
	s.domain.Assistant.Wait()
}
