package process_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestADevelopmentBuildPrintsDevelAsItsVersion(t *testing.T) {
	t.Parallel()
	// A deployment may use this variable to pick a release, so it must not be read as --version.
	shell := process.NewShell(t, "THOUGHTLINE_VERSION=0.1.0")
	require.Equal(t, "thoughtline (devel)\n", shell.Start("--version").Output())
	require.Contains(t, shell.Start("completion", "bash").Output(), "complete")
}

func TestBashCompletes(t *testing.T) {
	t.Parallel()
	const pressTab = `eval "$(thoughtline completion bash)"
		COMP_WORDS=(thoughtline token --log) COMP_CWORD=2
		_thoughtline thoughtline --log token
		echo "${COMPREPLY[@]}"`
	require.Equal(t, "--log-level --log-format\n", process.NewShell(t).Exec("bash", "-c", pressTab).Output())
}
