package faults_test

import (
	"bytes"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"
)

// proxy forwards connections from a server to Postgres on loopback. It can drop their traffic, as a
// failing network does.
type proxy struct {
	URL      string
	database *pgconn.Config
	listener net.Listener
	silent   atomic.Bool
	// killOnText, if set, marks the next connection that carries this text as dead.
	killOnText atomic.Pointer[string]
	work       sync.WaitGroup

	mu    sync.Mutex
	conns []*proxiedConn
}

// proxiedConn is one connection through the proxy. A dead one stays open but forwards nothing.
type proxiedConn struct {
	client, database net.Conn
	dead             atomic.Bool
}

func startProxy(t *testing.T, databaseURL string) *proxy {
	t.Helper()
	database, err := pgconn.ParseConfig(databaseURL)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(database.User, database.Password),
		Host: listener.Addr().String(), Path: database.Database, RawQuery: "sslmode=disable",
	}
	p := &proxy{URL: address.String(), database: database, listener: listener}
	var accepting sync.WaitGroup
	accepting.Go(p.accept)
	t.Cleanup(func() {
		_ = listener.Close()
		accepting.Wait()
		p.eachConn((*proxiedConn).close)
		p.work.Wait()
	})
	return p
}

func (p *proxy) accept() {
	for {
		client, err := p.listener.Accept()
		if err != nil {
			return
		}
		network, address := pgconn.NetworkAddress(p.database.Host, p.database.Port)
		database, err := net.Dial(network, address)
		if err != nil {
			_ = client.Close()
			continue
		}
		conn := &proxiedConn{client: client, database: database}
		p.mu.Lock()
		conn.dead.Store(p.silent.Load())
		p.conns = append(p.conns, conn)
		p.mu.Unlock()
		p.work.Go(func() { p.forward(conn, client, database) })
		p.work.Go(func() { p.forward(conn, database, client) })
	}
}

func (p *proxy) eachConn(do func(*proxiedConn)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		do(conn)
	}
}

// dropTraffic simulates a failover. Existing connections go dead for good, and so do new ones until
// acceptTraffic is called.
func (p *proxy) dropTraffic() {
	p.silent.Store(true)
	p.eachConn(func(conn *proxiedConn) { conn.dead.Store(true) })
}

func (p *proxy) acceptTraffic() { p.silent.Store(false) }

func (p *proxy) forward(conn *proxiedConn, from, to net.Conn) {
	defer conn.close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if text := p.killOnText.Load(); text != nil && bytes.Contains(buffer[:n], []byte(*text)) && p.killOnText.CompareAndSwap(text, nil) {
			conn.dead.Store(true)
		}
		if err == nil && !conn.dead.Load() {
			_, err = to.Write(buffer[:n])
		}
		if err != nil {
			return
		}
	}
}

func (conn *proxiedConn) close() {
	_ = conn.client.Close()
	_ = conn.database.Close()
}
