// Package chat stores data sources, conversations and their trees of messages.
//
// Each method works within the given access.Scope. An id outside the scope is FORBIDDEN, and an unknown id
// is NOT_FOUND. Every change to a tree goes through locked_tree.go, which is the place to start reading.
package chat

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/groupcommit"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/files"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/models"
)

// Options are the parts that a Store needs.
type Options struct {
	DB       *postgres.DB
	Feed     *events.Feed
	Quota    *quota.Meter
	Thinking *thinking.Store
	Files    *files.Store
	Usage    *usage.Ledger
	Limits   models.Limits
}

// Store reads and writes conversations.
type Store struct {
	db        *postgres.DB
	feed      *events.Feed
	quota     *quota.Meter
	thinking  *thinking.Store
	files     *files.Store
	usage     *usage.Ledger
	limits    models.Limits
	onExcerpt func(context.Context, *events.Tx, *models.Conversation) error
	appends   *groupcommit.Committer[*pendingAppend]
}

// New returns a Store.
func New(opts Options) *Store {
	s := &Store{db: opts.DB, feed: opts.Feed, quota: opts.Quota, thinking: opts.Thinking, files: opts.Files, usage: opts.Usage, limits: opts.Limits}
	s.appends = groupcommit.New(s.db, s.limits.OperationTime, s.commitAppends)
	return s
}

// OnExcerptTitle has hook run in each transaction that titles a conversation with the start of a message.
// The hook may rely only on the conversation's id, owner and title. Call it before the store is used.
func (s *Store) OnExcerptTitle(hook func(ctx context.Context, tx *events.Tx, titled *models.Conversation) error) {
	s.onExcerpt = hook
}

// EventLoaders returns the loaders of the objects that this package's events link to.
func EventLoaders() map[models.ObjectKind]events.Loader {
	return map[models.ObjectKind]events.Loader{
		models.KindDataSource:   events.RowLoader[models.DataSource],
		models.KindConversation: events.RowLoader[models.Conversation],
		models.KindNode:         events.RowLoader[models.ChatNode],
		models.KindVersion:      loadEventVersions,
		models.KindChunk:        events.RowLoader[models.Chunk],
	}
}

// checkQuotaIfValid returns the input's error if it has one, and otherwise checks the quota.
func (s *Store) checkQuotaIfValid(ctx context.Context, scope access.Scope, inputErr error) error {
	if inputErr != nil {
		return inputErr
	}
	return s.quota.Check(ctx, scope)
}

func errExternalIDTaken(id *models.Text) error {
	return models.Errorf(models.CodeIDReused, "the externalId %q is in use already", models.Deref(id)).With("field", "externalId")
}
