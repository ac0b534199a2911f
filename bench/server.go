package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// server is the binary under test, running on an embedded Postgres of its own.
type server struct {
	client
	db *pgx.Conn
	// postgres names the database's version.
	postgres string
	// indexedThrough is the SQL for the last event that the search index has seen.
	indexedThrough string

	binary, dataDir, databaseURL string
	pid                          int
	// profileAddr is where a build with the tag pprof serves its profiles.
	profileAddr string
}

// withServer runs work against a fresh server, then stops it and removes its data.
func withServer(ctx context.Context, opts options, work func(*server) error, flags ...string) (err error) {
	dir, err := os.MkdirTemp("", "thoughtline-bench-")
	if err != nil {
		return fmt.Errorf("create the server's data directory: %w", err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	return withServerIn(ctx, opts.binary, dir, work, flags...)
}

// withServerIn runs work against a server on that data directory, and then stops it.
func withServerIn(ctx context.Context, binary, dir string, work func(*server) error, flags ...string) error {
	log, err := os.Create(filepath.Join(dir, "server.log"))
	if err != nil {
		return fmt.Errorf("create the server's log: %w", err)
	}
	defer func() { _ = log.Close() }()

	s := &server{binary: binary, dataDir: dir}
	processCtx, stop := context.WithCancel(ctx)
	defer stop()
	process := s.command(processCtx, append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	process.Stderr = log
	if s.profileAddr, err = freeAddr(ctx); err != nil {
		return err
	}
	process.Env = append(process.Env, "PPROF_ADDR="+s.profileAddr)
	banner, err := process.StdoutPipe()
	if err != nil {
		return fmt.Errorf("capture the server's output: %w", err)
	}
	if err := process.Start(); err != nil {
		return fmt.Errorf("start the server: %w", err)
	}
	s.pid = process.Process.Pid
	if err = s.connect(ctx, banner); err == nil {
		err = work(s)
		s.HTTP.CloseIdleConnections()
		_ = s.db.Close(ctx)
	}
	stop()
	// Wait reports the cancellation even after a clean exit.
	if exit := process.Wait(); !errors.Is(exit, context.Canceled) {
		err = errors.Join(err, exit)
	}
	if err != nil {
		return fmt.Errorf("%w\n%s", err, logTail(log.Name()))
	}
	return nil
}

// command prepares a command of the binary. It drops the caller's settings from the environment, so
// that no benchmark can reach a real database.
func (s *server) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, s.binary, append(args, "--data-dir", s.dataDir)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "THOUGHTLINE_") || strings.HasPrefix(setting, "OTEL_") || strings.HasPrefix(setting, "DATABASE_URL=")
	})
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = time.Minute
	return command
}

func (s *server) output(ctx context.Context, args ...string) (string, error) {
	text, err := s.command(ctx, args...).Output()
	if err != nil {
		return "", fmt.Errorf("thoughtline %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(text)), nil
}

func (s *server) connect(ctx context.Context, banner io.Reader) error {
	url, err := announcedURL(banner)
	if err != nil {
		return err
	}
	token, err := s.output(ctx, "token", "--user", "bench")
	if err != nil {
		return err
	}
	transport := &http.Transport{MaxIdleConnsPerHost: setupWorkers, DisableCompression: true}
	s.Client = &apitest.Client{Site: &apitest.Site{URL: url, HTTP: &http.Client{Transport: transport}}, Token: token}

	if s.databaseURL, err = s.output(ctx, "database-url"); err != nil {
		return err
	}
	if s.db, err = pgx.Connect(ctx, s.databaseURL); err != nil {
		return fmt.Errorf("connect to the server's database: %w", err)
	}
	var durable, isFirstRelease bool
	err = s.db.QueryRow(ctx, `SELECT to_regclass('event_consumers') IS NULL, split_part(current_setting('server_version'), ' ', 1),
		current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on'`).Scan(&isFirstRelease, &s.postgres, &durable)
	s.indexedThrough = "(SELECT position FROM event_consumers WHERE name = 'index-search')"
	if isFirstRelease {
		// The flag -binary can name release 0.1.0, to compare with it.
		s.indexedThrough = "(SELECT position FROM search_progress)"
	}
	if err == nil && !durable {
		return errors.New("the database runs without fsync or synchronous_commit")
	}
	return err
}

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

func announcedURL(banner io.Reader) (string, error) {
	for lines := bufio.NewScanner(banner); lines.Scan(); {
		if url := loopbackURL.FindString(lines.Text()); url != "" {
			return url, nil
		}
	}
	return "", errors.New("the server exited before it printed its address")
}

// logTail returns the last lines of a server's log, without those at level INFO.
func logTail(logPath string) string {
	const maxLines = 10
	text, err := os.ReadFile(logPath)
	if err != nil {
		return err.Error()
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(text))), func(line string) bool {
		return strings.Contains(line, `"level":"INFO"`)
	})
	return strings.Join(lines[max(len(lines)-maxLines, 0):], "")
}

// metrics reads the samples of /metrics, by their names with any labels.
func (s *server) metrics(ctx context.Context) (map[string]float64, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	response, err := s.HTTP.Do(request)
	if err != nil {
		return nil, fmt.Errorf("fetch the metrics: %w", err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/metrics answered %s", response.Status)
	}
	samples := map[string]float64{}
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			samples[name] = value
		}
	}
	return samples, lines.Err()
}

// awaitMetric returns once the sample has that value.
func (s *server) awaitMetric(ctx context.Context, name string, want int) error {
	for {
		samples, err := s.metrics(ctx)
		if err != nil {
			return fmt.Errorf("waiting for %s to be %d: %w", name, want, err)
		}
		if samples[name] == float64(want) {
			return nil
		}
		time.Sleep(50 * time.Millisecond)
	}
}
