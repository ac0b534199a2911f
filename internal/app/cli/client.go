package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
)

// clientFlags are the flags of the commands that talk to a running server.
type clientFlags struct {
	URL   string `name:"url" default:"http://${addr}" help:"The server's address."`
	Token string `placeholder:"JWT" help:"The token to send (default for a server on this machine: a token signed for the user \"local\")."`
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

type graphQLErrors struct {
	Errors []struct{ Message string }
}

func (e graphQLErrors) err() error {
	if len(e.Errors) == 0 {
		return nil
	}
	return errors.New(printable(e.Errors[0].Message))
}
