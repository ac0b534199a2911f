package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"
)

// listen opens the port. Where the system supports it, a client that acknowledges no data for ackTimeout is
// disconnected.
func listen(ctx context.Context, addr string, ackTimeout time.Duration) (net.Listener, error) {
	config := net.ListenConfig{Control: func(_, _ string, socket syscall.RawConn) error {
		return socket.Control(func(fd uintptr) { limitUnacknowledged(int(fd), ackTimeout) })
	}}
	// A multipath socket would not take the option.
	config.SetMultipathTCP(false)
	listener, err := config.Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("the address %s is already in use; stop what holds that port, or pass another with --addr", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %s (--addr takes HOST:PORT): %w", addr, err)
	default:
		return listener, nil
	}
}

// closeUnusedOnShutdown closes connections that have sent no request, which browsers open in advance. net/http
// would otherwise wait five seconds for them when the server stops.
func closeUnusedOnShutdown(server *http.Server) {
	var unused sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(conn, nil)
		} else {
			unused.Delete(conn)
		}
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close()
		}
	})
}
