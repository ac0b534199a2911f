package postgres

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

var errReplaced = errors.New("this primary has been replaced by a promoted standby; to go back to it on purpose, restart the server")

// primary keeps a replica's connections on the primary. pgx chooses the host for each connection, by taking the first
// that is not a standby. That alone has two flaws. A silent host delays every new connection by the whole timeout, and
// an old primary that nobody has stopped keeps its connections and gets new ones. So each host is also watched.
type primary struct {
	logger  *slog.Logger
	sockets sockets
	// hosts is empty unless the URL names several.
	hosts []*watchedHost

	mu sync.Mutex
	// newest has the highest timeline that has been seen for each system.
	newest map[int64]int64
	// preferred has the names of the hosts that last answered as the primary.
	preferred map[string]bool
}

type watchedHost struct {
	name   string
	config *pgconn.Config
	conn   *pgconn.PgConn
}

func newPrimary(config *pgx.ConnConfig, logger *slog.Logger) *primary {
	p := &primary{logger: logger, newest: map[int64]int64{}, preferred: map[string]bool{}}
	if hosts := splitHosts(config); len(hosts) > 1 {
		for _, host := range hosts {
			host.ValidateConnect = nil
			p.hosts = append(p.hosts, &watchedHost{name: hostName(host.Host, host.Port), config: &host.Config})
		}
	}
	return p
}

// require makes the config connect only to the primary. It keeps any target_session_attrs that the URL has.
func (p *primary) require(config *pgx.ConnConfig) {
	p.sockets.track(&config.Config)
	config.AfterConnect = requestKeepAlives
	ofURL := config.ValidateConnect
	config.ValidateConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if err := p.validate(ctx, conn); err != nil || ofURL == nil {
			return err
		}
		return ofURL(ctx, conn)
	}
}

func (p *primary) validate(ctx context.Context, conn *pgconn.PgConn) error {
	if err := pgconn.ValidateConnectTargetSessionAttrsPrimary(ctx, conn); err != nil || len(p.hosts) == 0 {
		return err
	}
	position, err := readPositionOf(ctx, conn)
	if RolledBack(err) {
		return nil // Some hosted services withhold these functions. They stop an old primary themselves.
	}
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	known := p.newest[position.System]
	if position.Timeline < known {
		return errReplaced
	}
	if p.newest[position.System] = position.Timeline; known != 0 && position.Timeline > known {
		p.logger.Warn("a standby has been promoted; moving to it", "address", conn.Conn().RemoteAddr().String(), "timeline", position.Timeline)
		clear(p.preferred)
		p.sockets.closeAll()
	}
	return nil
}

// putFirst reorders the config's hosts so that pgx tries the last known primary first.
func (p *primary) putFirst(config *pgx.ConnConfig) {
	p.mu.Lock()
	defer p.mu.Unlock()
	var first, rest []*pgconn.FallbackConfig
	for _, attempt := range attemptsOf(config) {
		if p.preferred[hostName(attempt.Host, attempt.Port)] {
			first = append(first, attempt)
		} else {
			rest = append(rest, attempt)
		}
	}
	setAttempts(config, slices.Concat(first, rest))
}

// check asks one host whether it is the primary. Only one goroutine at a time may check a host.
func (p *primary) check(ctx context.Context, host *watchedHost) {
	ctx, cancel := context.WithTimeout(ctx, max(answerTimeout, host.config.ConnectTimeout))
	defer cancel()
	var err error
	if host.conn == nil || host.conn.IsClosed() {
		host.conn, err = pgconn.ConnectConfig(ctx, host.config)
	}
	if err == nil {
		err = p.validate(ctx, host.conn)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.preferred[host.name] = err == nil
}

// checkAll runs before the first connection, so that a replica does not start on an old primary.
func (p *primary) checkAll(ctx context.Context) {
	var checks sync.WaitGroup
	for _, host := range p.hosts {
		checks.Go(func() { p.check(ctx, host) })
	}
	checks.Wait()
}

func (p *primary) close() {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	for _, host := range p.hosts {
		if host.conn != nil {
			_ = host.conn.Close(ctx)
		}
	}
}
