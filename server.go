// Thoughtline is a GraphQL server on Postgres that keeps what AI agents think
// and say, and pushes every change live.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/thoughtline/thoughtline/internal/app/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal stops gently; a second gets the default treatment.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
