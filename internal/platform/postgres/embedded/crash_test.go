package embedded

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// serveDirVariable turns the test binary into a server that tests can kill.
const serveDirVariable = "EMBEDDED_TEST_SERVE_DIR"

func TestMain(m *testing.M) {
	dir := os.Getenv(serveDirVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	if err := serveUntilInputEnds(dir); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// serveUntilInputEnds prints the URL once it has connected to it.
func serveUntilInputEnds(dir string) error {
	ctx := context.Background()
	s, err := Start(ctx, Options{Dir: dir})
	if err != nil {
		return err
	}
	if _, err := pgx.Connect(ctx, s.URL()); err != nil {
		return err
	}
	fmt.Println(s.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	return s.Stop()
}

type serverProcess struct {
	cmd    *exec.Cmd
	output *bufio.Reader
}

func spawnServer(t *testing.T, dir string, env ...string) serverProcess {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), self)
	cmd.Env = append(append(os.Environ(), env...), serveDirVariable+"="+dir)
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	return serverProcess{cmd, bufio.NewReader(output)}
}

func (p serverProcess) url(t *testing.T) string {
	t.Helper()
	line, err := p.output.ReadString('\n')
	require.NoError(t, err)
	require.True(t, strings.HasPrefix(line, "postgres://"), line)
	return strings.TrimSpace(line)
}

func (p serverProcess) kill(t *testing.T) {
	t.Helper()
	require.NoError(t, p.cmd.Process.Kill())
	require.ErrorContains(t, p.cmd.Wait(), "killed")
}

func TestCallersEnvironmentIsIgnored(t *testing.T) {
	t.Parallel()
	elsewhere := privateDir(t)
	url := spawnServer(t, privateDir(t),
		"LC_ALL=xx_XX.ISO-8859-1", "LANG=xx_XX", "TZ=Asia/Tokyo", "PGDATA="+elsewhere, "PGHOST="+elsewhere, "PGPORT=1",
		"PGUSER=other", "PGDATABASE=other", "PGSSLMODE=verify-full", "PGCLIENTENCODING=LATIN1",
		"PGOPTIONS=-c no_such_setting=1", "PGTARGETSESSIONATTRS=standby",
	).url(t)
	assert.Equal(t, "UTF8", query(t, url, "SHOW server_encoding"))
	assert.Equal(t, "UTC", query(t, url, "SELECT to_char(now(), 'TZ')"))
}

func TestStartsAgainAfterTheServerIsKilled(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	first := spawnServer(t, dir)
	url := first.url(t)
	execute(t, url, "CREATE TABLE notes AS SELECT 'kept' AS body")
	running, _ := RunningURL(dir)
	assert.Equal(t, url, running)

	first.kill(t)
	_, ok := RunningURL(dir)
	assert.False(t, ok)
	if runtime.GOOS == "linux" {
		eventually(t, "Postgres stops by itself", func() bool { return len(processesOf(t, dir)) == 0 })
	}

	second := spawnServer(t, dir)
	second.url(t)
	second.kill(t)
	start(t, Options{Dir: dir}) // Without waiting for the orphan.
	assert.Equal(t, "kept", query(t, url, "SELECT body FROM notes"))
}

func TestStartsAfterAKillDuringInitdb(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	stalled := fakeInstallation(t, publicDir(t), "17.0")
	writeScript(t, filepath.Join(stalled, "initdb"), `echo 17 >"$PGDATA/PG_VERSION"; exec sleep 60`)
	tempClusters := func(file string) []string {
		found, err := filepath.Glob(filepath.Join(dir, tempClusterPrefix+"*", file))
		require.NoError(t, err)
		return found
	}

	server := spawnServer(t, dir, "PATH="+stalled+":"+os.Getenv("PATH"))
	eventually(t, "initdb is under way", func() bool { return len(tempClusters("PG_VERSION")) > 0 })
	server.kill(t)

	execute(t, start(t, Options{Dir: dir}).URL(), "SELECT")
	assert.Empty(t, tempClusters(""))
}

func TestOrphanPostmasterIsShutDownCleanly(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	s := start(t, Options{Dir: dir})
	require.NoError(t, s.Stop())
	c := inspect(t, dir)
	c.binDir = s.BinDir()
	orphan, err := c.launch(t.Context(), settingFlags(nil), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { _ = orphan.stop() })

	var log recordedLog
	execute(t, start(t, Options{Dir: dir, Logger: log.logger()}).URL(), "SELECT")
	<-orphan.exited
	log.await(t, "database system was shut down at")
}

func TestRecycledPIDIsNeitherTrustedNorSignalled(t *testing.T) {
	t.Parallel()
	dir, otherDir := privateDir(t), privateDir(t)
	require.NoError(t, start(t, Options{Dir: dir}).Stop())
	c := inspect(t, dir)

	otherConn := connect(t, start(t, Options{Dir: otherDir}).URL())
	visitor := exec.CommandContext(t.Context(), "sleep", "600")
	visitor.Dir = c.dir
	require.NoError(t, visitor.Start())

	for _, pid := range []int{postmasterPID(t, otherDir), visitor.Process.Pid} {
		for _, name := range []string{pidFileName, socketName + ".lock"} {
			stale := strconv.Itoa(pid) + "\n" + c.dir + "\n0\n5432\n.\n\n0 0\nready\n"
			require.NoError(t, os.WriteFile(filepath.Join(c.dir, name), []byte(stale), 0o600))
		}
		s := start(t, Options{Dir: dir})
		execute(t, s.URL(), "SELECT")
		require.NoError(t, s.Stop())
	}

	require.NoError(t, otherConn.Ping(t.Context()))
	require.NoError(t, visitor.Process.Kill())
	require.ErrorContains(t, visitor.Wait(), "killed")
}

func TestDeadPostmasterIsStartedAgain(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	var log recordedLog
	s := start(t, Options{Dir: dir, Logger: log.logger()})
	execute(t, s.URL(), "CREATE TABLE notes AS SELECT 'kept' AS body")

	// This backend outlives its postmaster, and would block the next one.
	busy := connect(t, s.URL()).PgConn().Exec(t.Context(), "DO $$ BEGIN RAISE LOG 'spinning'; LOOP END LOOP; END $$")
	log.await(t, "spinning")
	// The first attempts to start again fail.
	brokenConfig := filepath.Join(dir, "postgres", "postgresql.auto.conf")
	require.NoError(t, os.WriteFile(brokenConfig, []byte("no_such_setting = 1\n"), 0o600))

	require.NoError(t, syscall.Kill(postmasterPID(t, dir), syscall.SIGKILL))
	require.Error(t, busy.Close())
	log.await(t, "Postgres did not start again")
	require.NoError(t, os.Truncate(brokenConfig, 0))
	log.await(t, "Postgres is running again")
	assert.Equal(t, "kept", query(t, s.URL(), "SELECT body FROM notes"))
}
