package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

const (
	initTimeout = 10 * time.Second
	// initBytes bounds a message from a client that has not sent a token yet.
	initBytes = 64 << 10
	// An idle socket holds a small read buffer and no write buffer.
	readBufferBytes, writeBufferBytes = 1 << 10, 16 << 10
)

var writeBuffers sync.Pool

func wantsSocket(r *http.Request) bool { return websocket.IsWebSocketUpgrade(r) }

// socket is one WebSocket connection, from its connection_init to its close.
type socket struct {
	api      *API
	conn     *socketConn
	protocol *subprotocol
	// headerToken is the upgrade request's Authorization header. It is used if connection_init has no token.
	headerToken string
	// headerActingFor holds the values of that request's access.ActingHeader.
	headerActingFor []string

	// Only the reading goroutine uses caller, deadline and stopWatching.
	caller *access.Caller
	// deadline closes the socket if connection_init is late, and afterwards when the token expires.
	deadline     *time.Timer
	stopWatching func()

	nextPing   atomic.Pointer[time.Timer]
	operations socketOperations
}

func (a *API) serveSocket(w http.ResponseWriter, r *http.Request) {
	upgrader := websocket.Upgrader{
		HandshakeTimeout: initTimeout, ReadBufferSize: readBufferBytes, WriteBufferSize: writeBufferBytes, WriteBufferPool: &writeBuffers,
		Subprotocols: []string{currentProtocol.name, legacyProtocol.name}, CheckOrigin: a.origins.allow, Error: refuseUpgrade,
	}
	// The socket is counted before the hijack, while the HTTP server's shutdown still waits for this request.
	a.sockets.Add(1)
	requestID := telemetry.RequestID(r.Context())
	ws, err := upgrader.Upgrade(w, r, http.Header{requestIDHeader: {requestID}})
	if err != nil {
		a.sockets.Done()
		return
	}
	ctx, closed := context.WithCancel(telemetry.WithRequestID(a.lifetime, requestID))
	s := &socket{api: a, conn: newSocketConn(ws, a.writeTimeout(), closed), protocol: legacyProtocol, headerToken: r.Header.Get("Authorization")}
	s.headerActingFor = r.Header.Values(access.ActingHeader)
	switch {
	case ws.Subprotocol() == currentProtocol.name:
		s.protocol = currentProtocol
	case ws.Subprotocol() == "" && len(websocket.Subprotocols(r)) > 0:
		s.conn.close(closeBadSubprotocol, "Subprotocol not acceptable")
	}
	// Returning frees the request, its buffers and its goroutine's stack.
	go func() {
		defer a.sockets.Done()
		s.serve(ctx)
	}()
}

func refuseUpgrade(w http.ResponseWriter, _ *http.Request, status int, _ error) {
	reason := "this is not a valid WebSocket handshake"
	if status == http.StatusForbidden {
		reason = "this origin may not open a socket; see --allowed-origins"
	}
	w.Header().Set("Sec-WebSocket-Version", "13")
	http.Error(w, reason, status)
}

func (s *socket) serve(ctx context.Context) {
	s.api.Telemetry.Sockets.Inc()
	defer s.api.Telemetry.Sockets.Dec()
	defer s.operations.wait()
	defer s.conn.drop()
	defer context.AfterFunc(s.api.draining, s.closeWhenIdle)()
	defer context.AfterFunc(s.api.lifetime, s.closeForShutdown)()

	s.deadline = time.AfterFunc(min(initTimeout, s.api.PingInterval), func() { s.conn.close(closeInitTimeout, "Connection initialisation timeout") })
	defer s.stopTimers()
	for {
		message, err := s.conn.next()
		if err != nil || s.receive(ctx, message) != nil {
			return
		}
		// Before connection_init, the init deadline finds a dead client and closes with the proper code.
		if s.caller != nil {
			_ = s.conn.extendReadDeadline()
		}
	}
}

// receive reads a message and handles it. It returns an error if the connection has failed.
func (s *socket) receive(ctx context.Context, message io.Reader) error {
	limit := initBytes
	if s.caller != nil {
		limit, message = s.api.Limits.RequestBytes, messageReader{message, s.conn}
		ctx, _ = s.api.Shares.Begin(ctx, s.caller.Scope)
	}
	text, err := s.api.readRequestText(ctx, message, -1, limit)
	startedOperation := false
	switch {
	case len(text) > limit:
		s.conn.close(websocket.CloseMessageTooBig, fmt.Sprintf("The message has more than %d bytes", limit))
	case models.CodeOf(err) == models.CodeUnavailable:
		// The message's id has not been read, so the refusal cannot name its operation.
		s.operations.whenIdle(func() { s.conn.close(websocket.CloseTryAgainLater, err.Error()) })
		err = nil
	case err == nil && !s.conn.isClosing():
		startedOperation = s.handle(ctx, text)
	}
	if !startedOperation {
		fair.From(ctx).End()
	}
	return err
}

