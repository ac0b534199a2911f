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

// closeGrace is how long a client gets to accept the end of a stream, and to answer a close frame.
const closeGrace = 2 * time.Second

// socketConn puts deadlines on a gorilla connection, and lets any goroutine write to it or close it.
type socketConn struct {
	ws           *websocket.Conn
	writeTimeout time.Duration
	// closed cancels the socket's work.
	closed context.CancelFunc

	// writeLock is held by the one goroutine that may write. It is a channel and not a mutex, so that a stopped
	// operation can give up waiting for a stalled client and free its result.
	writeLock chan struct{}

	mu sync.Mutex
	// closing is set by close. It disconnects a client that does not finish the closing handshake.
	closing *time.Timer
}

func newSocketConn(ws *websocket.Conn, writeTimeout time.Duration, closed context.CancelFunc) *socketConn {
	c := &socketConn{ws: ws, writeTimeout: writeTimeout, closed: closed, writeLock: make(chan struct{}, 1)}
	ws.SetPongHandler(func(string) error { return c.extendReadDeadline() })
	return c
}

func (c *socketConn) extendReadDeadline() error {
	return c.ws.SetReadDeadline(time.Now().Add(c.writeTimeout))
}

func (c *socketConn) isClosing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closing != nil
}

// next waits for the next message. Once the socket is closing, it discards messages until the client's close
// frame, because unread data would reset the connection and our own close frame would be lost. gorilla's read
// limit is not used, because it stops reading at once.
func (c *socketConn) next() (io.Reader, error) {
	for {
		_, reader, err := c.ws.NextReader()
		if err != nil || !c.isClosing() {
			return reader, err
		}
	}
}

// messageReader renews the read deadline before each read, since the server may have kept the message waiting.
type messageReader struct {
	io.Reader
	conn *socketConn
}

func (r messageReader) Read(p []byte) (int, error) {
	_ = r.conn.extendReadDeadline()
	return r.Reader.Read(p)
}

func (c *socketConn) write(ctx context.Context, message jsonParts) {
	c.withWriteLock(ctx, func() { c.send(message) })
}

// withWriteLock runs fn as the only writer. It skips fn once ctx has ended, because the id of a stopped
// operation may belong to another operation by then.
func (c *socketConn) withWriteLock(ctx context.Context, fn func()) {
	select {
	case c.writeLock <- struct{}{}:
		defer func() { <-c.writeLock }()
		if ctx.Err() == nil {
			fn()
		}
	case <-ctx.Done():
	}
}

// send writes a message, and disconnects a client that does not accept it in time. The caller must hold
// writeLock.
func (c *socketConn) send(message jsonParts) {
	_ = c.ws.SetWriteDeadline(time.Now().Add(c.writeTimeout))
	writer, err := c.ws.NextWriter(websocket.TextMessage)
	if err == nil {
		err = errors.Join(message.writeTo(writer), writer.Close())
	}
	if err != nil && !errors.Is(err, websocket.ErrCloseSent) {
		c.drop()
	}
}

// ping sends a WebSocket ping frame, which every client answers by itself under either subprotocol.
func (c *socketConn) ping() {
	_ = c.ws.WriteControl(websocket.PingMessage, nil, time.Now().Add(c.writeTimeout))
}

// close starts the closing handshake. next returns an error once the handshake is over.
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
