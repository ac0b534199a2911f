package process_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestAServerWithoutFlagsKeepsItsDataAcrossRestarts(t *testing.T) {
	t.Parallel()
	for name, newShell := range map[string]func(testing.TB, ...string) *process.Shell{
		"as the caller": process.NewShell, "as an ordinary user": process.NewNonRootShell,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			shell := newShell(t, process.AnyPort)
			s := shell.Start().AwaitServer()
			token := s.LinkToken
			local := s.WithToken(token)
			require.Equal(t, "local", subject(local))
			start, session := local.Cursor(), local.NewSession()

			local.AddThought(session, "before SIGTERM")
			s.Stop()
			dataDir := filepath.Join(shell.Home, ".local", "share", "thoughtline")
			require.NoFileExists(t, filepath.Join(dataDir, "postgres", "postmaster.pid"), "Postgres stops with the server")

			s = shell.Start().AwaitServer()
			s.WithToken(token).AddThought(session, "before kill -9")
			s.Kill()

			local = shell.Start().AwaitServer().WithToken(token)
			local.AddThought(session, "after")
			replay := local.Subscribe(`subscription($after: Cursor) { thoughtAdded(after: $after) { thought { content } } }`, V{"after": start})
			require.Equal(t, []string{"before SIGTERM", "before kill -9", "after"}, replay.Take(3, "thought.content"))

			secret, err := os.Stat(filepath.Join(dataDir, "jwt-secret"))
			require.NoError(t, err)
			require.EqualValues(t, 0o600, secret.Mode().Perm())
		})
	}
}

func TestCommandsShareTheDataDirectory(t *testing.T) {
	t.Parallel()
	shell := process.NewShell(t, process.AnyPort)
	token := shell.Start("token", "--user", "ada")
	require.Regexp(t, `^[\w-]+\.[\w-]+\.[\w-]+\n$`, token.Output())
	require.Empty(t, token.Stderr.String())
	require.NoDirExists(t, filepath.Join(shell.Home, ".local", "share", "thoughtline", "postgres"))
	expectRefusal(t, shell.Start("database-url"), "no server is running")
	require.Contains(t, shell.Start("migrate").Output(), "Migrated the database from format 0")

	s := shell.Start().AwaitServer()
	require.Equal(t, "ada", subject(s.WithToken(strings.TrimSpace(token.Output()))))
	readOnly := strings.TrimSpace(shell.Start("token", "--user", "ada", "--read-only", "--ttl", "1d").Output())
	s.WithToken(readOnly).Fails("FORBIDDEN", apitest.CreateSession, apitest.Input())
	require.Contains(t, shell.Start("migrate").Output(), "up to date")
	url := strings.TrimSpace(shell.Start("database-url").Output())
	require.Equal(t, "ada", pgtest.Value[string](t, url, `SELECT subject FROM users`))

	expectRefusal(t, shell.Start(), "another server is using")
	s.WithToken(s.LinkToken).NewSession()
}
