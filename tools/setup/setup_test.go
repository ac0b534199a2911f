// Package setup_test checks the decisions of setup.sh that need no download.
package setup_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// runSetup runs a copy of the script on a PATH that has only a few basic programs and the given shell scripts.
// The copy cannot see what has been installed into this checkout.
func runSetup(t *testing.T, scripts map[string]string, args ...string) (output string, status int) {
	t.Helper()
	checkout, path := t.TempDir(), t.TempDir()
	dir := filepath.Join(checkout, "tools", "setup")
	require.NoError(t, os.CopyFS(dir, os.DirFS(".")))
	for _, name := range []string{"dirname", "find", "id"} {
		program, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(program, filepath.Join(path, name)))
	}
	for name, script := range scripts {
		require.NoError(t, os.WriteFile(filepath.Join(path, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	// With pg_restore on the PATH, the script has no reason to link the machine's own Postgres.
	require.NoError(t, os.WriteFile(filepath.Join(path, "pg_restore"), nil, 0o755))
	cmd := exec.CommandContext(t.Context(), "bash", append([]string{filepath.Join(dir, "setup.sh")}, args...)...)
	cmd.Env = []string{"PATH=" + path}
	printed, err := cmd.CombinedOutput()
	require.NotNil(t, cmd.ProcessState, "%v", err)
	require.NoDirExists(t, filepath.Join(checkout, "bin"), "nothing may be installed")
	return string(printed), cmd.ProcessState.ExitCode()
}

func TestSetupIsSilentWhenNothingIsMissing(t *testing.T) {
	output, status := runSetup(t, map[string]string{
		"postgres": "echo 'postgres (PostgreSQL) 14.2'", "pgbouncer": "", "chromium": "echo Chromium 150", "gcc": "",
	}, "postgres", "pgbouncer", "chromium", "gcc")
	require.Empty(t, output)
	require.Zero(t, status)
}

func TestSetupStopsBeforeInstallingAndPrintsTheCommand(t *testing.T) {
	for manager, command := range map[string]string{"dnf": "dnf install pgbouncer", "pacman": "pacman -S pgbouncer", "brew": "  brew install pgbouncer"} {
		scripts := map[string]string{manager: "", "micromamba": "", "pgbouncer": "exit 1", "chromium": "exit 1"}
		output, status := runSetup(t, scripts, "chromium", "pgbouncer")
		require.Contains(t, output, command+"\n")
		require.Equal(t, 1, status)
	}
}

func TestSetupLooksForCurl(t *testing.T) {
	output, _ := runSetup(t, map[string]string{"pgbouncer": "exit 1"}, "curl", "pgbouncer")
	require.Contains(t, output, "missing: curl pgbouncer\n")
	output, status := runSetup(t, map[string]string{"curl": ""}, "curl")
	require.Empty(t, output)
	require.Zero(t, status)
}

func TestUbuntusChromiumCountsAsMissing(t *testing.T) {
	for _, script := range []string{"echo 'requires the chromium snap to be installed' >&2; exit 1", "echo Chromium 150 snap"} {
		output, _ := runSetup(t, map[string]string{"chromium-browser": script, "pgbouncer": "exit 1"}, "chromium", "pgbouncer")
		require.Contains(t, output, "missing: chromium pgbouncer\n")
	}
}
