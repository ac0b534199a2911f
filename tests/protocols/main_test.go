// Package protocols_test checks the transports from outside, with raw connections and with the clients from npm.
package protocols_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

type V = apitest.V

const (
	viewer   = `{ viewer { subject } }`
	thoughts = `subscription { thoughtAdded { thought { thoughtNumber content } } }`
)

var bothProtocols = []string{apitest.CurrentProtocol, apitest.LegacyProtocol}

// setup marks the test as parallel, starts a server for it, and returns a client of the user ada.
// Unless an option says otherwise, the server's timeouts are too long to expire within the test.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client) {
	t.Helper()
	t.Parallel()
	longTimeouts := func(config *server.Config) { config.PingInterval, config.ShutdownTimeout = time.Hour, time.Hour }
	s := apitest.Start(t, append([]func(*server.Config){longTimeouts}, options...)...)
	return s, s.User("ada")
}

func awaitMetric(t *testing.T, s *apitest.Server, name string, value float64) {
	t.Helper()
	apitest.Eventually(t, fmt.Sprint(name, " is ", value), func() bool { return s.Metric(name) == value })
}

func encode(t *testing.T, v any) string {
	t.Helper()
	text, err := json.Marshal(v)
	require.NoError(t, err)
	return string(text)
}

// httpResponse is an HTTP response whose body may still be streaming.
type httpResponse struct {
	Status int
	Header http.Header
	Body   io.ReadCloser
	t      *testing.T
}

// request sends a request with the client's token, as JSON if it is a POST. The headers are pairs
// of a name and a value.
func request(t *testing.T, c *apitest.Client, method, path, body string, headers ...string) httpResponse {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, c.URL+path, strings.NewReader(body))
	require.NoError(t, err)
	r.Header.Set("Authorization", "Bearer "+c.Token)
	if method == http.MethodPost {
		r.Header.Set("Content-Type", "application/json")
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response, err := c.HTTP.Do(r)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	return httpResponse{response.StatusCode, response.Header, response.Body, t}
}

func get(t *testing.T, c *apitest.Client, params url.Values, headers ...string) httpResponse {
	t.Helper()
	return request(t, c, http.MethodGet, "/graphql?"+params.Encode(), "", headers...)
}

func post(t *testing.T, c *apitest.Client, body V, headers ...string) httpResponse {
	t.Helper()
	return request(t, c, http.MethodPost, "/graphql", encode(t, body), headers...)
}

// stream returns once the server has started or refused the operation, over server-sent events.
func stream(t *testing.T, c *apitest.Client, query string) httpResponse {
	t.Helper()
	return post(t, c, V{"query": query}, "Accept", "text/event-stream")
}

func (r httpResponse) text() string {
	r.t.Helper()
	text, err := io.ReadAll(r.Body)
	require.NoError(r.t, err)
	return string(text)
}

func (r httpResponse) at(path string) string {
	r.t.Helper()
	return gjson.Get(r.text(), path).String()
}

// testSocket is a WebSocket of either subprotocol that fails the test on anything unexpected.
type testSocket struct {
	apitest.Socket
	t *testing.T
}

func dial(t *testing.T, c *apitest.Client, protocol string) testSocket {
	t.Helper()
	socket, err := c.Dial(t.Context(), protocol, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	return testSocket{socket, t}
}

func initMessage(token string) V {
	return V{"type": "connection_init", "payload": V{"Authorization": "Bearer " + token}}
}

func connect(t *testing.T, c *apitest.Client, protocol string) testSocket {
	t.Helper()
	p := dial(t, c, protocol)
	p.send(initMessage(c.Token))
	p.expect("connection_ack")
	if p.legacy() {
		p.expect("ka")
	}
	return p
}

func (p testSocket) legacy() bool { return p.Subprotocol() != apitest.CurrentProtocol }

// forProtocol returns whichever of the two strings applies to the socket's subprotocol.
func (p testSocket) forProtocol(current, legacy string) string {
	if p.legacy() {
		return legacy
	}
	return current
}

func (p testSocket) send(message V) {
	p.t.Helper()
	require.NoError(p.t, p.WriteJSON(message))
}

func (p testSocket) startMessage(id, query string, variables V) V {
	return V{"type": p.forProtocol("subscribe", "start"), "id": id, "payload": V{"query": query, "variables": variables}}
}

func (p testSocket) start(id, query string, variables V) {
	p.t.Helper()
	p.send(p.startMessage(id, query, variables))
}

func (p testSocket) stop(id string) {
	p.t.Helper()
	p.send(V{"type": p.forProtocol("complete", "stop"), "id": id})
}

func (p testSocket) expect(messageType string) gjson.Result {
	p.t.Helper()
	message, err := p.Read()
	require.NoError(p.t, err)
	require.Equal(p.t, messageType, message.Get("type").String(), "got %.300s", message.Raw)
	return message
}

// expectData waits for the operation's next result, and returns its only root field.
func (p testSocket) expectData(id string) gjson.Result {
	p.t.Helper()
	message := p.expect(p.forProtocol("next", "data"))
	require.Equal(p.t, id, message.Get("id").String())
	require.Empty(p.t, message.Get("payload.errors").Raw)
	return message.Get("payload.data.*")
}

// execute runs a query or a mutation. When it returns, the server has also handled every message
// sent before it.
func (p testSocket) execute(query string, variables V) gjson.Result {
	p.t.Helper()
	p.start("ask", query, variables)
	data := p.expectData("ask")
	p.expect("complete")
	return data
}

// expectError waits for an error message, and gives the error.
func (p testSocket) expectError() gjson.Result {
	p.t.Helper()
	return p.expect("error").Get(p.forProtocol("payload.0", "payload"))
}

// expectClose requires the next frame to be a close frame with that code, and returns its reason.
func (p testSocket) expectClose(code int) string {
	p.t.Helper()
	message, err := p.Read()
	var closed *websocket.CloseError
	require.ErrorAs(p.t, err, &closed, "got %.300s", message.Raw)
	require.Equal(p.t, code, closed.Code, closed.Text)
	return closed.Text
}
