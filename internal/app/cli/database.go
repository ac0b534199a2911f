package cli

import (
	"context"
	"fmt"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/platform/postgres/embedded"
)

type migrateCommand struct{}

func (*migrateCommand) Run(ctx context.Context, env *environment) error {
	config, err := env.config()
	if err != nil {
		return err
	}
	result, err := server.Migrate(ctx, config)
	switch {
	case err != nil:
	case result.From == result.To:
		_, err = fmt.Fprintf(env.stdout, "The database is up to date, at format %d.\n", result.To)
	default:
		_, err = fmt.Fprintf(env.stdout, "Migrated the database from format %d to %d.\n", result.From, result.To)
	}
	return err
}

type databaseURLCommand struct{}

func (*databaseURLCommand) Run(env *environment) error {
	config, err := env.config()
	if err != nil {
		return err
	}
	url, running := embedded.RunningURL(config.DataDir)
	if !running {
		return fmt.Errorf("no server is running its embedded database in %s; start one first", config.DataDir)
	}
	_, err = fmt.Fprintln(env.stdout, url)
	return err
}
