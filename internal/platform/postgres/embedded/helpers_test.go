package embedded

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// testTimeout only keeps a broken test from hanging. No test should come near it.
const testTimeout = 2 * time.Minute

// privateDir returns a folder that, as root, the Postgres account cannot pass through.
func privateDir(t *testing.T) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	if !isRoot() || inheritedDirPath() != "" {
		require.NoError(t, os.Chmod(dir, 0o700))
		return dir
	}
	return publicDir(t)
}

// publicDir returns a folder that every account can reach.
func publicDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "embedded-test-")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	require.NoError(t, os.Chmod(dir, 0o755))
	dir, err = filepath.EvalSymlinks(dir)
	require.NoError(t, err)
	return dir
}

// start starts a server. It cancels Start's context straight afterwards, which must not stop the
// server.
func start(t *testing.T, opts Options) *Server {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	s, err := Start(ctx, opts)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Stop()) })
	return s
}

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func execute(t *testing.T, url, sql string) {
	t.Helper()
	_, err := connect(t, url).Exec(t.Context(), sql)
	require.NoError(t, err)
}

func query(t *testing.T, url, sql string) string {
	t.Helper()
	var value string
	require.NoError(t, connect(t, url).QueryRow(t.Context(), sql).Scan(&value))
	return value
}

func requireOneLine(t *testing.T, err error, parts ...string) {
	t.Helper()
	require.Error(t, err)
	require.NotContains(t, err.Error(), "\n")
	for _, part := range parts {
		require.ErrorContains(t, err, part)
	}
}

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	require.NoError(t, poll(ctx, func() (bool, error) { return condition(), nil }), "waiting until %s", what)
}

func inspect(t *testing.T, dataDir string) cluster {
	t.Helper()
	c, err := inspectCluster(dataDir)
	require.NoError(t, err)
	return c
}

func postmasterPID(t *testing.T, dataDir string) int {
	t.Helper()
	pid, _ := inspect(t, dataDir).readPIDFile()
	require.Positive(t, pid)
	return pid
}

func processesOf(t *testing.T, dataDir string) []int {
	t.Helper()
	pids, err := inspect(t, dataDir).processes(t.Context())
	require.NoError(t, err)
	return pids
}

// recordedLog keeps everything that its logger is given.
type recordedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *recordedLog) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(l, &slog.HandlerOptions{Level: slog.LevelDebug}))
}

func (l *recordedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *recordedLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func (l *recordedLog) await(t *testing.T, text string) {
	t.Helper()
	eventually(t, "the log says "+text, func() bool { return strings.Contains(l.String(), text) })
}
