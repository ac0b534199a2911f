// Package thinking stores thinking sessions and their thoughts. Every method
// acts for the given user, and fails with FORBIDDEN on another user's id and
// with NOT_FOUND on an unknown one.
package thinking

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// Store reads and writes sessions.
type Store struct {
	DB      *postgres.DB
	Feed    *events.Feed
	Storage *quota.Meter
	Limits  models.Limits
	// Closing, if set, joins the transaction that completes or abandons the sessions.
	Closing func(ctx context.Context, tx bun.IDB, closed []*models.ThinkingSession) error

	groups groups
}

// EventLoaders load the objects that this package's events link to.
func EventLoaders() map[models.ObjectKind]events.Loader {
	return map[models.ObjectKind]events.Loader{
		models.KindSession: events.RowLoader[models.ThinkingSession],
		models.KindThought: events.RowLoader[models.Thought],
	}
}
