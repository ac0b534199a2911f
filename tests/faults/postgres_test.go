package faults_test

import (
	"context"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/postgres/embedded"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// privatePostgres is a Postgres that belongs to one test, which may stop and crash it.
type privatePostgres struct {
	*embedded.Server
	t   *testing.T
	dir string
}

func startPostgres(t *testing.T) *privatePostgres {
	t.Helper()
	p := &privatePostgres{t: t, dir: process.NewShell(t).Home}
	p.start()
	t.Cleanup(func() { _ = p.Stop() })
	return p
}

func (p *privatePostgres) start() {
	p.t.Helper()
	started, err := embedded.Start(p.t.Context(), embedded.Options{Dir: p.dir})
	require.NoError(p.t, err)
	p.Server = started
}

func (p *privatePostgres) stop() {
	p.t.Helper()
	require.NoError(p.t, p.Stop())
}

// crash ends Postgres without a checkpoint, and waits until it has been started again and has recovered.
func (p *privatePostgres) crash(signal syscall.Signal) {
	p.t.Helper()
	crashed := p.pid()
	require.Positive(p.t, crashed)
	require.NoError(p.t, syscall.Kill(crashed, signal))
	apitest.Eventually(p.t, "Postgres has recovered", func() bool {
		pid := p.pid()
		return pid != 0 && pid != crashed && p.acceptsConnections()
	})
}

func (p *privatePostgres) pid() int {
	content, _ := os.ReadFile(filepath.Join(p.dir, "postgres", "postmaster.pid"))
	firstLine, _, _ := strings.Cut(string(content), "\n")
	pid, _ := strconv.Atoi(firstLine)
	return pid
}

func (p *privatePostgres) acceptsConnections() bool {
	conn, err := pgx.Connect(context.Background(), p.URL())
	return err == nil && conn.Close(context.Background()) == nil
}
