package search

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

const (
	// A segment is full at either size. Larger ones would make a common word
	// rank more rows, and smaller ones would make a rare word take more look-ups.
	segmentDocuments = 8192
	segmentBytes     = 8 << 20
	// titleSegments is added to the id of a segment of titles.
	titleSegments = 1 << 40
)

type segment struct {
	bun.BaseModel `bun:"search_segments"`

	UserID           uuid.UUID
	ID               int64
	Documents, Bytes int
}

// A series is the segments that hold one user's titles, or all of their other documents.
type series struct {
	user   uuid.UUID
	titles bool
}

func seriesOf(d *document.Document) series { return series{d.UserID, d.Kind == document.Title} }

// openSegments has, for each series, the segment that takes new documents.
type openSegments map[series]*segment

const openSegmentsSQL = `
	SELECT series.user_id, coalesce(id, base + nextval('search_segment_ids')) AS id,
		coalesce(documents, 0) AS documents, coalesce(bytes, 0) AS bytes
	FROM unnest(?0, ?1::bigint[]) AS series (user_id, base) LEFT JOIN LATERAL (
		SELECT * FROM search_segments WHERE user_id = series.user_id AND id BETWEEN base AND base + ?2 - 1 ORDER BY id DESC LIMIT 1
	) AS newest ON documents < ?3 AND bytes < ?4`

// loadOpenSegments finds or starts the segments for one batch of documents. The batch may overfill them.
func loadOpenSegments(ctx context.Context, tx bun.Tx, documents []*document.Document) (openSegments, error) {
	open := openSegments{}
	var users []uuid.UUID
	var bases []int64
	for _, d := range documents {
		if _, listed := open[seriesOf(d)]; !listed {
			base := int64(0)
			if seriesOf(d).titles {
				base = titleSegments
			}
			open[seriesOf(d)], users, bases = nil, append(users, d.UserID), append(bases, base)
		}
	}
	segments, err := postgres.All[*segment](ctx, tx.NewRaw(openSegmentsSQL,
		postgres.IDs(users), pgdialect.Array(bases), titleSegments, segmentDocuments, segmentBytes))
	for _, s := range segments {
		open[series{s.UserID, s.ID >= titleSegments}] = s
	}
	return open, err
}

// add counts the document into its segment, and returns that segment's id.
func (f openSegments) add(d *document.Document, bytes int) int64 {
	s := f[seriesOf(d)]
	s.Documents, s.Bytes = s.Documents+1, s.Bytes+bytes
	return s.ID
}

func (f openSegments) save(ctx context.Context, tx bun.Tx) error {
	segments := slices.Collect(maps.Values(f))
	_, err := tx.NewInsert().Model(&segments).On("CONFLICT (user_id, id) DO UPDATE").
		Set("documents = excluded.documents, bytes = excluded.bytes").Returning("NULL").Exec(ctx)
	return err
}
