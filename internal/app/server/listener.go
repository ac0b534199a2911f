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

// listen drops a peer that acknowledges nothing for as long as patience, where the system can.
func listen(ctx context.Context, addr string, patience time.Duration) (net.Listener, error) {
	config := net.ListenConfig{Control: func(_, _ string, socket syscall.RawConn) error {
		return socket.Control(func(fd uintptr) { limitUnacknowledged(int(fd), patience) })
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

// closeUnusedOnShutdown keeps a connection that has sent nothing, as browsers
// open ahead of need, from holding up the stop: net/http would wait five seconds for it.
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
