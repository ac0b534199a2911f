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

// clientInfo is what an HTTP request says about the MCP client that sent it.
type clientInfo struct {
	// connection is the key of the client's connection, or nil if the request names none.
	connection *uuid.UUID
	// agent and job are given to the sessions that the client starts.
	agent          models.Text
	job            *models.Text
	idempotencyKey string
}

// A connection can be named in three ways. These prefixes keep their keys apart.
const (
	byID      = "id:"
	byName    = "name:"
	bySession = "session:"
)

func connectionKey(namespace, name string) uuid.UUID {
	return uuid.NewSHA1(uuid.Nil, []byte(namespace+name))
}

// newConnectionID puts the client's name into the id, so that a handshake needs to store nothing.
func newConnectionID(clientName string) string {
	return rand.Text() + "." + base64.RawURLEncoding.EncodeToString([]byte(models.Excerpt(models.Text(clientName))))
}

// readClientInfo accepts any connection id. That is safe because connections are kept for each user, and an
// unknown id starts a new connection.
func readClientInfo(r *http.Request, limits models.Limits) (clientInfo, error) {
	client := clientInfo{idempotencyKey: r.Header.Get(idempotencyHeader)}
	if id := r.Header.Get(ConnectionHeader); id != "" {
		_, encoded, _ := strings.Cut(id, ".")
		name, _ := base64.RawURLEncoding.DecodeString(encoded)
		client.connection, client.agent = new(connectionKey(byID, id)), models.Text(name)
	}
	query := r.URL.Query()
	if name := query.Get(connectionParam); name != "" {
		client.connection = new(connectionKey(byName, name))
	}
	if job := query.Get(jobParam); job != "" {
		client.job = new(models.Text(strings.ToValidUTF8(job, "\uFFFD")))
	}
	check := limits.Check()
	check.Key(jobParam, client.job)
	return client, check.Err()
}

type clientKey struct{}

func withClient(ctx context.Context, client clientInfo) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

func clientFrom(ctx context.Context) clientInfo { return ctx.Value(clientKey{}).(clientInfo) }
