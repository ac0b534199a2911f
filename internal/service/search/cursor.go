package search

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

// windowMatches is how many matches are gathered before they are ranked.
const windowMatches = 200

// hitPosition is where a match stands among the hits. Segments are read from the newest until they have given
// windowMatches matches. Those segments form a window, whose matches are ranked together, and the next window
// follows. After the last window of exact matches, the loose ones start again from the newest segment. A cursor
// holds its window's bounds, so writes and deletions between two pages do not shift the hits.
type hitPosition struct {
	// Newest and Oldest are the window's segments. Oldest is 0 at the start of a window whose extent is not
	// known yet.
	Newest, Oldest int64
	// Score is negative for a loose match.
	Score  int64
	Micros int64
	ID     uuid.UUID
}

var firstPosition = hitPosition{Newest: math.MaxInt64}

// compare orders two positions of one window, the better first.
func (p hitPosition) compare(other hitPosition) int {
	return cmp.Or(cmp.Compare(other.Score, p.Score), cmp.Compare(other.Micros, p.Micros), bytes.Compare(other.ID[:], p.ID[:]))
}

func (p hitPosition) cursor() string {
	raw, _ := binary.Append(nil, binary.BigEndian, p) // Its fields all have a fixed size.
	return base64.RawURLEncoding.EncodeToString(raw)
}

func parseCursor(cursor *models.Text) (hitPosition, error) {
	if cursor == nil {
		return firstPosition, nil
	}
	var p hitPosition
	raw, err := base64.RawURLEncoding.Strict().DecodeString(string(*cursor))
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &p)
	}
	if err != nil || len(raw) != binary.Size(p) || p.Oldest < 1 || p.Newest < p.Oldest {
		return p, models.BadInput("after", "after is not a cursor of this list")
	}
	return p, nil
}
