package process

import (
	"os"
	"os/exec"
	"os/user"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// Shell is an environment to run programs in. It has its own home directory, and inherits none of
// the caller's variables but PATH.
type Shell struct {
	Home string
	// Env holds further variables, as NAME=VALUE.
	Env []string

	t       testing.TB
	account *syscall.Credential
}

// NewShell returns a Shell that runs programs as the current user.
func NewShell(t testing.TB, env ...string) *Shell {
	t.Helper()
	// Another user could not reach t.TempDir, and its path can be too long for a socket.
	home, err := os.MkdirTemp("", "thoughtline-home-")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return &Shell{Home: home, Env: env, t: t}
}

// NewNonRootShell returns a Shell that never runs programs as root. For root it uses the user
// nobody.
func NewNonRootShell(t testing.TB, env ...string) *Shell {
	t.Helper()
	s := NewShell(t, env...)
	if os.Geteuid() != 0 {
		return s
	}
	nobody, err := user.Lookup("nobody")
	require.NoError(t, err)
	uid, err := strconv.Atoi(nobody.Uid)
	require.NoError(t, err)
	gid, err := strconv.Atoi(nobody.Gid)
	require.NoError(t, err)
	require.NoError(t, os.Chown(s.Home, uid, gid))
	s.account = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return s
}

// Process is a running program. It is stopped when the test ends.
type Process struct {
	Stdout, Stderr *apitest.Log

	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
}

// Exec starts any program, with the binary on its PATH.
func (s *Shell) Exec(program string, args ...string) *Process {
	s.t.Helper()
	p := &Process{Stdout: &apitest.Log{}, Stderr: &apitest.Log{}, t: s.t, cmd: exec.Command(program, args...), exited: make(chan struct{})}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = s.Home, p.Stdout, p.Stderr
	p.cmd.Env = append([]string{"HOME=" + s.Home, "PATH=" + binDir + ":" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0"}, s.Env...)
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.account}
	require.NoError(s.t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait()
		close(p.exited)
	}()
	s.t.Cleanup(p.cleanUp)
	return p
}

// Start runs the binary.
func (s *Shell) Start(args ...string) *Process {
	s.t.Helper()
	return s.Exec(Binary(), args...)
}

func (p *Process) cleanUp() {
	p.Signal(syscall.SIGTERM)
	if !p.exitsWithin(apitest.Timeout) {
		p.Kill()
		p.t.Errorf("%s ignored SIGTERM", p.cmd.Path)
	}
	assert.NotContains(p.t, p.Stderr.String(), "DATA RACE")
	for line := range strings.Lines(p.Stderr.String()) {
		if p.t.Failed() && !strings.Contains(line, `"level":"INFO"`) {
			p.t.Log(strings.TrimSpace(line))
		}
	}
}

func (p *Process) exitsWithin(d time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(d):
		return false
	}
}

// Signal sends a signal to the process, unless it has exited.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Kill sends SIGKILL and waits for the process to exit.
func (p *Process) Kill() {
	p.Signal(syscall.SIGKILL)
	<-p.exited
}

// Wait returns the exit status.
func (p *Process) Wait() int {
	p.t.Helper()
	require.True(p.t, p.exitsWithin(apitest.Timeout), "%s did not exit", p.cmd.Path)
	return p.cmd.ProcessState.ExitCode()
}

// Output waits for the program to succeed, and returns what it printed.
func (p *Process) Output() string {
	p.t.Helper()
	require.Zero(p.t, p.Wait(), "%s", p.Stderr)
	return p.Stdout.String()
}

// Stop sends SIGTERM, which must end the program with success.
func (p *Process) Stop() {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	p.Output()
}

// Server is a process that runs a Thoughtline server.
type Server struct {
	*Process
	*apitest.Site
	// LinkToken is the token in the playground's link, if it has one.
	LinkToken string
}

var playgroundLink = regexp.MustCompile(`(http://\S+)/playground(?:#token=(\S+))?\n`)

// AwaitServer waits until the process prints its start-up banner, and returns it as a Server.
func (p *Process) AwaitServer() *Server {
	p.t.Helper()
	var link []string
	apitest.Eventually(p.t, "the server prints its link", func() bool {
		require.False(p.t, p.exitsWithin(time.Millisecond), "the server exited: %s", p.Stderr)
		link = playgroundLink.FindStringSubmatch(p.Stdout.String())
		return link != nil
	})
	return &Server{Process: p, Site: apitest.NewSite(p.t, link[1]), LinkToken: link[2]}
}

// AnyPort is the environment variable that makes a server pick a free port, so that several can run
// at once.
const AnyPort = "THOUGHTLINE_ADDR=127.0.0.1:0"

// StartReplica starts a server on the database that accepts apitest's tokens.
func StartReplica(t testing.TB, databaseURL string, args ...string) *Process {
	t.Helper()
	return NewShell(t, AnyPort).Start(append([]string{"--database-url", databaseURL, "--jwt-secret", apitest.Secret}, args...)...)
}