// closeWhenIdle waits for the running queries and mutations, then closes the socket so that the client
// reconnects to another server.
func (s *socket) closeWhenIdle() { s.operations.whenIdle(s.closeForShutdown) }

func (s *socket) closeForShutdown() { s.conn.close(websocket.CloseGoingAway, "The server is stopping") }

// handle reports whether it started an operation, which then ends the context's work.
func (s *socket) handle(ctx context.Context, text []byte) (started bool) {
	defer s.recoverPanic(ctx)
	var message clientMessage
	if json.Unmarshal(text, &message) != nil {
		s.conn.close(closeBadRequest, "Invalid message received")
		return false
	}
	switch kind, legacy := message.Type, s.protocol.legacy; {
	case kind == "connection_init":
		s.init(ctx, message)
	case kind == s.protocol.start && s.caller == nil:
		s.conn.close(closeUnauthorized, "Unauthorized")
	case kind == s.protocol.start && message.operationID() != "":
		return s.start(access.WithCaller(ctx, *s.caller), message)
	case kind == s.protocol.stop && message.operationID() != "":
		s.operations.stop(message.operationID())
	case kind == "ping" && !legacy:
		s.pong(ctx, message)
	case kind == "pong" && !legacy:
	case kind == "connection_terminate" && legacy:
		s.conn.close(websocket.CloseNormalClosure, "")
	default:
		s.conn.close(closeBadRequest, "Invalid message received")
	}
	return false
}

// recoverPanic logs a panic in one of a socket's goroutines and closes the socket, as net/http does for a
// request.
func (s *socket) recoverPanic(ctx context.Context) {
	if value := recover(); value != nil {
		_ = s.api.Reporter.Report(ctx, failure.FromPanic(value))
		s.conn.close(websocket.CloseInternalServerErr, "Internal server error")
	}
}

func (s *socket) pong(ctx context.Context, ping clientMessage) {
	var payload jsonParts
	if ping.Payload != nil {
		payload = jsonParts{ping.Payload}
	}
	s.conn.write(ctx, serverMessage("pong", "", payload))
}

func (s *socket) init(ctx context.Context, message clientMessage) {
	token, actingFor, ok := message.credentials()
	switch {
	case s.caller != nil:
		s.conn.close(closeTooManyInits, "Too many initialisation requests")
		return
	case !ok:
		s.conn.close(closeBadRequest, "Invalid message received")
		return
	case token == "":
		token = s.headerToken
	}
	s.deadline.Stop()
	if !slices.Equal(actingFor, s.headerActingFor) {
		// If the two name different users, this counts as a repeated header.
		actingFor = append(actingFor, s.headerActingFor...)
	}
	caller, err := s.api.Gate.Authenticate(ctx, token, actingFor)
	if err != nil {
		s.refuseInit(ctx, err)
		return
	}
	s.caller, s.headerToken = &caller, ""
	s.deadline = time.AfterFunc(time.Until(caller.ExpiresAt), func() { s.conn.close(closeForbidden, "The token has expired") })
	s.stopWatching = s.api.Gate.Watch(caller, func(reason error) { s.conn.close(closeForbidden, reason.Error()) })
	s.conn.write(ctx, serverMessage("connection_ack", "", nil))
	s.keepAlive(ctx)
}

func (s *socket) refuseInit(ctx context.Context, err error) {
	refusal := s.api.Executor.Errors(ctx, err)[0]
	if s.protocol.legacy {
		s.conn.write(ctx, serverMessage("connection_error", "", jsonParts{mustEncode(refusal)}))
	}
	switch engine.CodeOf(refusal) {
	case models.CodeUnauthenticated, models.CodeForbidden:
		s.conn.close(closeForbidden, refusal.Message)
	case models.CodeBadInput:
		s.conn.close(closeBadRequest, refusal.Message)
	default:
		s.conn.close(websocket.CloseTryAgainLater, refusal.Message)
	}
}

// keepAlive reschedules itself on a timer, so that an idle socket needs no goroutine for its pings.
func (s *socket) keepAlive(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	if s.protocol.legacy {
		s.conn.write(ctx, serverMessage("ka", "", nil))
	}
	s.nextPing.Store(time.AfterFunc(s.api.PingInterval, func() {
		s.conn.ping()
		s.keepAlive(ctx)
	}))
}

func (s *socket) stopTimers() {
	s.deadline.Stop()
	if s.stopWatching != nil {
		s.stopWatching()
	}
	if timer := s.nextPing.Load(); timer != nil {
		timer.Stop()
	}
}
