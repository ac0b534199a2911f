package search

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// This file holds all that concerns search_documents, the GIN index of release 0.1.0. The upgrade queues every
// document again. Until that queue is done, the earlier index names candidates among the documents that have no
// entry yet. A document goes into the segment that it was in before, so cursors stay valid.

// rebuild is the state of the upgrade, which exists for as long as the earlier index has rows.
type rebuild struct{ Finished, Expired bool }

func loadRebuild(ctx context.Context, tx bun.Tx) (_ *rebuild, err error) {
	defer failure.Wrap(&err, "read the state of the index's rebuild")
	return postgres.First[rebuild](ctx, prepared(tx, "SELECT finished, keep_until < now() AS expired FROM search_rebuild WHERE only_row"))
}

// Each term of the earlier index begins with its segment's id in hexadecimal and a dot.
const earlierSegmentsSQL = `
	WITH known AS MATERIALIZED (
		SELECT was.*, latest.id, was.digest = latest.digest AS same
		FROM unnest(?, ?, ?, ?) AS latest (root_id, node_id, id, digest), LATERAL (
			SELECT ctid, digest, split_part((tsvector_to_array(terms))[1], '.', 1) AS prefix FROM search_documents
			WHERE (root_id, node_id, id) = (latest.root_id, latest.node_id, latest.id) OFFSET 0) AS was
	), removed AS (
		DELETE FROM search_documents WHERE ctid = ANY (ARRAY(SELECT ctid FROM known WHERE NOT same))
	)
	SELECT id, ('x' || lpad(prefix, 16, '0'))::bit(64)::bigint AS segment FROM known WHERE same AND prefix IS NOT NULL`

// earlierSegments returns the segments in which the earlier index has the documents, by the documents' ids. It
// removes from that index the documents whose text has changed.
func (t turn) earlierSegments(ctx context.Context, entries []*entry, documents map[uuid.UUID]*document.Document) (map[uuid.UUID]*segment, error) {
	if t.rebuild == nil {
		return nil, nil
	}
	digests := numbers(entries, func(e *entry) int64 { return digestOf(string(documents[e.ID].Text)) })
	known, err := postgres.All[*entry](ctx, prepared(t.tx, earlierSegmentsSQL, append(keysOf(entries), digests)...))
	if err != nil || len(known) == 0 {
		return nil, err
	}
	query := prepared(t.tx, `SELECT user_id, id, documents, bytes, first_pending, pending_bytes, closed FROM search_segments WHERE id = ANY (?)`,
		numbers(known, func(e *entry) int64 { return e.Segment }))
	segments, err := postgres.Indexed(ctx, query, func(s *segment) int64 { return s.ID })
	earlier := map[uuid.UUID]*segment{}
	for _, e := range known {
		earlier[e.ID] = segments[e.Segment]
	}
	return earlier, err
}

const finishRebuildSQL = `
	WITH finished AS (
		UPDATE search_rebuild SET finished = true WHERE only_row AND NOT EXISTS (SELECT FROM search_queue WHERE priority > 0) RETURNING true
	), marked AS (
		UPDATE search_segments SET rebuilding = false WHERE rebuilding AND EXISTS (SELECT FROM finished)
	)
	SELECT EXISTS (SELECT FROM finished)`

// Waiting for the lock behind a backup would stop the indexer, so a later turn tries again. A role that may not
// truncate the table deletes its rows.
const emptyEarlierIndexSQL = `
	DO $$ BEGIN
		IF has_table_privilege('search_documents', 'TRUNCATE') THEN
			LOCK search_documents NOWAIT;
			TRUNCATE search_documents;
		ELSE
			DELETE FROM search_documents;
		END IF;
		DELETE FROM search_rebuild;
	EXCEPTION WHEN lock_not_available THEN
		NULL;
	END $$`

// advanceRebuild is called when the queue may have become empty.
func (t turn) advanceRebuild(ctx context.Context) (err error) {
	defer failure.Wrap(&err, "finish the index's rebuild")
	switch {
	case t.rebuild == nil:
	case !t.rebuild.Finished:
		var finished bool
		if err = t.tx.NewRaw(finishRebuildSQL).Scan(ctx, &finished); finished {
			t.logger.Info("the search index has been rebuilt")
		}
	case t.rebuild.Expired:
		_, err = t.tx.ExecContext(ctx, emptyEarlierIndexSQL)
	}
	return err
}

// earlierCandidates returns the documents of the segments that have no entry yet, and may match exactly.
func (f *finder) earlierCandidates(ctx context.Context, segments []int64) ([]*entry, error) {
	allTerms, inOrder := f.query.tsqueries(f.containers())
	return read(ctx, f, func(ctx context.Context, db bun.IDB) ([]*entry, error) {
		return postgres.All[*entry](ctx, prepared(db, "SELECT * FROM search_earlier_candidates(?, ?, ?, ?)",
			f.scope.Owner(), postgres.Numbers(segments), allTerms, inOrder))
	})
}

// tsqueries writes the exact phrases for the earlier index, with # for the segment's id. No term needs quoting.
// That index has a slot for each token, no signs, and a term for each pair of short words.
func (q *query) tsqueries(containers []uuid.UUID) (allTerms, inOrder string) {
	var terms, shortPrefixes, phrases []string
	for _, p := range q.exact {
		var chain strings.Builder
		for i, s := range p.steps {
			key := strings.TrimLeft(s.Term, "+#")
			operand := "'#." + key + "'"
			if s.Prefix {
				operand += ":*"
			}
			if isShortPrefix(s.Range) {
				shortPrefixes = append(shortPrefixes, operand)
			} else {
				terms = append(terms, operand)
			}
			if i > 0 {
				before := p.steps[i-1]
				fmt.Fprintf(&chain, " <%d> ", 1+before.skip)
				if pair := tokenize(before.Term + " " + key); !s.Prefix && len(pair) == 2 && isShortPair(pair[0], pair[1]) {
					terms = append(terms, "'#.+"+pair[0].key+"+"+pair[1].key+"'")
				}
			}
			chain.WriteString(operand)
		}
		if len(p.steps) > 1 {
			phrases = append(phrases, chain.String())
		}
	}
	// The index is slow to list the words of a short prefix, so those are left to the check of the text.
	if len(terms) == 0 {
		terms = shortPrefixes
	}
	for _, id := range containers {
		terms = append(terms, "'#."+containerTerm(id)+"'")
	}
	return strings.Join(slices.Compact(terms), " & "), strings.Join(phrases, " & ")
}
