// Package thinking stores thinking sessions and their thoughts.
//
// Each method works within the given access.Scope. An id outside the scope is FORBIDDEN, and an unknown id
// is NOT_FOUND. Functions that take a transaction are steps of a larger change that another package makes.
package thinking

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/groupcommit"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// Locker locks the conversation that an id leads to, and returns its id and its data source.
type Locker func(ctx context.Context, tx *events.Tx, scope access.Scope, id uuid.UUID) (*models.Conversation, error)

// Options are the parts that a Store needs.
type Options struct {
	DB     *postgres.DB
	Feed   *events.Feed
	Quota  *quota.Meter
	Limits models.Limits
	// These come from the chat store, which imports this package.
	LockVersion, LockConversation Locker
}

// Store reads and writes sessions and thoughts.
type Store struct {
	db                            *postgres.DB
	feed                          *events.Feed
	quota                         *quota.Meter
	limits                        models.Limits
	lockVersion, lockConversation Locker
	onClose                       func(context.Context, *events.Tx, []*models.ThinkingSession) error
	additions                     *groupcommit.Committer[*pendingThought]
}

// New returns a Store.
func New(opts Options) *Store {
	s := &Store{db: opts.DB, feed: opts.Feed, quota: opts.Quota, limits: opts.Limits, lockVersion: opts.LockVersion, lockConversation: opts.LockConversation}
	s.additions = groupcommit.New(s.db, s.limits.OperationTime, s.commitThoughts)
	return s
}

// OnClose has hook run in each transaction that completes or abandons sessions. Call it before the store is used.
func (s *Store) OnClose(hook func(ctx context.Context, tx *events.Tx, closed []*models.ThinkingSession) error) {
	s.onClose = hook
}

// EventLoaders returns the loaders of the objects that this package's events link to.
func EventLoaders() map[models.ObjectKind]events.Loader {
	return map[models.ObjectKind]events.Loader{
		models.KindSession: events.RowLoader[models.ThinkingSession],
		models.KindThought: events.RowLoader[models.Thought],
	}
}
