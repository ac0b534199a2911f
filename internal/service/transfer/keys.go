package transfer

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// An import key is how a later import recognises an object. It is made from the object's id in the file,
// and is stored as the object's external id.

// importKey returns the key for an id in a file. An id that would not fit in an index is hashed.
func importKey(sourceID string) models.Text {
	if key := models.Text(sourceID); key.Length() <= models.MaxNameChars && !key.IsBlank() {
		return key
	}
	return models.Text(hashedKey(sourceID))
}

func hashedKey(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256:" + hex.EncodeToString(sum[:])
}

// exportedID returns the id that an export gives an object. An imported object keeps the id that it came
// with, so that any later copy can be matched with any earlier one.
func exportedID(externalID *models.Text, id uuid.UUID) string {
	if externalID != nil {
		return string(*externalID)
	}
	return id.String()
}

// indexByKey returns the rows by each id that a file may use for them: their external id and their own id.
// Where the two collide, a row's own id wins.
func indexByKey[R models.Node](rows []R, externalID func(R) *models.Text) map[models.Text]R {
	index := make(map[models.Text]R, len(rows))
	for _, row := range rows {
		if key := externalID(row); key != nil {
			index[*key] = row
		}
	}
	for _, row := range rows {
		index[models.Text(row.Key().String())] = row
	}
	return index
}
