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

// clientFlags are those of the commands that are clients of a running server.
type clientFlags struct {
	URL   string `name:"url" default:"http://${addr}" help:"The server's address."`
	Token string `placeholder:"JWT" help:"A token for it (default, for a server on this machine: one signed for the user \"local\")."`
}

// token signs a short one for each request where none was given, so none expires under a process that runs for months.
func (c *clientFlags) token(env *environment) (string, error) {
	if token := strings.TrimSpace(c.Token); token != "" {
		return token, nil
	}
	// The other machine could use a token signed here against this machine's server.
	if !onThisMachine(c.URL) {
		return "", errors.New("a server on another machine needs --token, or THOUGHTLINE_TOKEN")
	}
	config, err := env.config()
	if err != nil {
		return "", err
	}
	return sign(config, tokens.Grant{Subject: localUser, TTL: time.Hour})
}

func onThisMachine(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}

// newRequest takes the server's address with or without /graphql.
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

// errServerUnusable marks a failure that any further request would meet too.
var errServerUnusable = errors.New("cannot use the server")

// send fails unless the server answers with that type of content.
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
	const mostBytes = 1 << 16
	var refusal graphQLErrors
	if json.NewDecoder(io.LimitReader(response.Body, mostBytes)).Decode(&refusal) != nil || refusal.err() == nil {
		return nil, fmt.Errorf("%s answered %s, and not as Thoughtline does", request.URL.Host, response.Status)
	}
	if response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden {
		return nil, fmt.Errorf("%w at %s: %w", errServerUnusable, request.URL.Host, refusal.err())
	}
	return nil, refusal.err()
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
