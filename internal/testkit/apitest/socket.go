package apitest

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// These are the WebSocket subprotocols of the libraries graphql-ws and subscriptions-transport-ws.
const (
	CurrentProtocol = "graphql-transport-ws"
	LegacyProtocol  = "graphql-ws"
)

// Socket is a WebSocket to the server. Its methods never fail the test, so any goroutine may call
// them.
type Socket struct{ *websocket.Conn }

// Dial connects without sending connection_init. The caller must Close the socket.
func (s *Site) Dial(ctx context.Context, protocol string, header http.Header) (Socket, error) {
	dialer := websocket.Dialer{Subprotocols: []string{protocol}, HandshakeTimeout: Timeout}
	conn, response, err := dialer.DialContext(ctx, "ws"+strings.TrimPrefix(s.URL, "http")+"/graphql", header)
	if response != nil {
		_ = response.Body.Close()
		if err != nil {
			err = fmt.Errorf("%w: %s", err, response.Status)
		}
	}
	return Socket{conn}, err
}

// Connect dials with the current protocol and signs in. The caller must Close the socket.
func (c *Client) Connect(ctx context.Context) (Socket, error) {
	socket, err := c.Dial(ctx, CurrentProtocol, c.Header)
	if err != nil {
		return socket, err
	}
	var ack gjson.Result
	if err = socket.WriteJSON(V{"type": "connection_init", "payload": V{"Authorization": "Bearer " + c.Token}}); err == nil {
		ack, err = socket.Read()
	}
	if err == nil && ack.Get("type").String() != "connection_ack" {
		err = fmt.Errorf("expected an ack, got %s", ack.Raw)
	}
	if err != nil {
		_ = socket.Close()
	}
	return socket, err
}

// Start begins an operation under the current protocol.
func (s Socket) Start(id, query string, variables V) error {
	return s.WriteJSON(V{"type": "subscribe", "id": id, "payload": V{"query": query, "variables": variables}})
}

// Read waits for the next message.
func (s Socket) Read() (gjson.Result, error) {
	_ = s.SetReadDeadline(time.Now().Add(Timeout))
	_, text, err := s.ReadMessage()
	return gjson.ParseBytes(text), err
}

// Subscription is one subscription on a socket of its own, which closes when the test ends.
type Subscription struct {
	Socket
	t T
	// pending holds the messages that have been read but not yet consumed, such as those that
	// arrived before the server confirmed the subscription.
	pending []gjson.Result
}

// Subscribe returns once the server has started or refused the subscription.
func (c *Client) Subscribe(query string, variables V) *Subscription {
	c.T.Helper()
	socket, err := c.Connect(context.Background())
	require.NoError(c.T, err)
	c.t.Cleanup(func() { _ = socket.Close() })
	require.NoError(c.T, socket.Start("1", query, variables))
	// The server handles a socket's messages in order, so the pong confirms the subscription.
	require.NoError(c.T, socket.WriteJSON(V{"type": "ping"}))
	s := &Subscription{Socket: socket, t: c.T}
	for {
		message, err := socket.Read()
		require.NoError(c.T, err)
		if message.Get("type").String() == "pong" {
			return s
		}
		s.pending = append(s.pending, message)
	}
}

func (s *Subscription) expect(messageType string) gjson.Result {
	s.t.Helper()
	if len(s.pending) == 0 {
		message, err := s.Read()
		require.NoError(s.t, err)
		s.pending = append(s.pending, message)
	}
	message := s.pending[0]
	s.pending = s.pending[1:]
	require.Equal(s.t, messageType, message.Get("type").String(), "got %.600s", message.Raw)
	return message.Get("payload")
}

// Next waits for the next event, which must have no errors.
func (s *Subscription) Next() gjson.Result {
	s.t.Helper()
	payload := s.expect("next")
	require.Empty(s.t, payload.Get("errors").Raw)
	return payload.Get("data.*")
}

// Take waits for that many events, and gives the value at the path in each.
func (s *Subscription) Take(count int, path string) []string {
	s.t.Helper()
	values := make([]string, count)
	for i := range values {
		values[i] = s.Next().Get(path).String()
	}
	return values
}

// Fails waits for the subscription to end with the code, and returns the error.
func (s *Subscription) Fails(code string) gjson.Result {
	s.t.Helper()
	failure := s.expect("error").Get("0")
	require.Equal(s.t, code, failure.Get("extensions.code").String(), "got %s", failure.Raw)
	return failure
}
