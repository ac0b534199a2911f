package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	firstReconnectDelay = 100 * time.Millisecond
	lastReconnectDelay  = 2 * time.Second
	// A listener only receives, so it pings to learn that its connection has died.
	listenerPingInterval = 15 * time.Second
)

// Listener receives one channel's notifications on a connection of its own.
type Listener struct {
	db      *DB
	channel string
	conn    *pgx.Conn
}

// Listen makes the first connection, so that a wrong URL stops start-up. Run must follow.
func (db *DB) Listen(ctx context.Context, channel string) (*Listener, error) {
	listener := &Listener{db: db, channel: channel}
	if err := listener.connect(ctx); err != nil {
		return nil, fmt.Errorf("cannot listen to the database at %s:%d: %w", db.listenConfig.Host, db.listenConfig.Port, rootCause(err))
	}
	return listener, nil
}

func (l *Listener) connect(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*connectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, l.db.listenConfig)
	if err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{l.channel}.Sanitize()); err != nil {
		return errors.Join(err, conn.Close(ctx))
	}
	l.conn = conn
	return nil
}

// Run passes on each payload until ctx ends, reconnecting as needed. What is
// sent in between is lost, so an empty payload follows each reconnection.
func (l *Listener) Run(ctx context.Context, notified func(payload string)) {
	for {
		err := l.receive(ctx, notified)
		l.disconnect(ctx)
		if ctx.Err() != nil {
			return
		}
		l.db.logger.Warn("lost the listening connection; polling until it is back", "error", ForLog(err))
		for delay := firstReconnectDelay; l.connect(ctx) != nil; delay = min(2*delay, lastReconnectDelay) {
			if !Sleep(ctx, delay) {
				return
			}
		}
		notified("")
	}
}

func (l *Listener) disconnect(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = l.conn.Close(ctx)
}

func (l *Listener) receive(ctx context.Context, notified func(string)) error {
	for {
		wait, cancel := context.WithTimeout(ctx, listenerPingInterval)
		notification, err := l.conn.WaitForNotification(wait)
		quiet := wait.Err() != nil && ctx.Err() == nil
		cancel()
		switch {
		case err == nil:
			notified(notification.Payload)
		case quiet:
			if err := l.ping(ctx); err != nil {
				return err
			}
		default:
			return err
		}
	}
}

func (l *Listener) ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, silenceLimit)
	defer cancel()
	return l.conn.Ping(ctx)
}
