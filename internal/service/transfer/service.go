// Package transfer imports history files into the database, and exports from it.
// Every method acts for the given user.
package transfer

import (
	"context"
	"errors"
	"log/slog"
	"os"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// importsAtOnce bounds the memory and the connections that imports take on one replica. Others wait their turn.
const importsAtOnce = 4

// Store imports and exports.
type Store struct {
	db      *postgres.DB
	feed    *events.Feed
	storage *quota.Meter
	limits  models.Limits
	logger  *slog.Logger
	turns   chan struct{}
}

// New makes a store.
func New(db *postgres.DB, feed *events.Feed, meter *quota.Meter, limits models.Limits, logger *slog.Logger) *Store {
	return &Store{db: db, feed: feed, storage: meter, limits: limits, logger: logger, turns: make(chan struct{}, importsAtOnce)}
}

func (s *Store) takeTurn(ctx context.Context) (release func(), err error) {
	select {
	case s.turns <- struct{}{}:
		return func() { <-s.turns }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Spool is a temporary file without a name, so it goes when it is closed or the process dies.
func Spool() (*os.File, error) {
	file, err := os.CreateTemp("", "thoughtline-spool-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
