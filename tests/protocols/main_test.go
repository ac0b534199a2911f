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

// setup gives a parallel test a server of its own, and a user of it. Unless an
// option says otherwise, no timeout of the server's ends within the test.
func setup(t *testing.T, options ...func(*server.Config)) (*apitest.Server, *apitest.Client) {
	t.Helper()
	t.Parallel()
	patient := func(config *server.Config) { config.PingInterval, config.ShutdownTimeout = time.Hour, time.Hour }
	s := apitest.Start(t, append([]func(*server.Config){patient}, options...)...)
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

// reply is an HTTP response whose body may not have ended yet.
type reply struct {
	Status int
	Header http.Header
	Body   io.ReadCloser
	t      *testing.T
}

// request sends JSON as the client, if there is a body. Headers come as names and values in turn.
func request(t *testing.T, c *apitest.Client, method, path, body string, headers ...string) reply {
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
	return reply{response.StatusCode, response.Header, response.Body, t}
}

func get(t *testing.T, c *apitest.Client, params url.Values, headers ...string) reply {
	t.Helper()
	return request(t, c, http.MethodGet, "/graphql?"+params.Encode(), "", headers...)
}

func post(t *testing.T, c *apitest.Client, body V, headers ...string) reply {
	t.Helper()
	return request(t, c, http.MethodPost, "/graphql", encode(t, body), headers...)
}

// stream returns once the server has started or refused the operation, over server-sent events.
func stream(t *testing.T, c *apitest.Client, query string) reply {
	t.Helper()
	return post(t, c, V{"query": query}, "Accept", "text/event-stream")
}

func (r reply) text() string {
	r.t.Helper()
	text, err := io.ReadAll(r.Body)
	require.NoError(r.t, err)
	return string(text)
}

func (r reply) at(path string) string {
	r.t.Helper()
	return gjson.Get(r.text(), path).String()
}

// peer is a socket under either subprotocol, on which anything unexpected fails the test.
type peer struct {
	apitest.Socket
	t *testing.T
}

func dial(t *testing.T, c *apitest.Client, protocol string) peer {
	t.Helper()
	socket, err := c.Dial(t.Context(), protocol, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	return peer{socket, t}
}

func initMessage(token string) V {
	return V{"type": "connection_init", "payload": V{"Authorization": "Bearer " + token}}
}

func connect(t *testing.T, c *apitest.Client, protocol string) peer {
	t.Helper()
	p := dial(t, c, protocol)
	p.send(initMessage(c.Token))
	p.expect("connection_ack")
	if p.legacy() {
		p.expect("ka")
	}
	return p
}

func (p peer) legacy() bool { return p.Subprotocol() != apitest.CurrentProtocol }

// word picks the subprotocol's name for a message.
func (p peer) word(current, legacy string) string {
	if p.legacy() {
		return legacy
	}
	return current
}

func (p peer) send(message V) {
	p.t.Helper()
	require.NoError(p.t, p.WriteJSON(message))
}

func (p peer) startMessage(id, query string, variables V) V {
	return V{"type": p.word("subscribe", "start"), "id": id, "payload": V{"query": query, "variables": variables}}
}

func (p peer) start(id, query string, variables V) {
	p.t.Helper()
	p.send(p.startMessage(id, query, variables))
}

func (p peer) stop(id string) {
	p.t.Helper()
	p.send(V{"type": p.word("complete", "stop"), "id": id})
}

func (p peer) expect(messageType string) gjson.Result {
	p.t.Helper()
	message, err := p.Read()
	require.NoError(p.t, err)
	require.Equal(p.t, messageType, message.Get("type").String(), "got %.300s", message.Raw)
	return message
}

// data waits for the operation's next result, and gives its one root field.
func (p peer) data(id string) gjson.Result {
	p.t.Helper()
	message := p.expect(p.word("next", "data"))
	require.Equal(p.t, id, message.Get("id").String())
	require.Empty(p.t, message.Get("payload.errors").Raw)
	return message.Get("payload.data.*")
}

// ask runs a query or a mutation. Whatever was sent before it has been handled by then.
func (p peer) ask(query string, variables V) gjson.Result {
	p.t.Helper()
	p.start("ask", query, variables)
	data := p.data("ask")
	p.expect("complete")
	return data
}

// failure waits for an error message, and gives the error.
func (p peer) failure() gjson.Result {
	p.t.Helper()
	return p.expect("error").Get(p.word("payload.0", "payload"))
}

// closes expects the close frame next, and gives its reason.
func (p peer) closes(code int) string {
	p.t.Helper()
	message, err := p.Read()
	var closed *websocket.CloseError
	require.ErrorAs(p.t, err, &closed, "got %.300s", message.Raw)
	require.Equal(p.t, code, closed.Code, closed.Text)
	return closed.Text
}
