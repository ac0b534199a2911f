package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// This file reads the view `objects`, which lists every id in the database, whatever its table.

// kindDeleted is the kind of an id that is still remembered after its object was deleted.
const kindDeleted models.ObjectKind = "deleted"

// Object says what an id belongs to.
type Object struct {
	ID          uuid.UUID
	Kind        models.ObjectKind
	UserID      *uuid.UUID
	RequestHash []byte
}

func lookUpObject(ctx context.Context, db bun.IDB, id uuid.UUID) (*Object, error) {
	object, err := First[Object](ctx, Prepared(db, db.NewRaw("SELECT * FROM objects WHERE id = ?", id)))
	if err != nil {
		return nil, fmt.Errorf("look up an id: %w", err)
	}
	return object, nil
}

func lookUpObjects(ctx context.Context, db bun.IDB, ids []uuid.UUID) (map[uuid.UUID]*Object, error) {
	objects, err := Indexed(ctx, ForEach(db, ids, func(id any) *bun.SelectQuery {
		return db.NewSelect().TableExpr("(SELECT * FROM objects WHERE id = ? OFFSET 0) AS object", id)
	}), func(object *Object) uuid.UUID { return object.ID })
	if err != nil {
		return nil, fmt.Errorf("look up ids: %w", err)
	}
	return objects, nil
}

// unknownIDError is NOT_FOUND for an id that belongs to no object of any kind.
type unknownIDError struct {
	error
	wasDeleted bool
}

func (e unknownIDError) Unwrap() error { return e.error }

// IgnoreUnknownID drops the error for an id that belongs to no object. Deletions use it to be safe to repeat.
func IgnoreUnknownID(err error) error {
	if _, unknown := errors.AsType[unknownIDError](err); unknown {
		return nil
	}
	return err
}

// WasDeleted reports whether err is NOT_FOUND for an id whose deletion is still remembered.
func WasDeleted(err error) bool {
	unknown, _ := errors.AsType[unknownIDError](err)
	return unknown.wasDeleted
}

// KindOf returns the kind of the object with that id, or else NOT_FOUND or FORBIDDEN.
// The NOT_FOUND message names the expected kind.
func KindOf(ctx context.Context, db bun.IDB, scope access.Scope, expected models.ObjectKind, id uuid.UUID) (models.ObjectKind, error) {
	found, err := lookUpObject(ctx, db, id)
	switch {
	case err != nil:
		return "", err
	case found == nil || found.Kind == kindDeleted:
		return "", unknownIDError{models.NotFound(expected, id), found != nil}
	case !scope.Covers(*found.UserID):
		return "", models.Errorf(models.CodeForbidden, "the id %s belongs to another user", id)
	default:
		return found.Kind, nil
	}
}

// OwnerOf returns the user who owns the object with that id, or nil if there is no such object.
func OwnerOf(ctx context.Context, db bun.IDB, id uuid.UUID) (*uuid.UUID, error) {
	found, err := lookUpObject(ctx, db, id)
	return models.Deref(found).UserID, err
}

// Require returns NOT_FOUND or FORBIDDEN unless the scope covers an object of that kind and id.
func Require(ctx context.Context, db bun.IDB, scope access.Scope, kind models.ObjectKind, id uuid.UUID) error {
	actual, err := KindOf(ctx, db, scope, kind, id)
	if err == nil && actual != kind {
		return models.Errorf(models.CodeNotFound, "there is no %s with the id %s; that is the id of a %s", kind, id, actual)
	}
	return err
}

// RefuseForeign is for a batch of ids that may be unknown. It returns the error of the first that belongs to another
// user or to an object of another kind.
func RefuseForeign(ctx context.Context, db bun.IDB, scope access.Scope, kind models.ObjectKind, batch string, ids []uuid.UUID) error {
	objects, err := lookUpObjects(ctx, db, ids)
	for i, id := range ids {
		if found := objects[id]; found != nil && found.Kind != kindDeleted && (found.Kind != kind || !scope.Covers(*found.UserID)) {
			return models.InElement(batch, i, ExplainMissing(ctx, db, scope, kind, id))
		}
	}
	return err
}

// ExplainMissing returns the error for a query that did not find the object: NOT_FOUND or FORBIDDEN.
func ExplainMissing(ctx context.Context, db bun.IDB, scope access.Scope, kind models.ObjectKind, id uuid.UUID) error {
	if err := Require(ctx, db, scope, kind, id); err != nil {
		return err
	}
	// The object was created after the caller's query.
	return models.NotFound(kind, id)
}

// ForgetDeletedIDs frees one batch of the ids that were deleted longer ago than the retention.
// It reports whether more may be left.
func (db *DB) ForgetDeletedIDs(ctx context.Context, retention time.Duration) (more bool, err error) {
	const batchSize = 5000
	forgotten, err := All[uuid.UUID](ctx, db.Writes.NewRaw(`
		DELETE FROM deleted_ids WHERE id = ANY (ARRAY(
			SELECT id FROM deleted_ids WHERE deleted_at < now() - make_interval(secs => ?) LIMIT ?))
		RETURNING id`, retention.Seconds(), batchSize))
	if err != nil {
		return false, fmt.Errorf("forget deleted ids: %w", err)
	}
	return len(forgotten) == batchSize, nil
}
