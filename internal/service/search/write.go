package search

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/search/postings"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// index brings the tasks' documents up to date.
func (t turn) index(ctx context.Context, tasks []task) (err error) {
	defer failure.Wrap(&err, "index documents")
	ids := document.IDs{}
	for _, task := range tasks {
		ids.Add(task.Kind, task.ObjectID)
	}
	documents, err := t.loadDocuments(ctx, t.tx, access.Server(), ids)
	if err != nil {
		return err
	}
	entries, err := removeOutdated(ctx, t.tx, newEntries(tasks, documents))
	if err != nil || len(entries) == 0 {
		return err
	}
	segments, err := t.place(ctx, entries, documents)
	if err != nil {
		return err
	}
	if err := insertEntries(ctx, t.tx, entries); err != nil {
		return err
	}
	var closed []int64
	for _, s := range segments {
		if s.needsRun() {
			if err := t.invertPending(ctx, s, entries, documents); err != nil {
				return err
			}
		}
		if s.Closed = s.Closed || s.isFull(); s.Closed {
			closed = append(closed, s.ID)
		}
	}
	if err := extendSegments(ctx, t.tx, segments); err != nil {
		return err
	}
	return scheduleCompaction(ctx, t.tx, closed)
}

// newEntries returns an entry, still without its address, for each document that exists.
func newEntries(tasks []task, documents map[uuid.UUID]*document.Document) []*entry {
	var entries []*entry
	listed := map[uuid.UUID]bool{}
	for _, t := range tasks {
		if d := documents[t.ObjectID]; d != nil && !listed[d.ID] {
			listed[d.ID] = true
			entries = append(entries, &entry{
				RootID: d.RootID, NodeID: d.NodeID, ID: d.ID, CreatedAt: d.CreatedAt, Kind: d.Kind,
				Digest: entryDigest(d), Bytes: textBytes(d),
			})
		}
	}
	return entries
}

// place gives each entry its address, and returns the segments that took them. It may overfill those.
func (t turn) place(ctx context.Context, entries []*entry, documents map[uuid.UUID]*document.Document) ([]*segment, error) {
	earlier, err := t.earlierSegments(ctx, entries, documents)
	if err != nil {
		return nil, err
	}
	open, err := loadOpenSegments(ctx, t.tx, slices.Collect(maps.Values(documents)))
	if err != nil {
		return nil, err
	}
	var used []*segment
	for _, e := range entries {
		s := earlier[e.ID]
		// The text of tools and files is new to an earlier segment, and could make it too large to merge.
		if s == nil || s.Bytes >= 2*segmentBytes {
			s = open[seriesOf(documents[e.ID])]
		}
		if e.address = (address{s.ID, s.add(e.Bytes)}); !slices.Contains(used, s) {
			used = append(used, s)
		}
	}
	return used, nil
}

// invertPending makes a run of the segment's pending documents. The caller passes the entries that it has just
// added, with their documents, so that only the others are loaded.
func (t turn) invertPending(ctx context.Context, s *segment, added []*entry, loaded map[uuid.UUID]*document.Document) error {
	added = slices.DeleteFunc(slices.Clone(added), func(e *entry) bool { return e.Segment != s.ID })
	entries, err := loadEntries(ctx, t.tx, stretch{s.ID, s.FirstPending, s.Documents - len(added)})
	if err != nil {
		return err
	}
	slices.SortFunc(entries, func(a, b *entry) int { return a.Ordinal - b.Ordinal })
	entries = append(entries, added...)
	missing := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return loaded[e.ID] != nil })
	documents, err := t.loadDocuments(ctx, t.tx, access.Server(), idsOf(missing))
	if err != nil {
		return err
	}
	inverted := inverter{Builder: postings.NewBuilder(s.PendingBytes)}
	made := run{First: s.FirstPending, End: s.Documents, Documents: len(entries)}
	for _, e := range entries {
		digest := int64(0)
		if d := cmp.Or(loaded[e.ID], documents[e.ID]); d != nil {
			inverted.add(e.Ordinal, searchableText(d), containersOf(d))
			digest, made.Bytes = entryDigest(d), made.Bytes+textBytes(d)
		}
		// The text has changed since its entry was made. The entry must describe what the run holds, in case
		// the text changes back before its event is handled.
		if digest != e.Digest {
			const sql = "UPDATE search_entries SET digest = ? WHERE (segment, ordinal) = (?, ?)"
			if _, err := t.tx.ExecContext(ctx, sql, digest, e.Segment, e.Ordinal); err != nil {
				return err
			}
		}
	}
	if s.FirstPending, s.PendingBytes = s.Documents, 0; len(entries) > 0 {
		made.ID, err = storeRun(ctx, t.tx, inverted.Run())
		s.Runs = append(s.Runs, made)
	}
	return err
}

const removeOutdatedSQL = `
	WITH known AS MATERIALIZED (
		SELECT was.ctid, latest.id, was.digest = latest.digest AS same
		FROM unnest(?, ?, ?, ?) AS latest (root_id, node_id, id, digest), LATERAL (
			SELECT ctid, digest FROM search_entries
			WHERE (root_id, node_id, id) = (latest.root_id, latest.node_id, latest.id) OFFSET 0) AS was
	), removed AS (
		DELETE FROM search_entries WHERE ctid = ANY (ARRAY(SELECT ctid FROM known WHERE NOT same)) RETURNING segment, ordinal
	), scheduled AS (` + compactAfterRemovalSQL + `)
	SELECT id FROM known WHERE same`

// removeOutdated removes the documents' earlier texts from the index. It returns the entries that must now be
// inserted.
func removeOutdated(ctx context.Context, tx bun.Tx, entries []*entry) ([]*entry, error) {
	digests := numbers(entries, func(e *entry) int64 { return e.Digest })
	same, err := postgres.All[uuid.UUID](ctx, prepared(tx, removeOutdatedSQL, append(keysOf(entries), digests)...))
	return slices.DeleteFunc(entries, func(e *entry) bool { return slices.Contains(same, e.ID) }), err
}

// removeFromIndex removes the earlier text of a document whose new text cannot be indexed. It would not find a
// thought, but a thought's text never changes.
func removeFromIndex(ctx context.Context, tx bun.Tx, t task) (err error) {
	defer failure.Wrap(&err, "remove a document from the index")
	_, err = tx.ExecContext(ctx, `WITH removed AS (
		DELETE FROM search_entries WHERE id = ?0 AND root_id = coalesce((SELECT conversation_id FROM ?1 AS version WHERE id = ?0), ?0)
		RETURNING segment, ordinal)`+compactAfterRemovalSQL, t.ObjectID, chat.VersionSummaries)
	return err
}

// isDataError reports whether Postgres rejected a value. Other errors would strike any document, so skipping
// documents because of them would empty the whole queue.
func isDataError(err error) bool {
	const badValue, brokenConstraint, tooLarge, corrupted = "22", "23", "54", "XX001"
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (slices.Contains([]string{badValue, brokenConstraint, tooLarge}, refusal.Code[:2]) || refusal.Code == corrupted)
}
