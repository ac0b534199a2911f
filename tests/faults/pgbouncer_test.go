package faults_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// PgBouncer's pool is far smaller than the replicas' pools, so that they really share connections.
const pgBouncerConfig = `
[databases]
pooled = host=127.0.0.1 port=%d dbname=%s user=%s %s

[pgbouncer]
pool_mode = transaction
default_pool_size = 4
auth_type = any
unix_socket_dir = %s
listen_port = 6432
log_connections = 0
log_disconnections = 0
`

// startPgBouncer returns a URL that reaches the database in transaction mode.
func startPgBouncer(t *testing.T, databaseURL string) string {
	t.Helper()
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer"
	}
	require.FileExists(t, program, "this test needs PgBouncer; make setup installs it")

	// PgBouncer refuses to run as root, and another account cannot reach the database's own socket.
	shell, network := process.NewNonRootShell(t), startProxy(t, databaseURL)
	password := ""
	if network.database.Password != "" {
		password = "password='" + strings.ReplaceAll(network.database.Password, "'", "''") + "'"
	}
	config := filepath.Join(shell.Home, "pgbouncer.ini")
	require.NoError(t, os.WriteFile(config, fmt.Appendf(nil, pgBouncerConfig,
		network.listener.Addr().(*net.TCPAddr).Port, network.database.Database, network.database.User, password, shell.Home), 0o644))

	running := shell.Exec(program, config)
	t.Cleanup(running.Kill)
	apitest.Eventually(t, "PgBouncer listens", func() bool { return strings.Contains(running.Stderr.String(), "process up") })
	return "postgres://anyone@/pooled?port=6432&host=" + shell.Home
}

func TestBehindPgBouncer(t *testing.T) {
	t.Parallel()
	t.Run("with a direct listener", func(t *testing.T) {
		t.Parallel()
		direct := pgtest.NewDatabase(t)
		pooled := startPgBouncer(t, direct)
		expectOneFeed(t, startTogether(t, direct, pooled, "--listen-database-url", direct))
		expectOneTurn(t, direct, pooled)
	})
	t.Run("by polling alone", func(t *testing.T) {
		t.Parallel()
		direct := pgtest.NewDatabase(t)
		expectOneFeed(t, startTogether(t, direct, startPgBouncer(t, direct)))
	})
}

// Each of the server's connections meets several backends here, so a statement that it had prepared would be missing.
func TestNestedQueriesWorkBehindPgBouncer(t *testing.T) {
	t.Parallel()
	direct := pgtest.NewDatabase(t)
	ada := process.StartReplica(t, startPgBouncer(t, direct)).AwaitServer().User("ada")
	conversation := ada.NewConversation()
	ada.AppendMessage(conversation, "USER", "question")
	ada.AppendMessage(conversation, "ASSISTANT", "answer")

	var readers sync.WaitGroup
	for range 12 {
		readers.Go(func() {
			for range 10 {
				response, err := ada.Try(t.Context(), `{ conversations { totalCount nodes { messages { nodes {
					currentVersion { content } children { role } parent { role } } } } } }`, nil)
				assert.NoError(t, err)
				assert.JSONEq(t, `{"data": {"conversations": {"totalCount": 1, "nodes": [{"messages": {"nodes": [
					{"currentVersion": {"content": "question"}, "children": [{"role": "ASSISTANT"}], "parent": null},
					{"currentVersion": {"content": "answer"}, "children": [], "parent": {"role": "USER"}}]}}]}}}`, response.Raw)
			}
		})
	}
	readers.Wait()
}
