package search

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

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
	SELECT entry.* FROM unnest(?::bigint[], ?::int[]) AS wanted (segment, ordinal), LATERAL (
		SELECT id, kind, bytes, created_at, digest, segment, ordinal FROM search_entries
		WHERE (segment, ordinal) = (wanted.segment, wanted.ordinal) OFFSET 0) AS entry`

// loadEntries returns the entries in the stretches, without their RootID and NodeID.
func loadEntries(ctx context.Context, db bun.IDB, stretches ...stretch) ([]*entry, error) {
	var segments []int64
	var ordinals []int
	for _, s := range stretches {
		for ordinal := s.first; ordinal < s.end; ordinal++ {
			segments, ordinals = append(segments, s.segment), append(ordinals, ordinal)
		}
	}
	if len(segments) == 0 {
		return nil, nil
	}
	return postgres.All[*entry](ctx, db.NewRaw(entriesSQL, pgdialect.Array(segments), pgdialect.Array(ordinals)))
}

const insertEntriesSQL = `
	INSERT INTO search_entries (root_id, node_id, id, created_at, digest, segment, ordinal, bytes, kind)
	SELECT root_id, node_id, id, 'epoch'::timestamptz + micros * interval '1 microsecond', digest, segment, ordinal, bytes, kind
	FROM unnest(?, ?, ?, ?::bigint[], ?::bigint[], ?::bigint[], ?::int[], ?::int[], ?::text[])
		AS added (root_id, node_id, id, micros, digest, segment, ordinal, bytes, kind)`

// insertEntries sends arrays, which Postgres reads much faster than a list of rows.
func insertEntries(ctx context.Context, tx bun.Tx, entries []*entry) error {
	_, err := tx.ExecContext(ctx, insertEntriesSQL, append(keysOf(entries),
		column(entries, func(e *entry) int64 { return e.CreatedAt.UnixMicro() }),
		column(entries, func(e *entry) int64 { return e.Digest }),
		column(entries, func(e *entry) int64 { return e.Segment }),
		column(entries, func(e *entry) int { return e.Ordinal }),
		column(entries, func(e *entry) int { return e.Bytes }),
		column(entries, func(e *entry) string { return string(e.Kind) }))...)
	return err
}

// keysOf returns three arrays, of the entries' root ids, node ids and ids.
func keysOf(entries []*entry) []any {
	var roots, nodes, ids []uuid.UUID
	for _, e := range entries {
		roots, nodes, ids = append(roots, e.RootID), append(nodes, e.NodeID), append(ids, e.ID)
	}
	return []any{postgres.IDs(roots), postgres.IDs(nodes), postgres.IDs(ids)}
}

func column[T any](entries []*entry, field func(*entry) T) any {
	values := make([]T, len(entries))
	for i, e := range entries {
		values[i] = field(e)
	}
	return pgdialect.Array(values)
}

func idsOf(entries []*entry) document.IDs {
	ids := document.IDs{}
	for _, e := range entries {
		ids.Add(e.Kind, e.ID)
	}
	return ids
}
