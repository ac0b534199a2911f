// Package users stores users, their API keys, and what remains of erased users. A user is known by the subject of
// their token, and is created on first sight.
package users

import (
	"context"
	"strings"
	"sync"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"golang.org/x/sync/semaphore"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Store finds, creates and changes users and their keys.
type Store struct {
	db *postgres.DB
	// admins holds the subjects whom the operator has named.
	admins map[models.Text]bool
	cache  *cache
	// unknownKeys keeps requests with invented keys from taking the connections of those who have signed in.
	unknownKeys *semaphore.Weighted
	usedKeys    sync.Map
}

// New returns a Store. The subjects in admins are always ADMIN, and without any, every user is a MEMBER.
func New(db *postgres.DB, admins ...string) (*Store, error) {
	const keyLookups = 2
	cache, err := newCache(db)
	s := &Store{db: db, admins: map[models.Text]bool{}, cache: cache, unknownKeys: semaphore.NewWeighted(keyLookups)}
	for _, subject := range admins {
		if subject = strings.TrimSpace(subject); subject != "" {
			s.admins[models.Text(subject)] = true
		}
	}
	return s, err
}

// selectUsers leaves out the users who are being erased. Pass its rows through applyAdmins.
func selectUsers(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().Model((*models.User)(nil)).Where("subject IS NOT NULL")
}

func (s *Store) applyAdmins(users ...*models.User) {
	for _, user := range users {
		switch {
		case user == nil:
		case s.admins[user.Subject]:
			user.Role, user.Disabled = models.UserAdmin, false
		case len(s.admins) == 0:
			user.Role = models.UserMember
		}
	}
}

func (s *Store) first(ctx context.Context, query postgres.Scanner) (*models.User, error) {
	user, err := postgres.First[models.User](ctx, query)
	s.applyAdmins(user)
	return user, err
}

// ByID returns the user with that id, or nil if there is none.
func (s *Store) ByID(ctx context.Context, id uuid.UUID) (_ *models.User, err error) {
	defer failure.Wrap(&err, "load a user")
	return s.first(ctx, postgres.Prepared(s.db.Reads, selectUsers(s.db.Reads).Where("id = ?", id)))
}

// Require is ByID for a user who must exist.
func (s *Store) Require(ctx context.Context, id uuid.UUID) (*models.User, error) {
	user, err := s.ByID(ctx, id)
	if user == nil && err == nil {
		err = models.NotFound(models.KindUser, id)
	}
	return user, err
}

// UsersByID loads the users that a response links to. It applies no scope, because a key names its maker to anyone
// who may see the key.
func (s *Store) UsersByID(ctx context.Context, _ access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.User, err error) {
	defer failure.Wrap(&err, "load users")
	found, err := postgres.All[*models.User](ctx, postgres.Prepared(s.db.Reads, selectUsers(s.db.Reads).Where("id = ANY (?)", postgres.IDs(ids))))
	s.applyAdmins(found...)
	return postgres.Index(found, (*models.User).Key), err
}

// Find returns the user with that subject, or nil if there is none.
func (s *Store) Find(ctx context.Context, subject models.Text) (_ *models.User, err error) {
	defer failure.Wrap(&err, "find a user")
	return s.first(ctx, selectUsers(s.db.Reads).Where("subject = ?", subject))
}

// BySubject is Find through the cache. The result is shared, and must not be changed.
func (s *Store) BySubject(ctx context.Context, subject models.Text) (*models.User, error) {
	return cached(ctx, s.cache, s.cache.users, subject, func(ctx context.Context) (*models.User, error) { return s.Find(ctx, subject) })
}

// List returns a page of the users whose subjects begin with the prefix, newest first.
func (s *Store) List(ctx context.Context, scope access.Scope, limits models.Limits, prefix models.Text, request models.PageRequest) (_ *models.UserConnection, err error) {
	defer failure.Wrap(&err, "list users")
	if err := scope.RequireRole(models.UserViewer); err != nil {
		return nil, err
	}
	db := s.db.Reads
	// The rule for roles needs columns that the response may not.
	page, err := postgres.List[models.User]{
		Order: models.ByUserAge, Sorted: postgres.LatestFirst("created_at"), CursorOf: (*models.User).PageCursor,
		Items: func(any) *bun.SelectQuery { return selectUsers(db).Where("starts_with(subject, ?)", prefix) },
	}.Page(postgres.WithNeeds(ctx, nil), db, limits, request)
	if err == nil {
		s.applyAdmins(page.Nodes...)
	}
	return page, err
}
