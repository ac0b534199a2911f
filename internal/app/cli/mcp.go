package cli

import (
	"context"
	"os"
	"time"

	"github.com/thoughtline/thoughtline/internal/api/mcp"
)

type mcpCommand struct {
	accountFlags
	RetryFor duration `default:"30s" help:"How long a call waits for a server that is restarting."`
}

func (c *mcpCommand) Run(ctx context.Context, env *environment) error {
	bridge := mcp.Bridge{
		URL: c.URL, Header: c.header(), RetryFor: time.Duration(c.RetryFor), Logger: env.logger(),
		Token: func() (string, error) { return c.token(env) },
	}
	return bridge.Run(ctx, os.Stdin, env.stdout)
}
