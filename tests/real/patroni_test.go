//go:build real

package real_test

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/postgres/embedded"
	"github.com/thoughtline/thoughtline/internal/platform/wait"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

const patroniConfig = `
scope: thoughtline
name: {name}
restapi: {listen: "{api}", connect_address: "{api}"}
etcd3: {host: "{etcd}"}
watchdog: {mode: "off"}
bootstrap:
  dcs:
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql: {use_pg_rewind: true}
  initdb: [{encoding: UTF8}, {locale: C}, {auth: scram-sha-256}, data-checksums]
postgresql:
  listen: "{address}"
  connect_address: "{address}"
  data_dir: {home}/data
  bin_dir: {bin}
  pgpass: {home}/pgpass
  parameters: {unix_socket_directories: "{home}"}
  authentication:
    superuser: {username: postgres, password: for-tests}
    replication: {username: replicator, password: for-tests}
`

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return listener.Addr().String()
}

func startEtcd(t *testing.T) string {
	address, peer := freeAddress(t), "http://"+freeAddress(t)
	process.NewShell(t).Exec("etcd", "--listen-client-urls", "http://"+address, "--advertise-client-urls", "http://"+address,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)
	return address
}

// postgresPrograms returns the folder of the Postgres that the other tests use.
func postgresPrograms(t *testing.T) string {
	started, err := embedded.Start(t.Context(), embedded.Options{Dir: process.NewShell(t).Home})
	require.NoError(t, err)
	require.NoError(t, started.Stop())
	return started.BinDir()
}

// member is one Patroni, with the Postgres that it runs.
type member struct {
	t                  *testing.T
	name, address, api string
	shell              *process.Shell
	patroni            *process.Process
}

func startMember(t *testing.T, name, etcd, programs string) *member {
	m := &member{t: t, name: name, address: freeAddress(t), api: freeAddress(t), shell: process.NewNonRootShell(t)}
	config := strings.NewReplacer("{name}", name, "{api}", m.api, "{etcd}", etcd, "{address}", m.address, "{home}", m.shell.Home, "{bin}", programs)
	require.NoError(t, os.WriteFile(filepath.Join(m.shell.Home, "patroni.yml"), []byte(config.Replace(patroniConfig)), 0o644))
	m.start()
	return m
}

func (m *member) start() { m.patroni = m.shell.Exec("patroni", "patroni.yml") }

// kill ends Patroni and its Postgres, as the loss of their machine does.
func (m *member) kill() {
	content, err := os.ReadFile(filepath.Join(m.shell.Home, "data", "postmaster.pid"))
	require.NoError(m.t, err)
	firstLine, _, _ := strings.Cut(string(content), "\n")
	pid, err := strconv.Atoi(firstLine)
	require.NoError(m.t, err)
	m.patroni.Signal(syscall.SIGKILL)
	require.NoError(m.t, syscall.Kill(pid, syscall.SIGKILL))
	m.patroni.Wait()
}

