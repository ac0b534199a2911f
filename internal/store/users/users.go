package tokens

import (
	"context"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

const cachedUsers = 20_000

// users finds the user of a subject, and makes one on first sight. Users never change, so they can be cached.
type users struct {
	db    *postgres.DB
	known *lru.Cache[models.Text, *models.User]
}

func newUsers(db *postgres.DB) (*users, error) {
	known, err := lru.New[models.Text, *models.User](cachedUsers)
	return &users{db: db, known: known}, err
}

// A subject that is a UUID becomes the id, unless something has that id: two
// subjects are always two users.
const createUser = `
	WITH created AS (
		INSERT INTO users (id, subject)
		SELECT CASE WHEN EXISTS (SELECT FROM objects WHERE id = ?0) THEN ?1::uuid ELSE ?0 END, ?2
		ON CONFLICT DO NOTHING RETURNING id
	)
	INSERT INTO data_sources (id, user_id, name, is_default) SELECT ?3, id, ?4, true FROM created`

func (u *users) named(ctx context.Context, subject models.Text) (*models.User, error) {
	if user, ok := u.known.Get(subject); ok {
		return user, nil
	}
	ctx, release := u.db.Guard(ctx)
	defer release()
	for {
		user, err := postgres.First[models.User](ctx, u.db.Reads.NewSelect().Model((*models.User)(nil)).Where("subject = ?", subject))
		if err != nil {
			return nil, err
		}
		if user != nil {
			u.known.Add(subject, user)
			return user, nil
		}
		fresh := models.NewID(nil)
		wanted, err := uuid.Parse(string(subject))
		if err != nil || wanted == uuid.Nil || len(subject) != len(fresh.String()) {
			wanted = fresh
		}
		if _, err := u.db.Writes.ExecContext(ctx, createUser, wanted, fresh, subject, models.NewID(nil), models.DefaultDataSourceName); err != nil {
			return nil, err
		}
	}
}
