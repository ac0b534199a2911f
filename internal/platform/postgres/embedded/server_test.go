package embedded

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServerIsDurableAndPrivate(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	before, err := os.Stat(dir)
	require.NoError(t, err)
	secret := filepath.Join(dir, "jwt-secret")
	require.NoError(t, os.WriteFile(secret, []byte("secret"), 0o600))

	s := start(t, Options{Dir: dir, Settings: map[string]string{"max_connections": "37", "listen_addresses": "localhost"}})

	for name, want := range map[string]string{
		"fsync": "on", "synchronous_commit": "on", "data_checksums": "on", "server_encoding": "UTF8",
		"jit": "off", "is_superuser": "on", "max_connections": "37", "listen_addresses": "",
	} {
		assert.Equal(t, want, query(t, s.URL(), "SHOW "+name), name)
	}
	assert.Equal(t, "thoughtline", query(t, s.URL(), "SELECT current_database()"))
	assert.Equal(t, "école", query(t, s.URL(), "SELECT lower('ÉCOLE')"))

	for _, path := range []string{"postgres", "postgres/" + socketName} {
		info, err := os.Stat(filepath.Join(dir, path))
		require.NoError(t, err)
		assert.Equal(t, fs.FileMode(0o700), info.Mode().Perm(), path)
		assert.NotZero(t, ownerOf(info).uid, path)
	}
	after, err := os.Stat(dir)
	require.NoError(t, err)
	assert.Equal(t, before.Mode(), after.Mode())
	assert.Equal(t, ownerOf(before), ownerOf(after))
	if isRoot() {
		for _, path := range []string{secret, "../jwt-secret"} {
			_, err := connect(t, s.URL()).Exec(t.Context(), "SELECT pg_read_file($1)", path)
			assert.ErrorContains(t, err, "Permission denied")
		}
	}

	pid := postmasterPID(t, dir)
	group, err := syscall.Getpgid(pid)
	require.NoError(t, err)
	assert.Equal(t, pid, group, "Postgres leads its own process group")
}

func TestOneServerAtATimeKeepsTheDataAndTheURL(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(privateDir(t), "not", "yet", "made")
	_, ok := RunningURL(dir)
	assert.False(t, ok)

	first := start(t, Options{Dir: dir})
	execute(t, first.URL(), "CREATE TABLE notes AS SELECT 'kept' AS body")
	_, err := Start(t.Context(), Options{Dir: dir})
	requireOneLine(t, err, "another server is using "+dir)
	url, ok := RunningURL(dir)
	assert.True(t, ok)
	assert.Equal(t, first.URL(), url)

	require.NoError(t, first.Stop())
	require.NoError(t, first.Stop())
	assert.Empty(t, processesOf(t, dir))
	_, ok = RunningURL(dir)
	assert.False(t, ok)

	var log recordedLog
	second := start(t, Options{Dir: dir, Logger: log.logger()})
	assert.Equal(t, first.URL(), second.URL())
	assert.Equal(t, "kept", query(t, second.URL(), "SELECT body FROM notes"))
	log.await(t, "database system was shut down at")
}

func TestAwkwardDirectories(t *testing.T) {
	t.Parallel()
	for name, folder := range map[string]string{
		"punctuation": `it's "a" $b+c%20&d=é\ `,
		"long":        strings.Repeat("long, ", 30),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cwd, err := os.Getwd()
			require.NoError(t, err)
			dir := filepath.Join(publicDir(t), folder)
			relative, err := filepath.Rel(cwd, dir)
			require.NoError(t, err)

			s := start(t, Options{Dir: relative})
			execute(t, s.URL(), "CREATE TABLE notes (body text)")
			dump, err := exec.CommandContext(t.Context(), filepath.Join(s.BinDir(), "pg_dump"), s.URL()).CombinedOutput()
			require.NoError(t, err, "%s", dump)
			assert.Contains(t, string(dump), "CREATE TABLE public.notes")

			require.NoError(t, s.Stop())
			assert.Equal(t, s.URL(), start(t, Options{Dir: dir}).URL())
		})
	}
}

func TestFailedStartGivesPostgresReasonAndFreesTheDirectory(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	_, err := Start(t.Context(), Options{Dir: dir, Settings: map[string]string{"max_connections": "plenty"}})
	requireOneLine(t, err, `invalid value for parameter "max_connections"`)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = Start(ended, Options{Dir: dir})
	require.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, processesOf(t, dir))

	start(t, Options{Dir: dir})
}

func TestUnusableDirectoriesAreRefusedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ file, content, want string }{
		"foreign files":   {"notes.txt", "mine", "holds files but no database"},
		"ancient version": {"PG_VERSION", "9.6\n", "Postgres 14 or later is needed"},
		"missing version": {"PG_VERSION", "99\n", "install Postgres 99"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := privateDir(t)
			path := filepath.Join(dir, "postgres", tc.file)
			require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
			require.NoError(t, os.WriteFile(path, []byte(tc.content), 0o600))
			_, err := Start(t.Context(), Options{Dir: dir})
			requireOneLine(t, err, tc.want)
			assert.FileExists(t, path)
		})
	}

	_, err := Start(t.Context(), Options{})
	requireOneLine(t, err, "no data directory")
	_, err = Start(t.Context(), Options{Dir: filepath.Join(privateDir(t), "two\nlines")})
	requireOneLine(t, err, "line break")
}
