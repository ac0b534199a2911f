package httpapi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// closeGrace is how long a peer gets to take the last of a stream, and to answer a close frame.
const closeGrace = 2 * time.Second

// socketConn puts deadlines on a gorilla connection, and lets any goroutine write to it or close it.
type socketConn struct {
	ws       *websocket.Conn
	patience time.Duration
	// closed ends the socket's work.
	closed context.CancelFunc

	// turn is the right to write. It is no mutex, so that a stopped operation
	// can leave the line behind a stalled peer and let go of its result.
	turn chan struct{}

	mu sync.Mutex
	// closing is set by close, and drops a peer that does not finish the handshake.
	closing *time.Timer
}

func newSocketConn(ws *websocket.Conn, patience time.Duration, closed context.CancelFunc) *socketConn {
	c := &socketConn{ws: ws, patience: patience, closed: closed, turn: make(chan struct{}, 1)}
	ws.SetPongHandler(func(string) error { return c.expectSignOfLife() })
	return c
}

func (c *socketConn) expectSignOfLife() error {
	return c.ws.SetReadDeadline(time.Now().Add(c.patience))
}

func (c *socketConn) isClosing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closing != nil
}

// read gives the next message. Once the socket is closing, it discards messages
// until the peer's close frame: unread data would reset the connection and lose
// ours. gorilla's own read limit stops reading at once, so it is not used.
func (c *socketConn) read(limit int) ([]byte, error) {
	for {
		_, reader, err := c.ws.NextReader()
		if err != nil {
			return nil, err
		}
		message, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
		if len(message) > limit {
			c.close(websocket.CloseMessageTooBig, fmt.Sprintf("The message has more than %d bytes", limit))
		}
		if err != nil || !c.isClosing() {
			return message, err
		}
	}
}

func (c *socketConn) write(ctx context.Context, message pieces) {
	c.inTurn(ctx, func() { c.send(message) })
}

// inTurn runs fn as the only writer. It does not once ctx has ended: a stopped
// operation's id may be another's by then.
func (c *socketConn) inTurn(ctx context.Context, fn func()) {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
		if ctx.Err() == nil {
			fn()
		}
	case <-ctx.Done():
	}
}

// send drops a peer that does not take the message in time. The caller has the turn.
func (c *socketConn) send(message pieces) {
	_ = c.ws.SetWriteDeadline(time.Now().Add(c.patience))
	writer, err := c.ws.NextWriter(websocket.TextMessage)
	if err == nil {
		err = errors.Join(message.writeTo(writer), writer.Close())
	}
	if err != nil && !errors.Is(err, websocket.ErrCloseSent) {
		c.drop()
	}
}

// ping asks for a sign of life in a frame that every client answers by itself, under either subprotocol.
func (c *socketConn) ping() {
	_ = c.ws.WriteControl(websocket.PingMessage, nil, time.Now().Add(c.patience))
}

// close starts the closing handshake; read then fails when it is over.
func (c *socketConn) close(code int, reason string) {
	const maxReasonBytes = 123
	c.mu.Lock()
	first := c.closing == nil
	if first {
		c.closing = time.AfterFunc(closeGrace, c.drop)
	}
	c.mu.Unlock()
	if first {
		c.closed()
		reason = strings.ToValidUTF8(reason[:min(len(reason), maxReasonBytes)], "")
		_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(closeGrace))
	}
}

// drop ends the connection at once, and frees a blocked reader or writer.
func (c *socketConn) drop() {
	c.closed()
	_ = c.ws.Close()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closing != nil {
		c.closing.Stop()
	}
}
