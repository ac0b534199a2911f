package search

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// An entry says which document has an ordinal of a segment. A posting whose ordinal has no entry belongs to a
// document that was removed.
type entry struct {
	bun.BaseModel `bun:"search_entries"`

	RootID, NodeID, ID uuid.UUID
	CreatedAt          time.Time
	Digest             int64
	address
	Bytes int
	Kind  document.Kind
}

// An address is a document's place in the index.
type address struct {
	Segment int64
	Ordinal int
}

// A stretch is the ordinals of a segment from first up to, and not including, end.
type stretch struct {
	segment    int64
	first, end int
}

func (a address) stretch() stretch { return stretch{a.Segment, a.Ordinal, a.Ordinal + 1} }

func (s *segment) pending() stretch { return stretch{s.ID, s.FirstPending, s.Documents} }

// A look-up for each ordinal is cheap whatever statistics the planner has, which a look-up of a range is not.
const entriesSQL = `
	SELECT entry.* FROM unnest(?, ?) AS wanted (segment, ordinal), LATERAL (
		SELECT id, kind, bytes, created_at, digest, segment, ordinal FROM search_entries
		WHERE (segment, ordinal) = (wanted.segment, wanted.ordinal) OFFSET 0) AS entry`

// loadEntries returns the entries in the stretches, without their RootID and NodeID.
func loadEntries(ctx context.Context, db bun.IDB, stretches ...stretch) ([]*entry, error) {
	var segments, ordinals postgres.Numbers
	for _, s := range stretches {
		for ordinal := s.first; ordinal < s.end; ordinal++ {
			segments, ordinals = append(segments, s.segment), append(ordinals, int64(ordinal))
		}
	}
	if len(segments) == 0 {
		return nil, nil
	}
	return postgres.All[*entry](ctx, prepared(db, entriesSQL, segments, ordinals))
}

const insertEntriesSQL = `
	INSERT INTO search_entries (root_id, node_id, id, created_at, digest, segment, ordinal, bytes, kind)
	SELECT root_id, node_id, id, 'epoch'::timestamptz + micros * interval '1 microsecond', digest, segment, ordinal, bytes, encode(kind, 'escape')
	FROM unnest(?, ?, ?, ?, ?, ?, ?, ?, ?) AS added (root_id, node_id, id, micros, digest, segment, ordinal, bytes, kind)`

func insertEntries(ctx context.Context, tx bun.Tx, entries []*entry) error {
	kinds := make(postgres.Blobs, len(entries))
	for i, e := range entries {
		kinds[i] = []byte(e.Kind)
	}
	return execute(ctx, tx, insertEntriesSQL, append(keysOf(entries),
		numbers(entries, func(e *entry) int64 { return e.CreatedAt.UnixMicro() }),
		numbers(entries, func(e *entry) int64 { return e.Digest }),
		numbers(entries, func(e *entry) int64 { return e.Segment }),
		numbers(entries, func(e *entry) int64 { return int64(e.Ordinal) }),
		numbers(entries, func(e *entry) int64 { return int64(e.Bytes) }), kinds)...)
}

// keysOf returns three arrays, of the entries' root ids, node ids and ids.
func keysOf(entries []*entry) []any {
	var roots, nodes, ids []uuid.UUID
	for _, e := range entries {
		roots, nodes, ids = append(roots, e.RootID), append(nodes, e.NodeID), append(ids, e.ID)
	}
	return []any{postgres.IDs(roots), postgres.IDs(nodes), postgres.IDs(ids)}
}

func idsOf(entries []*entry) document.IDs {
	ids := document.IDs{}
	for _, e := range entries {
		ids.Add(e.Kind, e.ID)
	}
	return ids
}
