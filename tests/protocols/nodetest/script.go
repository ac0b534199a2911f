// Package nodetest runs Node programs beside a test's server.
package nodetest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// Script is a running Node program.
type Script struct {
	t      testing.TB
	cmd    *exec.Cmd
	stdin  io.Writer
	stdout *bufio.Scanner
	Stderr *apitest.Log
}

// Start runs a script of the repository until it exits or the test ends.
func Start(t testing.TB, url, token, file string, args ...string) *Script {
	t.Helper()
	// Go's test cache notices a change only in the files that the test itself looks at.
	siblings, err := filepath.Glob(filepath.Join(filepath.Dir(file), "*.mjs"))
	require.NoError(t, err)
	for _, sibling := range siblings {
		_, _ = os.Stat(sibling)
	}
	return start(t, url, token, append([]string{file}, args...))
}

// Eval is like Start, but takes the source of a JavaScript module.
func Eval(t testing.TB, url, token, source string) *Script {
	t.Helper()
	return start(t, url, token, []string{"--input-type=module", "--eval", source})
}

func start(t testing.TB, url, token string, args []string) *Script {
	t.Helper()
	requirePackages(t)
	ctx, cancel := context.WithTimeout(t.Context(), 3*apitest.Timeout)
	s := &Script{t: t, cmd: exec.CommandContext(ctx, "node", args...), Stderr: &apitest.Log{}}
	s.cmd.Env = append(os.Environ(), "THOUGHTLINE_URL="+url, "THOUGHTLINE_TOKEN="+token)
	s.cmd.Stderr, s.cmd.WaitDelay = s.Stderr, apitest.Timeout
	t.Cleanup(func() {
		cancel()
		_ = s.cmd.Wait()
	})
	var err error
	s.stdin, err = s.cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := s.cmd.StdoutPipe()
	require.NoError(t, err)
	s.stdout = bufio.NewScanner(stdout)
	require.NoError(t, s.cmd.Start(), "the tests need Node 20 or later")
	return s
}

// requirePackages checks that the packages of the nearest package.json above the test are installed.
func requirePackages(t testing.TB) {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "package.json")); err == nil {
			_, err = os.Stat(filepath.Join(dir, "node_modules", ".package-lock.json"))
			require.NoError(t, err, "the test needs its npm packages: run npm ci in %s", dir)
			return
		}
	}
}

// Line waits for the next line of output.
func (s *Script) Line() string {
	s.t.Helper()
	if !s.stdout.Scan() {
		err := s.cmd.Wait()
		s.t.Fatalf("the script ended early (%v):\n%s", err, s.Stderr)
	}
	return s.stdout.Text()
}

// Expect waits for exactly these lines.
func (s *Script) Expect(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		require.Equal(s.t, line, s.Line())
	}
}

// Send writes a line to the script's input.
func (s *Script) Send(line string) {
	s.t.Helper()
	_, err := fmt.Fprintln(s.stdin, line)
	require.NoError(s.t, err)
}

// Exits waits for the script to end with that status, and returns the rest of its output.
func (s *Script) Exits(status int) (output string) {
	s.t.Helper()
	for s.stdout.Scan() {
		output += s.stdout.Text() + "\n"
	}
	_ = s.cmd.Wait()
	if got := s.cmd.ProcessState.ExitCode(); got != status {
		s.t.Fatalf("the script exited with %d, not %d:\n%s%s", got, status, output, s.Stderr)
	}
	return output
}
