package postgres

import (
	"context"
	"crypto/tls"
	"net"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5/pgconn"
)

// sockets can close a set of connections at once, including those in use. A call on a connection whose other
// end has vanished would otherwise hang for minutes.
type sockets struct {
	mu   sync.Mutex
	open map[*socket]struct{}
}

type socket struct {
	net.Conn
	set     *sockets
	dropped atomic.Bool
}

func (s *socket) Close() error {
	s.set.mu.Lock()
	delete(s.set.open, s)
	s.set.mu.Unlock()
	return s.Conn.Close()
}

// track makes the connections of that config part of the set.
func (s *sockets) track(config *pgconn.Config) {
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		tracked := &socket{Conn: conn, set: s}
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.open == nil {
			s.open = map[*socket]struct{}{}
		}
		s.open[tracked] = struct{}{}
		return tracked, nil
	}
}

func (s *sockets) closeAll() {
	s.mu.Lock()
	open := s.open
	s.open = nil
	s.mu.Unlock()
	for tracked := range open {
		tracked.dropped.Store(true)
		_ = tracked.Conn.Close()
	}
}

// wasDropped reports whether closeAll has closed the connection.
func wasDropped(conn net.Conn) bool {
	if encrypted, ok := conn.(*tls.Conn); ok {
		conn = encrypted.NetConn()
	}
	tracked, ok := conn.(*socket)
	return ok && tracked.dropped.Load()
}

// By default, Postgres takes two hours to notice that a client's machine has vanished, and keeps that client's
// locks meanwhile. A pooler would refuse these settings as parameters of the connection.
const keepAliveSQL = `
SELECT set_config(name, wanted, false)
FROM (VALUES ('tcp_keepalives_idle', '10'), ('tcp_keepalives_interval', '5'), ('tcp_keepalives_count', '3'), ('tcp_user_timeout', '25000'))
	AS ours (name, wanted)
JOIN pg_settings USING (name) WHERE source = 'default' AND inet_client_addr() IS NOT NULL`

func requestKeepAlives(ctx context.Context, conn *pgconn.PgConn) error {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	return conn.Exec(ctx, keepAliveSQL).Close()
}
