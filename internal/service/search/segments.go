package search

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

const (
	// A segment is closed at either size. Larger ones would make a common word
	// rank more rows, and smaller ones would make a rare word take more look-ups.
	segmentDocuments = 8192
	segmentBytes     = 4 << 20
	// Pending documents become a run at either size. Larger runs are cheaper to write, but every search reads
	// the text of the pending documents.
	pendingDocuments = 128
	pendingBytes     = 64 << 10
	// titleSegments is added to the id of a segment of titles.
	titleSegments = 1 << 40
)

// A segment is a group of one user's documents, numbered in the order in which they were added. Runs cover all
// but the last few, which are pending.
type segment struct {
	UserID uuid.UUID `json:"user_id"`
	ID     int64     `json:"id"`
	// Documents and Bytes count all that was ever added.
	Documents int `json:"documents"`
	Bytes     int `json:"bytes"`
	// Runs is not loaded with a segment that is to take documents. It then has only the runs that are added.
	Runs         []run `json:"runs"`
	FirstPending int   `json:"first_pending"`
	PendingBytes int   `json:"pending_bytes"`
	Closed       bool  `json:"closed"`
	Rebuilding   bool  `json:"-"`
}

// add counts a document into the segment, and returns its ordinal.
func (s *segment) add(bytes int) int {
	s.Documents, s.Bytes, s.PendingBytes = s.Documents+1, s.Bytes+bytes, s.PendingBytes+bytes
	return s.Documents - 1
}

func (s *segment) isFull() bool { return s.Documents >= segmentDocuments || s.Bytes >= segmentBytes }

func (s *segment) needsRun() bool {
	return s.Documents-s.FirstPending >= pendingDocuments || s.PendingBytes >= pendingBytes
}

// A series is the segments that hold one user's titles, or all of their other documents.
type series struct {
	user   uuid.UUID
	titles bool
}

func seriesOf(d *document.Document) series { return series{d.UserID, d.Kind == document.Title} }

const openSegmentsSQL = `
	SELECT series.user_id, coalesce(id, base + nextval('search_segment_ids')) AS id, documents, bytes, first_pending, pending_bytes
	FROM unnest(?0, ?1) AS series (user_id, base) LEFT JOIN LATERAL (
		SELECT id, documents, bytes, first_pending, pending_bytes, closed FROM search_segments
		WHERE user_id = series.user_id AND id BETWEEN base AND base + ?2 - 1 ORDER BY id DESC LIMIT 1
	) AS newest ON NOT closed`

// loadOpenSegments finds or starts the segments that take the documents.
func loadOpenSegments(ctx context.Context, tx bun.Tx, documents []*document.Document) (map[series]*segment, error) {
	bases := map[series]int64{}
	for _, d := range documents {
		if bases[seriesOf(d)] = 0; seriesOf(d).titles {
			bases[seriesOf(d)] = titleSegments
		}
	}
	var users []uuid.UUID
	var listed postgres.Numbers
	for s, base := range bases {
		users, listed = append(users, s.user), append(listed, base)
	}
	query := prepared(tx, openSegmentsSQL, postgres.IDs(users), listed, titleSegments)
	return postgres.Indexed(ctx, query, func(s *segment) series { return series{s.UserID, s.ID >= titleSegments} })
}

const extendSegmentsSQL = `
	INSERT INTO search_segments AS stored (user_id, id, documents, bytes, runs, first_pending, pending_bytes, closed)
	SELECT user_id, id, documents, bytes, coalesce(runs, '[]'), first_pending, pending_bytes, closed
	FROM jsonb_populate_recordset(NULL::search_segments, ?)
	ON CONFLICT (user_id, id) DO UPDATE SET documents = excluded.documents, bytes = excluded.bytes,
		runs = CASE excluded.runs WHEN '[]' THEN stored.runs ELSE stored.runs || excluded.runs END,
		first_pending = excluded.first_pending, pending_bytes = excluded.pending_bytes, closed = excluded.closed`

// extendSegments saves the counts of segments that have taken documents, and adds their new runs.
func extendSegments(ctx context.Context, tx bun.Tx, segments []*segment) error {
	return execute(ctx, tx, extendSegmentsSQL, segments)
}

func deleteSegment(ctx context.Context, tx bun.Tx, s *segment) error {
	if _, err := tx.ExecContext(ctx, "DELETE FROM search_segments WHERE id = ?", s.ID); err != nil {
		return err
	}
	return deleteRuns(ctx, tx, s.Runs)
}

// listSegments returns up to count of the user's segments between two ids, from the newest.
func listSegments(ctx context.Context, db bun.IDB, scope access.Scope, newest, oldest int64, count int) ([]*segment, error) {
	return postgres.All[*segment](ctx, prepared(db, "SELECT * FROM search_segments WHERE user_id = ? AND id BETWEEN ? AND ? ORDER BY id DESC LIMIT ?",
		scope.Owner(), postgres.Number(oldest), postgres.Number(newest), postgres.Number(count)))
}
