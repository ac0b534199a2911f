package mcp_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

// command prepares `thoughtline mcp` without any of the caller's environment.
func command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 3*apitest.Timeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, process.Binary(), append([]string{"mcp"}, args...)...)
	cmd.Env = []string{"HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}
	return cmd
}

// bridge is a running `thoughtline mcp` that has completed its handshake.
type bridge struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Scanner
	stderr *apitest.Log
}

func startBridge(t *testing.T, args ...string) bridge {
	t.Helper()
	b := bridge{t: t, cmd: command(t, args...), stderr: &apitest.Log{}}
	stdout, err := b.cmd.StdoutPipe()
	require.NoError(t, err)
	b.stdin, err = b.cmd.StdinPipe()
	require.NoError(t, err)
	b.stdout, b.cmd.Stderr = bufio.NewScanner(stdout), b.stderr
	require.NoError(t, b.cmd.Start())
	t.Cleanup(func() { _ = b.cmd.Wait() })
	b.write(handshake(0), []byte(`{"jsonrpc": "2.0", "method": "notifications/initialized"}`))
	require.Equal(t, "thoughtline", b.read().Get("result.serverInfo.name").String())
	return b
}

func (b bridge) write(lines ...[]byte) {
	b.t.Helper()
	for _, line := range lines {
		_, err := fmt.Fprintf(b.stdin, "%s\n", line)
		require.NoError(b.t, err, "%s", b.stderr)
	}
}

func (b bridge) read() gjson.Result {
	b.t.Helper()
	require.True(b.t, b.stdout.Scan(), "%s", b.stderr)
	line := gjson.Parse(b.stdout.Text())
	require.Equal(b.t, "2.0", line.Get("jsonrpc").String(), "stdout holds %q", b.stdout.Text())
	return line
}

func (b bridge) think(number int, text string) gjson.Result {
	b.t.Helper()
	b.write(toolCall(number, thinkingTool, thoughtArgs(number, text)))
	return b.read()
}

func (b bridge) requireExit() {
	b.t.Helper()
	require.False(b.t, b.stdout.Scan(), "stdout holds %q", b.stdout.Text())
	require.NoError(b.t, b.cmd.Wait(), "%s", b.stderr)
}

func TestStdioAnswersInOrderAndEndsWithItsInput(t *testing.T) {
	s, ada := setup(t)
	b := startBridge(t, "--url", s.URL+"/mcp/", "--token", ada.Token, "--log-level", "debug")
	const calls = 10
	var sent []string
	b.write([]byte("not JSON"), nil)
	for i := 1; i <= calls; i++ {
		sent = append(sent, strconv.Itoa(i))
		b.write(toolCall(i, thinkingTool, thoughtArgs(i, strconv.Itoa(i), V{"nextThoughtNeeded": i < calls})))
	}
	require.NoError(t, b.stdin.Close())
	require.EqualValues(t, -32700, b.read().Get("error.code").Int())
	var id string
	for i := 1; i <= calls; i++ {
		response := b.read()
		require.EqualValues(t, i, response.Get("id").Int())
		id = sessionOf(requireSuccess(t, response))
	}
	b.requireExit()
	require.Equal(t, sent, thoughtContents(ada, id))
	require.Equal(t, "planner", storedSession(ada, id).Get("agent").String())
}

func TestStdioSignsItsOwnTokenForALocalServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	local := process.NewShell(t, process.AnyPort).Start("--data-dir", dir, "--database-url", pgtest.NewDatabase(t)).AwaitServer()
	b := startBridge(t, "--url", local.URL, "--data-dir", dir)
	id := sessionOf(requireSuccess(t, b.think(1, "one")))
	require.Equal(t, []string{"one"}, thoughtContents(local.WithToken(local.LinkToken), id))
	require.NoError(t, b.cmd.Process.Signal(syscall.SIGTERM))
	b.requireExit()
}

func TestStdioKeepsItsSessionInTheSessionlessRevision(t *testing.T) {
	s, ada := setup(t)
	require.Equal(t, sessionlessRevision, thinkTwice(t, ada, &sdk.CommandTransport{
		Command: command(t, "--url", s.URL, "--token", ada.Token), TerminateDuration: apitest.Timeout,
	}))
}

