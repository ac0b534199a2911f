package search

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"math"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// windowMatches is how many matches are gathered before they are ranked.
	windowMatches = 200
	// Checking fewRows documents for a prefix is faster than having the index list all words with that prefix.
	fewRows = 48
)

// hitPosition is where a match stands among the hits. Segments are read from the newest until they have given
// windowMatches matches. Those segments form a window, whose matches are ranked together, and the next window
// follows. A cursor holds its window's bounds, so writes and deletions between two pages do not shift the hits.
type hitPosition struct {
	// Newest and Oldest are the window's segments. Oldest is 0 at the start of a window whose extent is not
	// known yet.
	Newest, Oldest int64
	Score          int64
	Micros         int64
	ID             uuid.UUID
}

var firstPosition = hitPosition{Newest: math.MaxInt64}

func (p hitPosition) nextWindow() hitPosition { return hitPosition{Newest: p.Oldest - 1} }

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

// A candidate is a document that matched when it was indexed.
type candidate struct {
	hitPosition
	Kind  document.Kind
	Bytes int
}

// The segments stream in order, so the FETCH stops the look-ups once the window is full.
const rankSQL = `
	WITH matches AS MATERIALIZED (
		SELECT segment.id AS segment, document.* FROM (
			SELECT id, in_order, finished, any_term, all_terms, CASE WHEN whole_terms IS NOT NULL AND NOT EXISTS (
				SELECT FROM search_documents WHERE terms @@ whole_terms OFFSET ?few_rows) THEN whole_terms ELSE all_terms END AS sought
			FROM (
				SELECT id,
					replace(?all_terms, ?any_segment, to_hex(id))::tsquery AS all_terms,
					replace(nullif(?whole_terms, ''), ?any_segment, to_hex(id))::tsquery AS whole_terms,
					replace(nullif(?in_order, ''), ?any_segment, to_hex(id))::tsquery AS in_order,
					replace(nullif(?finished, ''), ?any_segment, to_hex(id))::tsquery AS finished,
					replace(?any_term, ?any_segment, to_hex(id))::tsquery AS any_term
				FROM search_segments WHERE user_id = ?user_id AND id BETWEEN ?oldest AND ?newest ORDER BY id DESC OFFSET 0
			) AS filled ORDER BY id DESC OFFSET 0
		) AS segment, LATERAL (
			SELECT id, kind, bytes, created_at, 2000000 * (kind = 'title')::int + 1000000 * coalesce(ts_match_vq(terms, finished), false)::int
				+ least(1000000 * ts_rank(terms, any_term, 1), 999999)::int AS score
			FROM search_documents
			WHERE terms @@ sought AND user_id = ?user_id AND (?whole_terms = '' OR ts_match_vq(terms, all_terms))
				AND (?in_order = '' OR NOT positioned OR ts_match_vq(terms, in_order))
			OFFSET 0
		) AS document
		ORDER BY segment.id DESC FETCH FIRST ?gather ROWS WITH TIES
	)
	SELECT ?newest AS newest, id, kind, bytes, score, micros, (SELECT CASE WHEN ?oldest > 0 THEN ?oldest
		WHEN count(*) < ?gather THEN 1 ELSE min(segment) END FROM matches) AS oldest
	FROM matches, LATERAL (SELECT (date_part('epoch', created_at) * 1e6)::bigint AS micros) AS written
	WHERE ?oldest = 0 OR (score, micros, id) < (?score, ?micros, ?id)
	ORDER BY score DESC, micros DESC, id DESC LIMIT ?count`

// rankArgs holds the named values of rankSQL.
type rankArgs struct {
	tsqueries
	hitPosition
	UserID                 uuid.UUID
	AnySegment             string
	FewRows, Gather, Count int
}

// rank returns the best candidates that follow the position in its window.
func rank(ctx context.Context, db bun.IDB, scope access.Scope, forms tsqueries, after hitPosition, count int) ([]candidate, error) {
	values := &rankArgs{tsqueries: forms, hitPosition: after, UserID: scope.Owner(), AnySegment: anySegment, FewRows: fewRows, Gather: windowMatches, Count: count}
	if after.Oldest > 0 {
		values.Gather = math.MaxInt32
	}
	return postgres.All[candidate](ctx, db.NewRaw(rankSQL, values))
}
