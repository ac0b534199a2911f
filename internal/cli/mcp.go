package cli

import (
	"context"
	"errors"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/thoughtline/thoughtline/internal/auth"
	"github.com/thoughtline/thoughtline/internal/mcp"
)

type mcpCommand struct {
	URL      string   `name:"url" default:"http://${addr}" help:"The server's address."`
	Token    string   `placeholder:"JWT" help:"A token for it (default, for a server on this machine: one signed for the user \"local\")."`
	RetryFor duration `default:"30s" help:"How long a call waits for a server that is restarting."`
}

func (c *mcpCommand) Run(ctx context.Context, env *environment) error {
	bridge := mcp.Bridge{
		URL: c.URL, RetryFor: time.Duration(c.RetryFor), Logger: env.logger(),
		Token: func() (string, error) { return c.token(env) },
	}
	return bridge.Run(ctx, os.Stdin, env.stdout)
}

// token signs a short one for each request where none was given, so none expires under a process that runs for months.
func (c *mcpCommand) token(env *environment) (string, error) {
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
	return sign(config, auth.Grant{Subject: localUser, TTL: time.Hour})
}

func onThisMachine(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}
