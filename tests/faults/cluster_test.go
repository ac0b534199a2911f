package faults_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// host is a primary or a standby. Servers and standbys reach it through separate proxies, so that a test can cut
// off either.
type host struct {
	*privatePostgres
	servers, standbys *proxy
}

func newHost(postgres *privatePostgres) *host {
	return &host{postgres, startProxy(postgres.t, postgres.URL()), startProxy(postgres.t, postgres.URL())}
}

func startPrimary(t *testing.T) *host { return newHost(startPostgres(t)) }

// urlOf returns a URL that names the hosts in that order.
func urlOf(hosts ...*host) string {
	var addresses []string
	for _, h := range hosts {
		addresses = append(addresses, h.servers.listener.Addr().String())
	}
	return strings.Replace(hosts[0].servers.URL, addresses[0], strings.Join(addresses, ","), 1)
}

func (h *host) exec(sql string) { pgtest.Exec(h.t, h.URL(), sql) }

// await waits until a query returns true.
func (h *host) await(what, sql string, args ...any) {
	h.t.Helper()
	apitest.Eventually(h.t, what, func() bool { return pgtest.Value[bool](h.t, h.URL(), sql, args...) })
}

func (h *host) set(setting, value string) {
	h.t.Helper()
	h.exec(fmt.Sprintf("ALTER SYSTEM SET %s = '%s'", setting, value))
	h.exec("SELECT pg_reload_conf()")
	h.await(setting+" is set", "SELECT current_setting($1) = $2", setting, value)
}

func (h *host) addStandby() *host {
	h.t.Helper()
	standby := &privatePostgres{t: h.t, dir: process.NewShell(h.t).Home}
	standby.follow(h)
	h.t.Cleanup(func() { _ = standby.Stop() })
	return newHost(standby)
}

// follow replaces a stopped Postgres's data with a copy of the primary's, and starts it as a standby.
func (p *privatePostgres) follow(primary *host) {
	p.t.Helper()
	data := filepath.Join(p.dir, "postgres")
	apitest.Eventually(p.t, "the old data is gone", func() bool { return os.RemoveAll(data) == nil })
	// The primary must not recycle its log before the standby has connected.
	primary.set("wal_keep_size", "256MB")
	process.NewShell(p.t).Exec(filepath.Join(primary.BinDir(), "pg_basebackup"), "--dbname", primary.standbys.URL, "--pgdata", data,
		"--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest").Output()
	require.NoError(p.t, os.Remove(filepath.Join(data, ".s.PGSQL.5432.lock")))
	p.start()
	primary.await("the standby streams", "SELECT count(*) > 0 FROM pg_stat_replication WHERE state = 'streaming'")
}

// awaitReplay waits until the standby shows everything that the primary has committed.
func (h *host) awaitReplay(primary *host) {
	h.t.Helper()
	h.await("the standby has caught up", "SELECT pg_last_wal_replay_lsn() >= $1::text::pg_lsn",
		pgtest.Value[string](h.t, primary.URL(), "SELECT pg_current_wal_flush_lsn()::text"))
}

func (h *host) promote() {
	h.t.Helper()
	require.True(h.t, pgtest.Value[bool](h.t, h.URL(), "SELECT pg_promote()"))
}

// kill ends Postgres with SIGKILL, and does not start it again.
func (h *host) kill() {
	h.t.Helper()
	pid := h.pid()
	require.Positive(h.t, pid)
	require.NoError(h.t, syscall.Kill(pid, syscall.SIGKILL))
	_ = h.Stop()
}
