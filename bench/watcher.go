package main

import (
	"context"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const thoughtAdded = `subscription($id: ID!) { thoughtAdded(sessionId: $id) { cursor thought { id thoughtNumber content } } }`

// delivery is a thought that reached a subscriber, or the error that ended the subscription.
type delivery struct {
	socket  int
	session string
	thought gjson.Result
	at      time.Time
	err     error
}

// watch subscribes to the sessions on one socket, which closes when ctx ends.
func (c client) watch(ctx context.Context, sessions []string, deliveries chan<- delivery) error {
	return c.subscribe(ctx, thoughtAdded, 0, sessions, deliveries)
}

// subscribe is like watch for any server's subscription. It tags the socket's deliveries with
// number.
func (c client) subscribe(ctx context.Context, watch string, number int, sessions []string, deliveries chan<- delivery) error {
	socket, err := c.Connect(ctx)
	if err != nil {
		return fmt.Errorf("open a subscriber's socket: %w", err)
	}
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	for _, session := range sessions {
		if err := socket.Start(session, watch, vars{"id": session}); err != nil {
			return fmt.Errorf("subscribe to session %s: %w", session, err)
		}
	}
	if err := socket.SetReadDeadline(time.Time{}); err != nil {
		return err
	}
	go func() {
		for {
			next := receive(socket)
			next.socket = number
			select {
			case deliveries <- next:
			case <-ctx.Done():
			}
			if next.err != nil {
				return
			}
		}
	}()
	return nil
}

func receive(socket apitest.Socket) delivery {
	for {
		_, frame, err := socket.ReadMessage()
		at := time.Now()
		if err != nil {
			return delivery{err: err}
		}
		message := gjson.ParseBytes(frame)
		switch kind := message.Get("type").String(); {
		case kind == "next" && !message.Get("payload.errors").Exists():
			return delivery{session: message.Get("id").String(), thought: message.Get("payload.data.thoughtAdded.thought"), at: at}
		case kind == "ping":
			if err := socket.WriteJSON(vars{"type": "pong"}); err != nil {
				return delivery{err: err}
			}
		case kind != "pong":
			return delivery{err: fmt.Errorf("a subscriber was sent %.300s", frame)}
		}
	}
}

func nextDelivery(ctx context.Context, deliveries <-chan delivery) (delivery, error) {
	select {
	case next := <-deliveries:
		return next, next.err
	case <-ctx.Done():
		return delivery{}, fmt.Errorf("a thought was not delivered: %w", ctx.Err())
	}
}
