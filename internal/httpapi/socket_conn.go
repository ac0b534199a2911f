package httpapi

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// closeGrace is how long a peer gets to take and answer a close frame.
const closeGrace = time.Second

// socketConn puts deadlines on a gorilla connection, and lets any goroutine write to it or close it.
type socketConn struct {
	ws       *websocket.Conn
	patience time.Duration
	// closed ends the socket's work.
	closed context.CancelFunc

	writing sync.Mutex

	mu      sync.Mutex
	closing bool
}

func newSocketConn(ws *websocket.Conn, patience time.Duration, closed context.CancelFunc) *socketConn {
	c := &socketConn{ws: ws, patience: patience, closed: closed}
	ws.SetPongHandler(func(string) error {
		c.expectSignOfLife()
		return nil
	})
	return c
}

func (c *socketConn) expectSignOfLife() (open bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.closing {
		_ = c.ws.SetReadDeadline(time.Now().Add(c.patience))
	}
	return !c.closing
}

// read gives the next message. Once the socket is closing, it discards messages
// until the peer's close frame: unread data would reset the connection and lose ours.
func (c *socketConn) read() ([]byte, error) {
	c.expectSignOfLife()
	for {
		_, reader, err := c.ws.NextReader()
		if err != nil {
			return nil, err
		}
		message, err := io.ReadAll(reader)
		if err != nil || c.expectSignOfLife() {
			return message, err
		}
	}
}

// write drops a peer that does not take the message in time. It sends nothing
// once ctx has ended: a stopped operation's id may be another's by then.
func (c *socketConn) write(ctx context.Context, message pieces) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if ctx.Err() != nil {
		return
	}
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
	first := !c.closing
	if c.closing = true; first {
		_ = c.ws.NetConn().SetReadDeadline(time.Now().Add(2 * closeGrace))
	}
	c.mu.Unlock()
	if first {
		c.closed()
		reason = strings.ToValidUTF8(reason[:min(len(reason), maxReasonBytes)], "")
		_ = c.ws.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(closeGrace))
	}
}

// drop ends the connection at once, and frees any blocked writer.
func (c *socketConn) drop() {
	c.closed()
	_ = c.ws.Close()
}
