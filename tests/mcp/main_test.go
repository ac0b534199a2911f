// Package mcp_test checks MCP from outside: with plain requests, the official clients, and the binary on stdio.
package mcp_test

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

func TestMain(m *testing.M) { process.Main(m) }

type V = apitest.V

const (
	thinkingTool = "sequentialthinking"
	idHeader     = "Mcp-Session-Id"
)

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client) {
	t.Helper()
	t.Parallel()
	longShutdown := func(config *server.Config) { config.ShutdownTimeout = time.Hour }
	s := apitest.Start(t, append(options, longShutdown)...)
	return s, s.User("ada")
}

func merged(parts ...V) V {
	all := V{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

// thoughtArgs returns the thinking tool's arguments for a thought that is not the last.
func thoughtArgs(number int, text string, more ...V) V {
	return merged(V{"thought": text, "thoughtNumber": number, "totalThoughts": 3, "nextThoughtNeeded": true}, merged(more...))
}

// lastThought is the argument that marks a thought as the last one.
var lastThought = V{"nextThoughtNeeded": false}

func rpcMessage(id int, method string, params V) []byte {
	text, err := json.Marshal(V{"jsonrpc": "2.0", "id": id, "method": method, "params": params})
	if err != nil {
		panic(err)
	}
	return text
}

func handshake(id int) []byte {
	return rpcMessage(id, "initialize", V{"protocolVersion": "2025-11-25", "capabilities": V{}, "clientInfo": V{"name": "planner", "version": "1"}})
}

func toolCall(id int, tool string, arguments V) []byte {
	return rpcMessage(id, "tools/call", V{"name": tool, "arguments": arguments})
}

// agent is an MCP connection that is driven with plain HTTP requests.
type agent struct {
	*apitest.Client
	path, id string
}

func connect(c *apitest.Client) agent { return connectTo(c, "/mcp") }

func connectTo(c *apitest.Client, path string) agent {
	c.T.Helper()
	a := agent{Client: c, path: path}
	a.id = a.send(http.MethodPost, handshake(0)).Header.Get(idHeader)
	require.NotEmpty(c.T, a.id)
	return a
}

// via returns the same connection through another server, or with another token.
func (a agent) via(c *apitest.Client) agent { return agent{c, a.path, a.id} }

// try sends a request. It never fails the test, so any goroutine may call it. The headers are pairs
// of a name and a value.
func (a agent) try(method string, body []byte, headers ...string) (apitest.Response, error) {
	request, err := http.NewRequest(method, a.URL+a.path, bytes.NewReader(body))
	if err != nil {
		return apitest.Response{}, err
	}
	request.Header.Set("Authorization", "Bearer "+a.Token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	request.Header.Set(idHeader, a.id)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := a.HTTP.Do(request)
	if err != nil {
		return apitest.Response{}, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return apitest.Response{Result: gjson.ParseBytes(text), Status: response.StatusCode, Header: response.Header}, err
}

func (a agent) send(method string, body []byte, headers ...string) apitest.Response {
	a.T.Helper()
	response, err := a.try(method, body, headers...)
	require.NoError(a.T, err)
	return response
}

// call calls a tool that must succeed, and returns its structured result.
func (a agent) call(tool string, arguments V) gjson.Result {
	a.T.Helper()
	return requireSuccess(a.T, a.send(http.MethodPost, toolCall(1, tool, arguments)).Result)
}

func (a agent) think(number int, text string, more ...V) gjson.Result {
	a.T.Helper()
	return a.call(thinkingTool, thoughtArgs(number, text, more...))
}

// fails calls a tool that must fail with the code, and returns the error's text.
func (a agent) fails(code, tool string, arguments V) string {
	a.T.Helper()
	return requireFailure(a.T, code, a.send(http.MethodPost, toolCall(1, tool, arguments)).Result)
}

func requireSuccess(t apitest.T, response gjson.Result) gjson.Result {
	t.Helper()
	structured := response.Get("result.structuredContent")
	require.True(t, structured.Exists() && !response.Get("result.isError").Bool(), "got %.500s", response.Raw)
	require.JSONEq(t, structured.Raw, response.Get("result.content.0.text").String())
	return structured
}

func requireFailure(t apitest.T, code string, response gjson.Result) string {
	t.Helper()
	require.True(t, response.Get("result.isError").Bool(), "got %.500s", response.Raw)
	text := response.Get("result.content.0.text").String()
	require.Regexp(t, "^"+code+": ", text)
	return text
}

func sessionOf(answer gjson.Result) string { return answer.Get("sessionId").String() }

func historyLength(answer gjson.Result) int { return int(answer.Get("thoughtHistoryLength").Int()) }

// storedSession reads a session over GraphQL.
func storedSession(c *apitest.Client, id string) gjson.Result {
	c.T.Helper()
	return c.Must(`query($id: ID!) { session(id: $id) { name agent jobId status finalAnswer estimatedTotalThoughts metadata
		thoughts { thoughtNumber content revisesThoughtNumber metadata } } }`, V{"id": id})
}

func thoughtContents(c *apitest.Client, id string) []string {
	c.T.Helper()
	return apitest.Strings(storedSession(c, id).Get("thoughts.#.content"))
}

func sessionCount(c *apitest.Client) int {
	c.T.Helper()
	return int(c.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
}
