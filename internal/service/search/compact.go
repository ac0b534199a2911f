package search

import (
	"context"
	"errors"
	"slices"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// Compacting a segment rewrites its runs without the words of removed documents. It also merges the runs of a
// closed segment into one, and deletes a closed segment that has no documents left.

const (
	// One turn compacts up to this many segments, and stops once their text has this many bytes.
	maxCompactions    = 20
	maxCompactedBytes = 1 << 20
)

// A segment rests between two compactions, so that a series of deletions does not rewrite it for each one.
const scheduleCompactionSQL = `
	UPDATE search_segments SET compact_at = greatest(now(), compacted_at + interval '30 seconds') WHERE compact_at IS NULL`

// compactAfterRemovalSQL reads the addresses of removed entries from a table named "removed".
const compactAfterRemovalSQL = scheduleCompactionSQL + ` AND id = ANY (ARRAY(SELECT DISTINCT segment FROM removed))
	AND first_pending > (SELECT min(ordinal) FROM removed WHERE segment = search_segments.id)`

func scheduleCompaction(ctx context.Context, tx bun.Tx, segments []int64) error {
	if len(segments) == 0 {
		return nil
	}
	return execute(ctx, tx, scheduleCompactionSQL+" AND id = ANY (?)", postgres.Numbers(segments))
}

// compactDue compacts the first few of the segments that are due, and reports whether more are.
func (t turn) compactDue(ctx context.Context) (more bool, err error) {
	defer failure.Wrap(&err, "compact the search index")
	due, err := postgres.All[*segment](ctx, prepared(t.tx,
		"SELECT * FROM search_segments WHERE compact_at <= now() ORDER BY compact_at LIMIT ?", maxCompactions))
	for spent, i := 0, 0; err == nil && i < len(due); i++ {
		if spent >= maxCompactedBytes {
			return true, nil
		}
		spent, err = spent+due[i].Bytes, t.compact(ctx, due[i])
	}
	return len(due) == maxCompactions, err
}

func (t turn) compact(ctx context.Context, s *segment) error {
	if s.Closed {
		if err := t.invertPending(ctx, s, nil, nil); err != nil {
			return err
		}
	}
	sizes, err := liveSizes(ctx, t.tx, s)
	if err != nil {
		return err
	}
	// During a rebuild, an empty segment may still be waiting for its documents.
	if s.Closed && len(sizes) == 0 && t.rebuild == nil {
		return deleteSegment(ctx, t.tx, s)
	}
	groupSize := 1
	if s.Closed {
		groupSize = max(len(s.Runs), 1)
	}
	runs := []run{}
	for group := range slices.Chunk(s.Runs, groupSize) {
		merged, err := mergeRuns(ctx, t.tx, group, sizes)
		if errors.Is(err, postings.ErrDamaged) {
			// Trying again would stop all indexing for good.
			t.logger.Error("a segment of the search index cannot be compacted", "segment", s.ID, "error", err)
			merged = group
		} else if err != nil {
			return err
		}
		runs = append(runs, merged...)
	}
	return execute(ctx, t.tx, `UPDATE search_segments SET runs = ?, first_pending = ?, pending_bytes = ?, compact_at = NULL, compacted_at = now()
		WHERE id = ?`, runs, postgres.Number(s.FirstPending), postgres.Number(s.PendingBytes), postgres.Number(s.ID))
}

// liveSizes returns the bytes of the segment's documents that have not been removed, by their ordinals.
func liveSizes(ctx context.Context, tx bun.Tx, s *segment) (map[int]int, error) {
	entries, err := postgres.All[struct{ Ordinal, Bytes int }](ctx,
		prepared(tx, "SELECT ordinal, bytes FROM search_entries WHERE segment = ?", postgres.Number(s.ID)))
	sizes := make(map[int]int, len(entries))
	for _, e := range entries {
		sizes[e.Ordinal] = e.Bytes
	}
	return sizes, err
}

// mergeRuns replaces consecutive runs by one that has only the live documents, or by none if there are none.
func mergeRuns(ctx context.Context, tx bun.Tx, runs []run, sizes map[int]int) (_ []run, err error) {
	merged := run{First: runs[0].First, End: runs[len(runs)-1].End}
	live := make(documentSet, merged.End)
	for ordinal := merged.First; ordinal < merged.End; ordinal++ {
		if bytes, exists := sizes[ordinal]; exists {
			live[ordinal], merged.Documents, merged.Bytes = true, merged.Documents+1, merged.Bytes+bytes
		}
	}
	switch {
	case merged.Documents == 0:
		return nil, deleteRuns(ctx, tx, runs)
	case len(runs) == 1 && merged.Documents == runs[0].Documents:
		return runs, nil
	}
	loaded := make([]postings.Run, len(runs))
	for i, r := range runs {
		if loaded[i], err = loadRun(ctx, tx, r.ID); err != nil {
			return nil, err
		}
	}
	blocks, err := postings.Merge(loaded, live)
	if err != nil {
		return nil, err
	}
	if merged.ID, err = storeRun(ctx, tx, blocks); err != nil {
		return nil, err
	}
	return []run{merged}, deleteRuns(ctx, tx, runs)
}
