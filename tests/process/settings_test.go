package process_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestFlagsAreEnvironmentVariablesToo(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	shell := process.NewShell(t, process.AnyPort, "DATABASE_URL="+url, "THOUGHTLINE_JWT_SECRET="+apitest.Secret,
		"THOUGHTLINE_MAX_THOUGHTS=1", "THOUGHTLINE_MAX_THOUGHT_CHARS=1")
	s := shell.Start("serve", "--max-thought-chars", "100").AwaitServer()
	ada := s.User("ada")
	session := ada.NewSession()
	ada.AddThought(session, "a flag beats its variable")
	ada.Fails("LIMIT_EXCEEDED", apitest.AddThought, apitest.Input(V{"sessionId": session, "content": "2"}))

	require.Equal(t, 1, pgtest.Value[int](t, url, `SELECT count(*) FROM thoughts`))
	require.Empty(t, s.LinkToken, "a deployment's output holds no token")
	files, err := os.ReadDir(shell.Home)
	require.NoError(t, err)
	require.Empty(t, files, "a replica keeps nothing on its disk")
}

func TestMigrateUsesTheMoreSpecificVariable(t *testing.T) {
	t.Parallel()
	url := pgtest.NewDatabase(t)
	shell := process.NewShell(t, "THOUGHTLINE_DATABASE_URL="+url, "DATABASE_URL=not a URL")
	require.Contains(t, shell.Start("migrate").Output(), "Migrated the database from format 0")
	require.Contains(t, shell.Start("migrate").Output(), "up to date")
	require.Zero(t, pgtest.Value[int](t, url, `SELECT count(*) FROM users`))
}
