package postgres

import (
	"bytes"
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Creation is a request to create something, perhaps under ids that the client chose.
type Creation[T any] struct {
	Scope access.Scope
	// Name and Input identify the request. Their JSON form is hashed and stored, so it must stay the same
	// across releases. Give a new field of an input the tag `omitzero`.
	Name  string
	Input any
	// IDs are the ids that the client may have chosen. Those that it left out are nil.
	IDs []*uuid.UUID
	// Batch, if set, names the input's list of BatchSize elements. IDs then has one or more runs of that length.
	Batch     string
	BatchSize int
	// Create does the work. It stores the hash in each row that it creates under a chosen id, and a trigger
	// then aborts the transaction if that id is taken.
	Create func(hash []byte) (T, error)
	// LoadExisting loads what an earlier, identical request created.
	LoadExisting func(Object) (T, error)
}

// CreateIdempotently makes a creation safe to retry: a repeated request returns what the first one created.
// The ids are looked up only after Create has failed, which keeps the first call cheap. They are looked up
// after any failure, so that a repeat is recognised even if its session has closed in the meantime.
func CreateIdempotently[T any](ctx context.Context, db *DB, c Creation[T]) (T, error) {
	var none T
	if err := c.Scope.RequireWrite(); err != nil {
		return none, err
	}
	var chosen []uuid.UUID
	for i, id := range c.IDs {
		if id != nil && *id == uuid.Nil {
			return none, c.blame(i, models.BadInput("id", "the nil UUID cannot be an id"))
		}
		if id != nil {
			chosen = append(chosen, *id)
		}
	}
	if len(chosen) == 0 {
		return c.Create(nil)
	}
	hash, err := RequestHash(c.Name, c.Input)
	if err != nil {
		return none, err
	}
	created, createErr := c.Create(hash)
	if createErr == nil {
		return created, nil
	}
	taken, err := lookUpObjects(ctx, db.Writes, chosen)
	if err != nil {
		return none, err
	}
	for i, id := range c.IDs {
		switch found := taken[models.Deref(id)]; {
		case found == nil:
			continue
		case found.Kind == kindDeleted:
			return none, c.blame(i, ErrDeleted(*id))
		case *found.UserID == c.Scope.Owner() && bytes.Equal(found.RequestHash, hash):
			if err := db.AwaitReplication(ctx, db.Writes); err != nil {
				return none, err
			}
			return c.LoadExisting(*found)
		default:
			return none, c.blame(i, errIDReused(*id))
		}
	}
	return none, createErr
}

func (c Creation[T]) blame(id int, err error) error {
	if c.Batch == "" {
		return err
	}
	return models.InElement(c.Batch, id%c.BatchSize, err)
}

// ErrDeleted is the error for a repeated creation whose object has been deleted since.
func ErrDeleted(id uuid.UUID) error {
	return models.Errorf(models.CodeNotFound, "the object that had the id %s has been deleted", id)
}

// ExistingBatch is LoadExisting for a batch. It puts the loaded objects into the order of their ids.
func ExistingBatch[T any](batch string, ids []*uuid.UUID, load func([]uuid.UUID) (map[uuid.UUID]*T, error)) ([]*T, error) {
	keys := make([]uuid.UUID, len(ids))
	for i, id := range ids {
		keys[i] = *id
	}
	found, err := load(keys)
	if err != nil {
		return nil, err
	}
	objects := make([]*T, len(keys))
	for i, id := range keys {
		if objects[i] = found[id]; objects[i] == nil {
			return nil, models.InElement(batch, i, ErrDeleted(id))
		}
	}
	return objects, nil
}

func errIDReused(id uuid.UUID) error {
	return models.Errorf(models.CodeIDReused, "the id %s was used for a different request", id).With("field", "id")
}

// RequireUnusedID returns ID_REUSED if the id is taken. A Create that may succeed without inserting a row
// calls it, because no trigger would check the id.
func (db *DB) RequireUnusedID(ctx context.Context, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	found, err := lookUpObject(ctx, db.Writes, *id)
	if found != nil {
		return errIDReused(*id)
	}
	return err
}
