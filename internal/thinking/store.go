// Package thinking stores thinking sessions and their thoughts. Every method
// acts for the given user, and fails with FORBIDDEN on another user's id and
// with NOT_FOUND on an unknown one.
package thinking

import (
	"github.com/thoughtline/thoughtline/internal/events"
	"github.com/thoughtline/thoughtline/internal/postgres"
	"github.com/thoughtline/thoughtline/internal/storage"
	"github.com/thoughtline/thoughtline/models"
)

// Store reads and writes sessions.
type Store struct {
	DB      *postgres.DB
	Feed    *events.Feed
	Storage *storage.Meter
	Limits  models.Limits
}

// EventLoaders load the objects that this package's events link to.
func EventLoaders() map[models.ObjectKind]events.Loader {
	return map[models.ObjectKind]events.Loader{
		models.KindSession: events.RowLoader[models.ThinkingSession],
		models.KindThought: events.RowLoader[models.Thought],
	}
}
