// Package pgtest gives tests private databases on a real Postgres. A package calls [Main] from its
// TestMain, and each test calls [NewDatabase] or [NewMigratedDatabase].
package pgtest

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/thoughtline/thoughtline/internal/platform/postgres/embedded"
)

// URLVariable names a Postgres to use instead of starting one. Its role must be able to create databases.
const URLVariable = "THOUGHTLINE_TEST_DATABASE_URL"

var adminURL string

// Suite is a *testing.M, or something that wraps one.
type Suite interface{ Run() int }

// Main implements a package's TestMain. It starts a Postgres, runs the tests, and fails them if
// they leak a goroutine.
func Main(m Suite) {
	status, err := run(m)
	if err == nil && status == 0 {
		err = goleak.Find()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

func run(m Suite) (int, error) {
	if adminURL = os.Getenv(URLVariable); adminURL != "" {
		status := m.Run()
		return status, dropTemplate()
	}
	dir, err := os.MkdirTemp("", "thoughtline-test-")
	if err != nil {
		return 0, fmt.Errorf("create a directory for the tests' Postgres: %w", err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	server, err := embedded.Start(context.Background(), embedded.Options{Dir: dir, Settings: map[string]string{"max_connections": "400"}})
	if err != nil {
		return 0, err
	}
	adminURL = server.URL()
	status := m.Run()
	return status, server.Stop()
}

// Connect opens a connection that is closed when the test ends.
func Connect(t testing.TB, databaseURL string) *pgx.Conn {
	t.Helper()
	conn := connect(t, databaseURL)
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

func connect(t testing.TB, databaseURL string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(context.Background(), databaseURL)
	require.NoError(t, err)
	return conn
}

// Exec runs SQL on a connection of its own.
func Exec(t testing.TB, databaseURL, sql string, args ...any) {
	t.Helper()
	conn := connect(t, databaseURL)
	defer func() { _ = conn.Close(context.Background()) }()
	_, err := conn.Exec(context.Background(), sql, args...)
	require.NoError(t, err)
}

// Value runs a query that returns a single value, on a connection of its own.
func Value[T any](t testing.TB, databaseURL, sql string, args ...any) T {
	t.Helper()
	conn := connect(t, databaseURL)
	defer func() { _ = conn.Close(context.Background()) }()
	var value T
	require.NoError(t, conn.QueryRow(context.Background(), sql, args...).Scan(&value))
	return value
}
