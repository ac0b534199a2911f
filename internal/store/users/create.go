package users

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// ErrErased is returned for a subject whose user has been erased and may not be created again.
var ErrErased = errors.New("the user has been erased")

// A subject that is a UUID becomes the user's id, unless some object has that id or an erased user may have had it.
// The default data source is created in the same statement, so that no user is ever without one.
const createUserSQL = `
WITH created AS (
	INSERT INTO users (id, subject, tokens_revoked_at)
	SELECT CASE WHEN ?5::timestamptz IS NOT NULL OR EXISTS (SELECT FROM objects WHERE id = ?0) THEN ?1::uuid ELSE ?0 END, ?2, ?5
	ON CONFLICT DO NOTHING RETURNING id
)
INSERT INTO data_sources (id, user_id, name, is_default) SELECT ?3, id, ?4, true FROM created`

// Ensure returns the user with that subject. It creates the user if there is none, even after an erasure.
func (s *Store) Ensure(ctx context.Context, subject models.Text) (*models.User, error) {
	return s.ensure(ctx, subject, func(time.Time) bool { return true })
}

// Admit is Ensure for a token that was issued at that time. It returns ErrErased if the user has been erased since.
func (s *Store) Admit(ctx context.Context, subject models.Text, issuedAt time.Time) (*models.User, error) {
	return s.ensure(ctx, subject, issuedAt.After)
}

func (s *Store) ensure(ctx context.Context, subject models.Text, mayReturn func(erasedAt time.Time) bool) (*models.User, error) {
	for {
		if user, err := s.BySubject(ctx, subject); user != nil || err != nil {
			return user, err
		}
		if err := s.create(ctx, subject, mayReturn); err != nil {
			return nil, err
		}
	}
}

func (s *Store) create(ctx context.Context, subject models.Text, mayReturn func(time.Time) bool) (err error) {
	defer failure.Wrap(&err, "create a user")
	ctx, release := s.db.CancelOnOutage(ctx)
	defer release()
	randomID := models.NewID(nil)
	preferredID, err := uuid.Parse(string(subject))
	if err != nil || preferredID == uuid.Nil || len(subject) != len(randomID.String()) {
		preferredID = randomID
	}
	return s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		if err := lockSubject(ctx, tx, subject); err != nil {
			return err
		}
		erased, err := erasedAt(ctx, tx, subject)
		if err != nil {
			return err
		}
		if erased != nil && !mayReturn(*erased) {
			return ErrErased
		}
		_, err = tx.ExecContext(ctx, createUserSQL, preferredID, randomID, subject, models.NewID(nil), models.DefaultDataSourceName, erased)
		return err
	})
}

// lockSubject keeps the creation of a user from missing an erasure that commits at the same time.
func lockSubject(ctx context.Context, tx bun.IDB, subject models.Text) error {
	const subjectLock = 1953000022
	_, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(?, hashtext(?))", subjectLock, subject)
	return err
}

// WasErased reports whether a user with that subject has ever been erased.
func (s *Store) WasErased(ctx context.Context, subject models.Text) (_ bool, err error) {
	defer failure.Wrap(&err, "look for an erasure")
	erased, err := erasedAt(ctx, s.db.Reads, subject)
	return erased != nil, err
}

func erasedAt(ctx context.Context, db bun.IDB, subject models.Text) (*time.Time, error) {
	return postgres.First[time.Time](ctx, postgres.Prepared(db, db.NewRaw("SELECT erased_at FROM erased_subjects WHERE digest = (SELECT subject_digest(?))", subject)))
}
