package faults_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// libraryDrivers are programs that write and follow events through the client libraries alone, with no retries of their own.
var libraryDrivers = map[string][]string{
	"TypeScript":          {"node", "../../clients/typescript/test/faultDriver.js"},
	"synchronous Python":  {"../../clients/python/.venv/bin/python", "../../clients/python/tests/fault_driver.py", "sync"},
	"asynchronous Python": {"../../clients/python/.venv/bin/python", "../../clients/python/tests/fault_driver.py", "async"},
}

// libraryClient is one running driver, which is a user of its own.
type libraryClient struct {
	name   string
	user   *soakUser
	cmd    *exec.Cmd
	stdin  io.Closer
	stdout *bufio.Reader
	stderr apitest.Log
	report struct {
		Rounds  int
		After   string
		Cursors []string
	}
}

func (s *soak) startLibraryClients() (clients []*libraryClient) {
	balancer := s.startLossyBalancer()
	for name, command := range libraryDrivers {
		c := &libraryClient{name: name, user: s.newUser(name), cmd: exec.CommandContext(s.t.Context(), command[0], command[1:]...)}
		c.cmd.Env, c.cmd.Stderr = append(os.Environ(), "THOUGHTLINE_URL="+balancer, "THOUGHTLINE_TOKEN="+c.user.token), &c.stderr
		stdout, err := c.cmd.StdoutPipe()
		require.NoError(s.t, err)
		c.stdout = bufio.NewReader(stdout)
		c.stdin, err = c.cmd.StdinPipe()
		require.NoError(s.t, err)
		require.NoError(s.t, c.cmd.Start(), "make test-go builds and installs the clients")
		s.t.Cleanup(func() { _ = c.cmd.Wait() })
		clients = append(clients, c)
	}
	for _, c := range clients {
		require.Equal(s.t, "ready\n", c.readLine(s.t))
	}
	return clients
}

func (c *libraryClient) readLine(t *testing.T) string {
	defer time.AfterFunc(3*apitest.Timeout, func() { _ = c.cmd.Process.Kill() }).Stop()
	line, err := c.stdout.ReadString('\n')
	require.NoError(t, err, "the %s client ended early:\n%s", c.name, &c.stderr)
	return line
}

// finishLibraryClients lets each driver end its round and receive its last event.
func (s *soak) finishLibraryClients(clients []*libraryClient) {
	for _, c := range clients {
		require.NoError(s.t, c.stdin.Close())
	}
	for _, c := range clients {
		require.NoError(s.t, json.Unmarshal([]byte(c.readLine(s.t)), &c.report))
	}
}

// startLossyBalancer gives the replicas one address. It also drops the answer to every tenth request, and cuts streams
// after a while, which is sometimes before their first event.
func (s *soak) startLossyBalancer() string {
	var requests atomic.Int64
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", strings.TrimPrefix(s.replicas[rand.IntN(len(s.replicas))].Load().URL, "http://")
		},
		ModifyResponse: func(response *http.Response) error {
			if requests.Add(1)%10 == 0 {
				return errors.New("the answer is lost")
			}
			if response.StatusCode == http.StatusSwitchingProtocols || strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
				body := response.Body
				time.AfterFunc(time.Duration(rand.IntN(4))*time.Second, func() { _ = body.Close() })
			}
			return nil
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorLog:     slog.NewLogLogger(slog.DiscardHandler, slog.LevelError),
	}
	front := httptest.NewServer(proxy)
	s.t.Cleanup(front.Close)
	return front.URL
}

// checkLibraryClient checks that each round is stored once, and that the client received exactly its user's events.
func (s *soak) checkLibraryClient(c *libraryClient, log []loggedEvent) {
	var cursors []string
	for _, event := range log {
		if event.User == c.user.id && event.cursor() > c.report.After {
			cursors = append(cursors, event.cursor())
		}
	}
	require.NotEmpty(s.t, c.report.Cursors)
	assert.Equal(s.t, cursors, c.report.Cursors, "the %s client's events differ from the log", c.name)

	var wantSessions, wantMessages []string
	for n := 1; n <= c.report.Rounds; n++ {
		wantSessions = append(wantSessions, fmt.Sprintf(`["round %[1]d",["%[1]d.1","%[1]d.2","%[1]d.3"],"%[1]d"]`, n))
		wantMessages = append(wantMessages, fmt.Sprintf(`["COMPLETE","question %d"]`, n), fmt.Sprintf(`["COMPLETE","answer %d 😀."]`, n))
	}
	user := s.anyReplica(c.user)
	var sessions, messages []string
	for _, session := range readAll(user, `query($after: String) { sessions(first: 1000, after: $after) {
		nodes { name finalAnswer thoughts { content } } pageInfo { hasNextPage endCursor } } }`, "") {
		if strings.HasPrefix(session.Get("name").String(), "round") {
			sessions = slices.Insert(sessions, 0, session.Get("[name,thoughts.#.content,finalAnswer]").Raw)
		}
	}
	for _, node := range readAll(user, `query($after: String) { conversations(first: 1) { nodes { messages(first: 1000, after: $after) {
		nodes { currentVersion { status content } } pageInfo { hasNextPage endCursor } } } } }`, "nodes.0.messages.") {
		messages = append(messages, node.Get("currentVersion.[status,content]").Raw)
	}
	assert.Positive(s.t, c.report.Rounds)
	assert.Equal(s.t, wantSessions, sessions, "the %s client's sessions", c.name)
	assert.Equal(s.t, wantMessages, messages, "the %s client's messages", c.name)
	s.t.Logf("the %s client wrote %d rounds and received %d events", c.name, c.report.Rounds, len(c.report.Cursors))
}

// readAll returns the nodes of every page of the connection at that path.
func readAll(user *apitest.Client, query, path string) (nodes []gjson.Result) {
	for variables := (V{}); ; {
		page := user.Must(query, variables)
		nodes = append(nodes, page.Get(path+"nodes").Array()...)
		if !page.Get(path + "pageInfo.hasNextPage").Bool() {
			return nodes
		}
		variables["after"] = page.Get(path + "pageInfo.endCursor").String()
	}
}