func TestStdioSurvivesARestart(t *testing.T) {
	s, ada := setup(t)
	balancer := nodetest.Balance(t, s)
	longRetry := startBridge(t, "--url", balancer.URL, "--token", ada.Token, "--retry-for", "1h")
	shortRetry := startBridge(t, "--url", balancer.URL, "--token", ada.Token, "--retry-for", "1ms")
	id := sessionOf(requireSuccess(t, longRetry.think(1, "one")))
	requireSuccess(t, shortRetry.think(1, "one"))
	ada = balancer.Restart(func(*apitest.Server) {
		longRetry.write(toolCall(2, thinkingTool, thoughtArgs(2, "two")))
		require.Contains(t, requireFailure(t, "UNAVAILABLE", shortRetry.think(2, "lost")), balancer.URL)
	}).User("ada")
	require.Equal(t, 2, historyLength(requireSuccess(t, longRetry.read())))
	require.Equal(t, 2, historyLength(requireSuccess(t, shortRetry.think(2, "two"))))
	require.Equal(t, []string{"one", "two"}, thoughtContents(ada, id))
}

func TestStdioRepeatsACallWhoseAnswerWasLostWithoutStoringItTwice(t *testing.T) {
	s, ada := setup(t)
	target, err := url.Parse(s.URL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport = s.HTTP.Transport
	var loseNext atomic.Bool
	lossy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if loseNext.Swap(false) {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(lossy.Close)
	b := startBridge(t, "--url", lossy.URL, "--token", ada.Token, "--retry-for", "1h")
	loseNext.Store(true)
	answer := requireSuccess(t, b.think(1, "once"))
	require.Equal(t, 1, historyLength(answer))
	require.Equal(t, []string{"once"}, thoughtContents(ada, sessionOf(answer)))
}

func TestStdioWaitsOutTheRateLimit(t *testing.T) {
	s, ada := setup(t, func(config *server.Config) { config.RateLimit = 2 })
	b := startBridge(t, "--url", s.URL, "--token", ada.Token, "--retry-for", "1h")
	for i := 1; i <= 2; i++ {
		require.Equal(t, i, historyLength(requireSuccess(t, b.think(i, "patience"))))
	}
}

// closedAddress returns the URL of a port on which nothing listens. The port stays bound, so that
// no other test can take it.
func closedAddress(t *testing.T) string {
	t.Helper()
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	require.NoError(t, err)
	t.Cleanup(func() { _ = syscall.Close(socket) })
	require.NoError(t, syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}))
	bound, err := syscall.Getsockname(socket)
	require.NoError(t, err)
	return "http://127.0.0.1:" + strconv.Itoa(bound.(*syscall.SockaddrInet4).Port)
}

func TestStdioSaysWhyItCannotStart(t *testing.T) {
	s, ada := setup(t)
	closed := closedAddress(t)
	for want, args := range map[string][]string{
		"no Thoughtline server answers at " + closed: {"--url", closed},
		"refused the request: the token":             {"--url", s.URL, "--token", "nonsense"},
		"status 404 and no MCP message":              {"--url", s.URL + "/elsewhere", "--token", ada.Token},
		"--url must be":                              {"--url", "not an address"},
	} {
		p := process.NewShell(t).Start(append([]string{"mcp"}, args...)...)
		require.Equal(t, 1, p.Wait())
		require.Contains(t, p.Stderr.String(), want)
		require.Empty(t, p.Stdout.String())
	}
}

func TestStdioSendsNoLocalTokenToAnotherMachine(t *testing.T) {
	t.Parallel()
	var reached atomic.Bool
	// If the command made the request, it would arrive at this proxy.
	proxy := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	defer proxy.Close()
	p := process.NewShell(t, "HTTP_PROXY="+proxy.URL).Start("mcp", "--url", "http://thoughtline.invalid")
	require.Equal(t, 1, p.Wait())
	require.Contains(t, p.Stderr.String(), "needs --token")
	require.False(t, reached.Load())
}
