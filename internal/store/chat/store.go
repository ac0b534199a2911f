// Package chat stores data sources, conversations and their trees. Every method
// acts for the given user, and fails with FORBIDDEN on another user's id and
// with NOT_FOUND on an unknown one.
package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// Store reads and writes conversations.
type Store struct {
	DB       *postgres.DB
	Feed     *events.Feed
	Storage  *quota.Meter
	Thinking *thinking.Store
	Limits   models.Limits
	// Excerpted, if set, is told after the commit that gave a conversation a new excerpt for a title. It must not wait.
	Excerpted func(*models.Conversation)
}

// EventLoaders load the objects that this package's events link to.
func EventLoaders() map[models.ObjectKind]events.Loader {
	return map[models.ObjectKind]events.Loader{
		models.KindDataSource:   events.RowLoader[models.DataSource],
		models.KindConversation: events.RowLoader[models.Conversation],
		models.KindNode:         events.RowLoader[models.ChatNode],
		models.KindVersion:      loadEventVersions,
		models.KindChunk:        events.RowLoader[models.Chunk],
	}
}

// admit lets a request that adds data go on, if it is valid and the user is within the quota.
func (s *Store) admit(ctx context.Context, user uuid.UUID, invalid error) error {
	if invalid != nil {
		return invalid
	}
	return s.Storage.Admit(ctx, user)
}

func errExternalIDTaken(id *models.Text) error {
	return models.Errorf(models.CodeIDReused, "the externalId %q is in use already", models.Deref(id)).With("field", "externalId")
}
