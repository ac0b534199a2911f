package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
)

// clientFlags are the flags of the commands that talk to a running server.
type clientFlags struct {
	URL   string `name:"url" default:"http://${addr}" help:"The server's address."`
	Token string `placeholder:"TOKEN" help:"The token or API key to send (default for a server on this machine: a token signed for the user \"local\")."`
}

// accountFlags are the flags of the commands that work on one user's data.
type accountFlags struct {
	clientFlags
	// ActingFor has no variable, so that a forgotten one cannot send a command to another user's data.
	ActingFor *string `env:"-" placeholder:"SUBJECT" help:"Work on this user's data. The token must be that of an ADMIN, or for reading, of a VIEWER."`
}

// header passes an empty subject on, for the server to refuse.
func (c *accountFlags) header() http.Header {
	if c.ActingFor == nil {
		return nil
	}
	return http.Header{access.ActingHeader: {url.PathEscape(*c.ActingFor)}}
}

func (c *accountFlags) newRequest(ctx context.Context, env *environment, method, path string, body io.Reader) (*http.Request, error) {
	request, err := c.clientFlags.newRequest(ctx, env, method, path, body)
	if err == nil {
		maps.Copy(request.Header, c.header())
	}
	return request, err
}

// token returns the token for a request. If none was given, it signs a short-lived one for each
// request, so that a process that runs for months never holds an expired token.
func (c *clientFlags) token(env *environment) (string, error) {
	if token := strings.TrimSpace(c.Token); token != "" {
		return token, nil
	}
	// A token signed here is never sent to another machine, which could use it against this
	// machine's server.
	if !isLoopbackURL(c.URL) {
		return "", errors.New("a server on another machine needs --token, or THOUGHTLINE_TOKEN")
	}
	config, err := env.config()
	if err != nil {
		return "", err
	}
	return sign(config, tokens.Grant{Subject: localUser, TTL: time.Hour})
}

func isLoopbackURL(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}

// newRequest builds an authenticated request. The --url flag may be given with or without /graphql.
func (c *clientFlags) newRequest(ctx context.Context, env *environment, method, path string, body io.Reader) (*http.Request, error) {
	base := strings.TrimSuffix(strings.TrimSuffix(c.URL, "/"), "/graphql")
	request, err := http.NewRequestWithContext(ctx, method, base+path, body)
	if err != nil || request.URL.Scheme != "http" && request.URL.Scheme != "https" {
		return nil, errors.New("--url must look like http://127.0.0.1:8080")
	}
	token, err := c.token(env)
	request.Header.Set("Authorization", "Bearer "+token)
	return request, err
}

// errServerUnusable marks a failure that every further request would also hit, so that a command
// with several files stops at once.
var errServerUnusable = errors.New("cannot use the server")

// send sends the request, and fails unless the server answers with status 200 and that media type.
func send(request *http.Request, mediaType string) (*http.Response, error) {
	request.Header.Set("Accept", mediaType)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if cause := errors.Unwrap(err); cause != nil {
		return nil, fmt.Errorf("%w at %s: %w; is it running?", errServerUnusable, request.URL.Host, cause)
	}
	if err != nil || response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), mediaType) {
		return response, err
	}
	defer func() { _ = response.Body.Close() }()
	const maxErrorBytes = 1 << 16
	var body graphQLErrors
	if json.NewDecoder(io.LimitReader(response.Body, maxErrorBytes)).Decode(&body) != nil || body.err() == nil {
		return nil, fmt.Errorf("%s answered %s, which is not a response from Thoughtline", request.URL.Host, response.Status)
	}
	if response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden {
		return nil, fmt.Errorf("%w at %s: %w", errServerUnusable, request.URL.Host, body.err())
	}
	return nil, body.err()
}

type variables = map[string]any

// graphQL runs an operation, and returns the value of its only root field.
func (c *clientFlags) graphQL(ctx context.Context, env *environment, query string, values variables) (gjson.Result, error) {
	body, err := json.Marshal(variables{"query": query, "variables": values})
	if err != nil {
		return gjson.Result{}, err
	}
	request, err := c.newRequest(ctx, env, http.MethodPost, "/graphql", bytes.NewReader(body))
	if err != nil {
		return gjson.Result{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := send(request, "application/json")
	if err != nil {
		return gjson.Result{}, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct {
		graphQLErrors
		Data json.RawMessage
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return gjson.Result{}, fmt.Errorf("read the server's answer: %w", err)
	}
	if err = answer.err(); err != nil && strings.HasPrefix(err.Error(), "this needs the role") {
		err = fmt.Errorf("%w; name a user in the server's --admins, and pass that user's token as --token", err)
	}
	return gjson.GetBytes(answer.Data, "*"), err
}

type graphQLErrors struct {
	Errors []struct{ Message string }
}

func (e graphQLErrors) err() error {
	if len(e.Errors) == 0 {
		return nil
	}
	return errors.New(printable(e.Errors[0].Message))
}
