// Package embedded runs a private, durable Postgres as a child of this process, for a server that
// is given no database. Begin with [Start], which finds or downloads Postgres, creates the cluster
// if necessary and restarts Postgres whenever it dies.
//
// It keeps these files in the data directory:
//
//	postgres/       the cluster, and its socket
//	postgres.lock   locked by the one server that holds the directory
//	postgres.url    the URL, locked for as long as it is valid
package embedded

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
)

// Options configures Start.
type Options struct {
	// Dir is the server's data directory, made if missing. The cluster goes in Dir/postgres.
	Dir string
	// Logger receives Postgres's log and messages about restarts. If it is nil, they are discarded.
	Logger *slog.Logger
	// Settings holds extra Postgres settings, such as max_connections. Those
	// that keep the socket and the log private cannot be overridden.
	Settings map[string]string
}

// Server is a running Postgres, which is started again if it dies.
type Server struct {
	url    string
	binDir string

	// teardown holds the functions that undo the steps of Start. Stop runs them in reverse order.
	teardown []func() error
	stopOnce sync.Once
	stopErr  error
}

// Start creates the cluster if there is none, and returns once Postgres accepts connections. The
// context applies only to start-up. An error's message is always a single line.
func Start(ctx context.Context, opts Options) (*Server, error) {
	if opts.Logger == nil {
		opts.Logger = slog.New(slog.DiscardHandler)
	}
	s := &Server{}
	if err := s.start(ctx, opts); err != nil {
		_ = s.Stop() // The failure to start is the one worth reporting.
		return nil, fmt.Errorf("embedded Postgres: %w", err)
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, opts Options) error {
	dir, err := makeDataDir(opts.Dir)
	if err != nil {
		return err
	}
	unlock, err := lockDataDir(ctx, dir)
	if err != nil {
		return err
	}
	s.onStop(unlock)

	c, err := inspectCluster(dir)
	if err != nil {
		return err
	}
	binaries, err := systemSources(dir, c.owner, opts.Logger).find(ctx, c.major)
	if err != nil {
		return err
	}
	s.onStop(binaries.release)
	c.binDir, s.binDir = binaries.binDir, binaries.binDir

	if c.major == noData {
		opts.Logger.Debug("creating the database", "dir", c.dir, "postgres", binaries.major)
		err = c.create(ctx)
	} else {
		err = c.restrictAccess()
	}
	if err != nil {
		return err
	}

	socketDir, unlink, err := addressableDir(c.dir, linkDir())
	if err != nil {
		return err
	}
	s.onStop(unlink)
	s.url = socketURL(socketDir)

	stop, err := supervise(ctx, c, settingFlags(opts.Settings), opts.Logger)
	if err != nil {
		return err
	}
	s.onStop(stop)

	unpublish, err := publishURL(dir, s.url)
	if err != nil {
		return err
	}
	s.onStop(unpublish)
	return nil
}

func (s *Server) onStop(undo func() error) { s.teardown = append(s.teardown, undo) }

// URL returns the address at which pgx or a libpq tool connects to the database "thoughtline" as
// the superuser. It stays the same across restarts with the same directory.
func (s *Server) URL() string { return s.url }

// BinDir returns the folder that holds pg_dump, psql and the other tools of the running version.
func (s *Server) BinDir() string { return s.binDir }

// Stop ends every connection, shuts Postgres down cleanly and frees the
// directory. Further calls return the result of the first.
func (s *Server) Stop() error {
	s.stopOnce.Do(func() {
		for _, undo := range slices.Backward(s.teardown) {
			s.stopErr = errors.Join(s.stopErr, undo())
		}
	})
	return s.stopErr
}
