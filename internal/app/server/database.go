package server

import (
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/postgres/embedded"
	"github.com/thoughtline/thoughtline/migrations"
)

// database is a migrated database, with the embedded Postgres if we started one.
type database struct {
	*postgres.DB
	embedded *embedded.Server
	migrated migrations.Result
}

func openDatabase(ctx context.Context, config Config, hook func(pool string) bun.QueryHook) (_ *database, err error) {
	d := &database{}
	defer func() {
		if err != nil {
			err = errors.Join(err, d.close())
		}
	}()
	url := config.DatabaseURL
	if url == "" {
		if d.embedded, err = embedded.Start(ctx, embedded.Options{Dir: config.DataDir, Logger: config.Logger}); err != nil {
			return nil, err
		}
		url = d.embedded.URL()
	}
	d.DB, err = postgres.Open(ctx, postgres.Options{
		URL: url, ListenURL: config.ListenDatabaseURL, ReadURL: config.ReadDatabaseURL,
		Connections: config.DatabaseConnections, Logger: config.Logger, Hook: hook,
	})
	if err != nil {
		return nil, err
	}
	d.migrated, err = migrations.Apply(ctx, d.Writes.DB)
	return d, err
}

func (d *database) close() (err error) {
	if d.DB != nil {
		err = d.Close()
	}
	if d.embedded != nil {
		err = errors.Join(err, d.embedded.Stop())
	}
	return err
}

// Migrate brings the database up to date. It also works on an embedded database that a running server has
// started.
func Migrate(ctx context.Context, config Config) (migrations.Result, error) {
	if config.DatabaseURL == "" {
		config.DatabaseURL, _ = embedded.RunningURL(config.DataDir)
	}
	d, err := openDatabase(ctx, config, nil)
	if err != nil {
		return migrations.Result{}, err
	}
	return d.migrated, d.close()
}
