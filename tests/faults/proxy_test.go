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

// proxy stands between a server and Postgres on loopback, and can lose what is sent as a network does.
type proxy struct {
	URL      string
	database *pgconn.Config
	listener net.Listener
	silent   atomic.Bool
	// fatalText, if set, kills the next connection that sends it.
	fatalText atomic.Pointer[string]
	work      sync.WaitGroup

	mu    sync.Mutex
	links []*link
}

// link is one connection. Once it is dead it stays open, and forwards nothing.
type link struct {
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
		p.each((*link).close)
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
		l := &link{client: client, database: database}
		p.mu.Lock()
		l.dead.Store(p.silent.Load())
		p.links = append(p.links, l)
		p.mu.Unlock()
		p.work.Go(func() { p.forward(l, client, database) })
		p.work.Go(func() { p.forward(l, database, client) })
	}
}

func (p *proxy) each(do func(*link)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.links {
		do(l)
	}
}

// goSilent loses every connection for good, and new ones until comeBack, as a failover does.
func (p *proxy) goSilent() {
	p.silent.Store(true)
	p.each(func(l *link) { l.dead.Store(true) })
}

func (p *proxy) comeBack() { p.silent.Store(false) }

func (p *proxy) forward(l *link, from, to net.Conn) {
	defer l.close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if text := p.fatalText.Load(); text != nil && bytes.Contains(buffer[:n], []byte(*text)) && p.fatalText.CompareAndSwap(text, nil) {
			l.dead.Store(true)
		}
		if err == nil && !l.dead.Load() {
			_, err = to.Write(buffer[:n])
		}
		if err != nil {
			return
		}
	}
}

func (l *link) close() {
	_ = l.client.Close()
	_ = l.database.Close()
}
