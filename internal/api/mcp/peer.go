package mcp

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// The parameters that a client's settings may put in the URL.
const (
	connectionParam = "connection"
	jobParam        = "job"
)

// peer is what a request says of the client behind it.
type peer struct {
	// connection is nil where the request names none.
	connection *uuid.UUID
	// agent and job are for the sessions that it begins.
	agent          models.Text
	job            *models.Text
	idempotencyKey string
}

// The ways to name a connection. Each has keys of its own.
const (
	byID      = "id:"
	byName    = "name:"
	bySession = "session:"
)

func connectionKey(way, name string) uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(way+name)) }

// newConnectionID carries the client's name, so that a handshake stores nothing.
func newConnectionID(clientName string) string {
	return rand.Text() + "." + base64.RawURLEncoding.EncodeToString([]byte(models.Excerpt(models.Text(clientName))))
}

// peerOf takes any id at its word: keys count within one user, and an unknown one starts afresh.
func peerOf(r *http.Request, limits models.Limits) (peer, error) {
	from := peer{idempotencyKey: r.Header.Get(idempotencyHeader)}
	if id := r.Header.Get(ConnectionHeader); id != "" {
		_, encoded, _ := strings.Cut(id, ".")
		name, _ := base64.RawURLEncoding.DecodeString(encoded)
		from.connection, from.agent = new(connectionKey(byID, id)), models.Text(name)
	}
	query := r.URL.Query()
	if name := query.Get(connectionParam); name != "" {
		from.connection = new(connectionKey(byName, name))
	}
	if job := query.Get(jobParam); job != "" {
		from.job = new(models.Text(strings.ToValidUTF8(job, "\uFFFD")))
	}
	check := limits.Check()
	check.Key(jobParam, from.job)
	return from, check.Err()
}

type peerKey struct{}

func withPeer(ctx context.Context, from peer) context.Context {
	return context.WithValue(ctx, peerKey{}, from)
}

func peerFrom(ctx context.Context) peer { return ctx.Value(peerKey{}).(peer) }
