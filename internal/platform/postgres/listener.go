package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

const (
	firstReconnectDelay = 100 * time.Millisecond
	maxReconnectDelay   = 2 * time.Second
	// A listener only receives, so it must ping to notice that its connection has died.
	listenerPingInterval = 15 * time.Second
)

// Listener receives one channel's notifications on a connection of its own.
type Listener struct {
	db      *DB
	channel string
	conn    *pgx.Conn
}

// Listen connects at once, so that a wrong URL stops the server from starting. The caller must call Run.
func (db *DB) Listen(ctx context.Context, channel string) (*Listener, error) {
	listener := &Listener{db: db, channel: channel}
	if err := listener.connect(ctx); err != nil {
		return nil, fmt.Errorf("cannot listen to the database at %s: %w", describeHosts(db.listenConfig), rootCause(err))
	}
	return listener, nil
}

func (l *Listener) connect(ctx context.Context) error {
	config := l.db.listenConfig.Copy()
	l.db.primary.putFirst(config)
	ctx, cancel := context.WithTimeout(ctx, time.Duration(1+len(splitHosts(config)))*config.ConnectTimeout)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{l.channel}.Sanitize()); err != nil {
		return errors.Join(err, conn.Close(ctx))
	}
	l.conn = conn
	return nil
}

// Run passes on each payload until ctx ends, and reconnects as needed. Notifications are lost while it is
// disconnected, so it passes on an empty payload after each reconnection.
func (l *Listener) Run(ctx context.Context, notified func(payload string)) {
	for {
		err := l.receive(ctx, notified)
		l.Close()
		if ctx.Err() != nil {
			return
		}
		l.db.logger.Warn("lost the listening connection; polling until it is back", "error", ForLog(err))
		for delay := firstReconnectDelay; l.connect(ctx) != nil; delay = min(2*delay, maxReconnectDelay) {
			if !wait.Sleep(ctx, delay) {
				return
			}
		}
		notified("")
	}
}

// Close closes the connection. It must not be called while Run is running.
func (l *Listener) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	_ = l.conn.Close(ctx)
}

func (l *Listener) receive(ctx context.Context, notified func(string)) error {
	for {
		waiting, cancel := context.WithTimeout(ctx, listenerPingInterval)
		notification, err := l.conn.WaitForNotification(waiting)
		quiet := waiting.Err() != nil && ctx.Err() == nil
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
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	return l.conn.Ping(ctx)
}
