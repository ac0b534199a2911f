package postgres

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// Row is a pointer to a stored object.
type Row[T any] interface {
	*T
	models.Node
}

// Lock is the row lock that a read takes.
type Lock string

// Take locks in this order, each in id order: data source, conversations, versions, sessions.
const (
	NoLock   Lock = ""
	ToRefer  Lock = "KEY SHARE"
	ToChange Lock = "NO KEY UPDATE"
	ToDelete Lock = "UPDATE"
)

// IDs writes a list as a uuid[] literal.
func IDs(ids []uuid.UUID) bun.Safe {
	literal := append(make([]byte, 0, 37*len(ids)+12), "'{"...)
	for i, id := range ids {
		if i > 0 {
			literal = append(literal, ',')
		}
		literal = append(literal, id.String()...)
	}
	return bun.Safe(append(literal, "}'::uuid[]"...))
}

// Keys lists the objects' ids.
func Keys[N models.Node](objects []N) []uuid.UUID {
	ids := make([]uuid.UUID, len(objects))
	for i, object := range objects {
		ids[i] = object.Key()
	}
	return ids
}

// Owned starts a query of the user's rows of T's table. Naming the user in every query is the access rule.
func Owned[T any, R Row[T]](db bun.IDB, user uuid.UUID) *bun.SelectQuery {
	owner := "?TableAlias.user_id = ?"
	if R(nil).ObjectKind() == models.KindSession {
		owner = "?TableAlias.client_user_id = ?"
	}
	return db.NewSelect().Model(R(nil)).Where(owner, user)
}

// Columns narrows a read to what its caller will look at, and leaves the other fields zero. Empty means all.
type Columns []string

// Scanner is a query that gives rows.
type Scanner interface {
	Scan(ctx context.Context, dest ...any) error
}

// All runs the query.
func All[T any](ctx context.Context, query Scanner) ([]T, error) {
	var rows []T
	err := query.Scan(ctx, &rows)
	return rows, err
}

// First runs a query of one row at most, and gives nil where there is none.
func First[T any](ctx context.Context, query Scanner) (*T, error) {
	row := new(T)
	if err := query.Scan(ctx, row); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return row, nil
}

// Indexed runs the query, and files each row under its key.
func Indexed[K comparable, T any](ctx context.Context, query Scanner, key func(*T) K) (map[K]*T, error) {
	rows, err := All[*T](ctx, query)
	return Index(rows, key), err
}

// Index files each row under its key.
func Index[K comparable, T any](rows []*T, key func(*T) K) map[K]*T {
	index := make(map[K]*T, len(rows))
	for _, row := range rows {
		index[key(row)] = row
	}
	return index
}

// Grouped runs the query, and lists the rows of each key in their order.
func Grouped[K comparable, T any](ctx context.Context, query Scanner, key func(*T) K) (map[K][]*T, error) {
	rows, err := All[*T](ctx, query)
	return Group(rows, key), err
}

// Group lists the rows of each key in their order.
func Group[K comparable, T any](rows []*T, key func(*T) K) map[K][]*T {
	groups := map[K][]*T{}
	for _, row := range rows {
		groups[key(row)] = append(groups[key(row)], row)
	}
	return groups
}

// ByID loads those of the ids that the user has.
func ByID[T any, R Row[T]](ctx context.Context, db bun.IDB, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*T, error) {
	return Indexed(ctx, Owned[T, R](db, user).Where("id = ANY (?)", IDs(ids)), func(row *T) uuid.UUID { return R(row).Key() })
}

// Get loads one of the user's objects, or fails with NOT_FOUND or FORBIDDEN.
func Get[T any, R Row[T]](ctx context.Context, db bun.IDB, user, id uuid.UUID, lock Lock) (*T, error) {
	query := Owned[T, R](db, user).Where("id = ?", id)
	if lock != NoLock {
		query.For(string(lock))
	}
	row, err := First[T](ctx, query)
	if row == nil && err == nil {
		err = Missing(ctx, db, user, R(nil).ObjectKind(), id)
	}
	return row, err
}

// kindDeleted marks an id that is remembered after its object's deletion.
const kindDeleted models.ObjectKind = "deleted"

// Identity is what an id names.
type Identity struct {
	ID          uuid.UUID
	Kind        models.ObjectKind
	UserID      *uuid.UUID
	RequestHash []byte
}

func identify(ctx context.Context, db bun.IDB, id uuid.UUID) (*Identity, error) {
	return First[Identity](ctx, db.NewRaw("SELECT * FROM objects WHERE id = ?", id))
}

// goneError is NOT_FOUND for an id that names nothing at all.
type goneError struct {
	error
	deleted bool
}

func (e goneError) Unwrap() error { return e.error }

// IgnoreGone drops the error for an id that names nothing: deleting what is gone succeeds.
func IgnoreGone(err error) error {
	if _, gone := errors.AsType[goneError](err); gone {
		return nil
	}
	return err
}

// WasDeleted reports whether err is NOT_FOUND for an id whose deletion is still remembered.
func WasDeleted(err error) bool {
	gone, _ := errors.AsType[goneError](err)
	return gone.deleted
}

// KindOf says what kind of object one of the user's ids names, or fails with
// NOT_FOUND or FORBIDDEN. sought is the word for it in the message.
func KindOf(ctx context.Context, db bun.IDB, user uuid.UUID, sought models.ObjectKind, id uuid.UUID) (models.ObjectKind, error) {
	found, err := identify(ctx, db, id)
	switch {
	case err != nil:
		return "", err
	case found == nil || found.Kind == kindDeleted:
		return "", goneError{models.NotFound(sought, id), found != nil}
	case *found.UserID != user:
		return "", models.Errorf(models.CodeForbidden, "the id %s belongs to another user", id)
	default:
		return found.Kind, nil
	}
}

// Require fails with NOT_FOUND or FORBIDDEN unless the user has an object of that kind and id.
func Require(ctx context.Context, db bun.IDB, user uuid.UUID, kind models.ObjectKind, id uuid.UUID) error {
	actual, err := KindOf(ctx, db, user, kind, id)
	if err == nil && actual != kind {
		return models.Errorf(models.CodeNotFound, "there is no %s with the id %s; that is the id of a %s", kind, id, actual)
	}
	return err
}

// Missing says why a look-up of the user's object found nothing.
func Missing(ctx context.Context, db bun.IDB, user uuid.UUID, kind models.ObjectKind, id uuid.UUID) error {
	if err := Require(ctx, db, user, kind, id); err != nil {
		return err
	}
	// It was made after the look-up.
	return models.NotFound(kind, id)
}
