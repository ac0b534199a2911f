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

// setup gives a parallel test a server of its own, and a user of it.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client) {
	t.Helper()
	t.Parallel()
	patient := func(config *server.Config) { config.ShutdownTimeout = time.Hour }
	s := apitest.Start(t, append(options, patient)...)
	return s, s.User("ada")
}

func merged(parts ...V) V {
	all := V{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

// thought is the arguments of a step that is not the last.
func thought(number int, text string, more ...V) V {
	return merged(V{"thought": text, "thoughtNumber": number, "totalThoughts": 3, "nextThoughtNeeded": true}, merged(more...))
}

var last = V{"nextThoughtNeeded": false}

func message(id int, method string, params V) []byte {
	text, err := json.Marshal(V{"jsonrpc": "2.0", "id": id, "method": method, "params": params})
	if err != nil {
		panic(err)
	}
	return text
}

func handshake(id int) []byte {
	return message(id, "initialize", V{"protocolVersion": "2025-11-25", "capabilities": V{}, "clientInfo": V{"name": "planner", "version": "1"}})
}

func toolCall(id int, tool string, arguments V) []byte {
	return message(id, "tools/call", V{"name": tool, "arguments": arguments})
}

// agent is a connection over plain HTTP requests.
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

// via is the same connection through another server, or with another token.
func (a agent) via(c *apitest.Client) agent { return agent{c, a.path, a.id} }

// try never fails the test, so it suits other goroutines. Headers come as names and values in turn.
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

// call gives the tool's structured result.
func (a agent) call(tool string, arguments V) gjson.Result {
	a.T.Helper()
	return succeeded(a.T, a.send(http.MethodPost, toolCall(1, tool, arguments)).Result)
}

func (a agent) think(number int, text string, more ...V) gjson.Result {
	a.T.Helper()
	return a.call(thinkingTool, thought(number, text, more...))
}

// fails gives what the model is told.
func (a agent) fails(code, tool string, arguments V) string {
	a.T.Helper()
	return failed(a.T, code, a.send(http.MethodPost, toolCall(1, tool, arguments)).Result)
}

func succeeded(t apitest.T, response gjson.Result) gjson.Result {
	t.Helper()
	structured := response.Get("result.structuredContent")
	require.True(t, structured.Exists() && !response.Get("result.isError").Bool(), "got %.500s", response.Raw)
	require.JSONEq(t, structured.Raw, response.Get("result.content.0.text").String())
	return structured
}

func failed(t apitest.T, code string, response gjson.Result) string {
	t.Helper()
	require.True(t, response.Get("result.isError").Bool(), "got %.500s", response.Raw)
	text := response.Get("result.content.0.text").String()
	require.Regexp(t, "^"+code+": ", text)
	return text
}

func sessionOf(answer gjson.Result) string { return answer.Get("sessionId").String() }

func historyOf(answer gjson.Result) int { return int(answer.Get("thoughtHistoryLength").Int()) }

// stored reads a session over GraphQL.
func stored(c *apitest.Client, id string) gjson.Result {
	c.T.Helper()
	return c.Must(`query($id: ID!) { session(id: $id) { name agent jobId status finalAnswer estimatedTotalThoughts metadata
		thoughts { thoughtNumber content revisesThoughtNumber metadata } } }`, V{"id": id})
}

func contents(c *apitest.Client, id string) []string {
	c.T.Helper()
	return apitest.Strings(stored(c, id).Get("thoughts.#.content"))
}

func sessionCount(c *apitest.Client) int {
	c.T.Helper()
	return int(c.Must(`{ sessions { totalCount } }`, nil).Get("totalCount").Int())
}
