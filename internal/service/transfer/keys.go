package transfer

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// versionRow and sessionRow add the columns that only imports and exports use.
type (
	versionRow struct {
		models.MessageVersion `bun:",extend"`
		ExternalID            *models.Text
	}
	sessionRow struct {
		models.ThinkingSession `bun:",extend"`
		ExternalID             *models.Text
		ThoughtBytes           int
	}
)

// ObjectKind implements models.Node. A promoted method would not work on a nil pointer.
func (*versionRow) ObjectKind() models.ObjectKind { return models.KindVersion }

// ObjectKind implements models.Node.
func (*sessionRow) ObjectKind() models.ObjectKind { return models.KindSession }

// keyOf is the external id for an id of a file. One that would not fit an index is hashed.
func keyOf(sourceID string) models.Text {
	if key := models.Text(sourceID); key.Length() <= models.MaxNameChars && !blank(key) {
		return key
	}
	return models.Text(hashedKey(sourceID))
}

func hashedKey(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256:" + hex.EncodeToString(sum[:])
}

// sourceID is what an export calls an object. Keeping the id that it came with lets any later copy be matched with any earlier one.
func sourceID(externalID *models.Text, id uuid.UUID) string {
	if externalID != nil {
		return string(*externalID)
	}
	return id.String()
}

// byKey files rows under each name that a file may have for them: their external id, and before that their own.
func byKey[R models.Node](rows []R, externalID func(R) *models.Text) map[models.Text]R {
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

// withKeys narrows a query to the rows that have one of the keys.
func withKeys(query *bun.SelectQuery, keys []models.Text) *bun.SelectQuery {
	var ids []uuid.UUID
	for _, key := range keys {
		if id, err := uuid.Parse(string(key)); err == nil {
			ids = append(ids, id)
		}
	}
	return query.Where("external_id IN (?) OR id = ANY (?)", bun.List(keys), postgres.IDs(ids))
}

const digestBytes = sha256.Size

// The scopes of keys. A version's is the id of its node.
const (
	scopeNode    = "node"
	scopeSession = "session"
)

// keyDigest agrees with the database's function key_digest.
func keyDigest(scope string, key models.Text) [digestBytes]byte {
	stored, _ := key.Value()
	return sha256.Sum256([]byte(scope + " " + stored.(string)))
}
