package postgres

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// Creation is a request to make something, perhaps under ids that the client chose.
type Creation[T any] struct {
	User uuid.UUID
	// Name and Input identify the request. The JSON form of Input is hashed and
	// stored, so it must stay the same across releases: new fields are `omitzero`.
	Name  string
	Input any
	IDs   []*uuid.UUID
	// Create does the work. It stores hash in each row that it makes under a
	// chosen id; a trigger then aborts it if that id is taken.
	Create func(hash []byte) (T, error)
	// Recall loads what an earlier, identical request made.
	Recall func(Identity) (T, error)
}

// Once makes a creation safe to retry. It looks the ids up only after a refusal,
// which keeps the first call cheap; and after any refusal, so a repeat is
// recognised whatever has changed since.
func Once[T any](ctx context.Context, db *DB, c Creation[T]) (T, error) {
	var none T
	var chosen []uuid.UUID
	for _, id := range c.IDs {
		if id != nil && *id == uuid.Nil {
			return none, models.BadInput("id", "the nil UUID cannot be an id")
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
	made, refusal := c.Create(hash)
	if refusal == nil {
		return made, nil
	}
	for _, id := range chosen {
		found, err := identify(ctx, db.Writes, id)
		switch {
		case err != nil:
			return none, err
		case found == nil:
			continue
		case found.Kind == kindDeleted:
			return none, models.Errorf(models.CodeNotFound, "what had the id %s has been deleted", id)
		case *found.UserID == c.User && bytes.Equal(found.RequestHash, hash):
			return c.Recall(*found)
		default:
			return none, ErrIDReused(id)
		}
	}
	return none, refusal
}

// ErrIDReused refuses an id that another request has taken.
func ErrIDReused(id uuid.UUID) error {
	return models.Errorf(models.CodeIDReused, "the id %s was used for a different request", id).With("field", "id")
}

// RefuseTaken fails where the id is in use, for a Create that may end without inserting a row.
func (db *DB) RefuseTaken(ctx context.Context, id *uuid.UUID) error {
	if id == nil {
		return nil
	}
	found, err := identify(ctx, db.Writes, *id)
	if found != nil {
		return ErrIDReused(*id)
	}
	return err
}

// RequestHash is a short digest of a request.
func RequestHash(name string, input any) ([]byte, error) {
	const length = 16
	digest := sha256.New()
	err := json.NewEncoder(digest).Encode([]any{name, input})
	return digest.Sum(nil)[:length], err
}