func (m *member) call(method, path, body string) bool {
	request, err := http.NewRequestWithContext(m.t.Context(), method, "http://"+m.api+path, strings.NewReader(body))
	require.NoError(m.t, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode < http.StatusMultipleChoices
}

// await waits until the member is the "primary" or the "sync" standby.
func (m *member) await(role string) {
	m.t.Helper()
	apitest.Eventually(m.t, m.name+" has the role "+role, func() bool { return m.call(http.MethodGet, "/"+role, "") })
}

// thinker adds numbered thoughts on alternating servers, and repeats each until it is acknowledged.
type thinker struct {
	acknowledged atomic.Int64
	longestWait  time.Duration
}

func (w *thinker) run(ctx context.Context, t *testing.T, session string, clients ...*apitest.Client) {
	for try := 0; ctx.Err() == nil; {
		write := apitest.Input(V{"id": uuid.NewString(), "sessionId": session, "content": fmt.Sprint(w.acknowledged.Load())})
		for began, code := time.Now(), "UNAVAILABLE"; code != "" && wait.Sleep(t.Context(), 20*time.Millisecond); try++ {
			response, err := clients[try%len(clients)].Try(t.Context(), apitest.AddThought, write)
			code, w.longestWait = response.Code(), max(w.longestWait, time.Since(began))
			if !assert.NoError(t, err) || !assert.Contains(t, []string{"", "UNAVAILABLE"}, code, response.Raw) {
				return
			}
			if ctx.Err() != nil && t.Failed() {
				return
			}
		}
		w.acknowledged.Add(1)
	}
}

func TestServersFollowPatroni(t *testing.T) {
	for _, program := range []string{"patroni", "etcd"} {
		_, err := exec.LookPath(program)
		require.NoError(t, err, "run this test with make test-real")
	}
	etcd, programs := startEtcd(t), postgresPrograms(t)
	east := startMember(t, "east", etcd, programs)
	east.await("primary")
	west := startMember(t, "west", etcd, programs)
	west.await("sync")

	admin := "postgres://postgres:for-tests@" + east.address + "/postgres"
	pgtest.Exec(t, admin, "CREATE ROLE app LOGIN PASSWORD 'for-tests'")
	pgtest.Exec(t, admin, "CREATE DATABASE app OWNER app")
	url := "postgres://app:for-tests@" + east.address + "," + west.address + "/app"
	expectKeepAlives(t, url)
	settings := func(config *server.Config) {
		config.DatabaseURL, config.ReadDatabaseURL, config.Limits.ThoughtsPerSession = url, url, 1_000_000
	}
	sites := []*apitest.Server{apitest.Start(t, settings), apitest.Start(t, settings)}
	ada := sites[0].User("ada")
	session, conversation := ada.NewSession(), ada.NewConversation()
	const watch = `subscription { thoughtAdded { thought { content } } }`
	watchers := []*apitest.Subscription{ada.Subscribe(watch, nil), sites[1].User("ada").Subscribe(watch, nil)}
	// A socket that nobody reads does not answer pings, so the events are collected meanwhile.
	received := make([]atomic.Int64, len(watchers))
	var clients sync.WaitGroup
	defer clients.Wait()
	for i, watcher := range watchers {
		defer func() { _ = watcher.Close() }()
		clients.Go(func() {
			for message, err := watcher.Read(); err == nil; message, err = watcher.Read() {
				if !assert.Equal(t, fmt.Sprint(received[i].Load()), message.Get("payload.data.thoughtAdded.thought.content").String(), message.Raw) {
					return
				}
				received[i].Add(1)
			}
		})
	}

	var writer thinker
	var writing sync.WaitGroup
	ctx, stopWriting := context.WithCancel(t.Context())
	defer writing.Wait()
	defer stopWriting()
	writing.Go(func() { writer.run(ctx, t, session, ada, sites[1].User("ada")) })
	awaitWrites := func() {
		goal := writer.acknowledged.Load() + 100
		apitest.Eventually(t, "writes go on", func() bool { return writer.acknowledged.Load() >= goal })
	}
	export := func() {
		message := uuid.NewString()
		sites[1].User("ada").AppendMessage(conversation, "USER", message)
		require.Contains(t, ada.Must(`query($id: ID!) { conversation(id: $id) { export } }`, V{"id": conversation}).Raw, message)
	}
	awaitStandbyReads := func(pool string) {
		statements := func() float64 { return sites[0].Metric("thoughtline_database_statements_total", `pool="`+pool+`"`) }
		before := statements()
		apitest.Eventually(t, pool+" serves an export", func() bool { export(); return statements() > before })
	}
	awaitWrites()
	awaitStandbyReads("standby-2")

	t.Log("the primary's machine is lost, and comes back as a standby")
	east.kill()
	west.await("primary")
	east.start()
	east.await("sync")
	awaitWrites()
	awaitStandbyReads("standby-1")

	t.Log("the operator switches back")
	require.True(t, west.call(http.MethodPost, "/switchover", `{"leader": "west", "candidate": "east"}`))
	east.await("primary")
	west.await("sync")
	awaitWrites()
	// Without this right, the standby would serve no reads until its next checkpoint.
	pgtest.Exec(t, admin, "GRANT pg_read_all_stats TO app")
	awaitStandbyReads("standby-2")

	stopWriting()
	writing.Wait()
	written := writer.acknowledged.Load()
	apitest.Eventually(t, "both subscribers have every thought", func() bool { return received[0].Load() == written && received[1].Load() == written })
	require.Equal(t, written, pgtest.Value[int64](t, url+"?target_session_attrs=primary", "SELECT count(*) FROM thoughts"))
	t.Logf("%d thoughts were acknowledged, stored and delivered; the longest wait was %s", written, writer.longestWait.Round(time.Second))
}

// expectKeepAlives is here because only this Postgres listens on TCP.
func expectKeepAlives(t *testing.T, url string) {
	db, err := postgres.Open(t.Context(), postgres.Options{URL: url, Logger: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	var idle string
	require.NoError(t, db.Writes.NewRaw("SHOW tcp_keepalives_idle").Scan(t.Context(), &idle))
	require.Equal(t, "10", idle)
	require.NoError(t, db.Close())
}
