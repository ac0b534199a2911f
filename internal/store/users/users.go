// Package users stores users. A user is known by the subject of their token, and is created on first sight.
package users

import (
	"context"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const cachedUsers = 20_000

// Store finds and creates users.
type Store struct {
	db *postgres.DB
	// cache can hold users without expiry, because a user never changes.
	cache *lru.Cache[models.Text, *models.User]
}

// New returns a Store.
func New(db *postgres.DB) (*Store, error) {
	cache, err := lru.New[models.Text, *models.User](cachedUsers)
	return &Store{db: db, cache: cache}, err
}

// A subject that is a UUID becomes the user's id, unless some object already has that id.
// The default data source is created in the same statement, so that no user is ever without one.
const createUserSQL = `
WITH created AS (
	INSERT INTO users (id, subject)
	SELECT CASE WHEN EXISTS (SELECT FROM objects WHERE id = ?0) THEN ?1::uuid ELSE ?0 END, ?2
	ON CONFLICT DO NOTHING RETURNING id
)
INSERT INTO data_sources (id, user_id, name, is_default) SELECT ?3, id, ?4, true FROM created`

// Ensure returns the user with that subject, and creates the user if there is none.
func (s *Store) Ensure(ctx context.Context, subject models.Text) (_ *models.User, err error) {
	if user, ok := s.cache.Get(subject); ok {
		return user, nil
	}
	defer failure.Wrap(&err, "find or create a user")
	ctx, release := s.db.CancelOnOutage(ctx)
	defer release()
	for {
		user, err := postgres.First[models.User](ctx, s.users().Where("subject = ?", subject))
		if err != nil {
			return nil, err
		}
		if user != nil {
			s.cache.Add(subject, user)
			return user, nil
		}
		randomID := models.NewID(nil)
		preferredID, err := uuid.Parse(string(subject))
		if err != nil || preferredID == uuid.Nil || len(subject) != len(randomID.String()) {
			preferredID = randomID
		}
		if _, err := s.db.Writes.ExecContext(ctx, createUserSQL, preferredID, randomID, subject, models.NewID(nil), models.DefaultDataSourceName); err != nil {
			return nil, err
		}
	}
}

// ByID returns the user with that id, or nil if there is none.
func (s *Store) ByID(ctx context.Context, id uuid.UUID) (_ *models.User, err error) {
	defer failure.Wrap(&err, "load a user")
	return postgres.First[models.User](ctx, s.users().Where("id = ?", id))
}

// ClearCache forgets the cached users. Call it when the database may have been restored from a backup that lacks some of them.
func (s *Store) ClearCache() { s.cache.Purge() }

func (s *Store) users() *bun.SelectQuery { return s.db.Reads.NewSelect().Model((*models.User)(nil)) }
