package search

import (
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// A run is the stored posting lists of a segment's ordinals from First up to, and not including, End. Its JSON
// form is part of the database format.
type run struct {
	ID    int64 `json:"id"`
	First int   `json:"first"`
	End   int   `json:"end"`
	// Documents and Bytes count what the run holds, including documents that have been removed since.
	Documents int `json:"documents"`
	Bytes     int `json:"bytes"`
}

// errRunReplaced means that the indexer replaced a run after a search had listed it.
var errRunReplaced = errors.New("a run of the search index is missing")

// storeRun stores the blocks under a new id.
func storeRun(ctx context.Context, tx bun.Tx, blocks postings.Run) (id int64, err error) {
	const statementBytes = 256 << 10
	err = prepared(tx, "SELECT nextval('search_run_ids')").Scan(ctx, &id)
	for err == nil && len(blocks) > 0 {
		var bounds, terms postgres.Blobs
		for bytes := 0; len(blocks) > 0 && bytes < statementBytes; blocks = blocks[1:] {
			bounds, terms, bytes = append(bounds, blocks[0].Bound), append(terms, blocks[0].Terms), bytes+len(blocks[0].Terms)
		}
		err = execute(ctx, tx, "INSERT INTO search_blocks (run, bound, terms) SELECT ?, * FROM unnest(?, ?)", postgres.Number(id), bounds, terms)
	}
	return id, err
}

func loadRun(ctx context.Context, tx bun.Tx, id int64) (postings.Run, error) {
	return postgres.All[postings.Block](ctx, prepared(tx, "SELECT bound, terms FROM search_blocks WHERE run = ? ORDER BY bound", postgres.Number(id)))
}

func deleteRuns(ctx context.Context, tx bun.Tx, runs []run) error {
	return execute(ctx, tx, "DELETE FROM search_blocks WHERE run = ANY (?)", numbers(runs, func(r run) int64 { return r.ID }))
}

// measureRange returns about how many bytes the lists of a range take in a run.
func measureRange(ctx context.Context, db bun.IDB, run int64, wanted postings.Range) (bytes int, err error) {
	const sql = "SELECT coalesce(sum(octet_length(terms)), 0) FROM search_blocks WHERE run = ? AND bound >= ? AND bound < ?"
	err = prepared(db, sql, postgres.Number(run), []byte(wanted.Term), []byte(wanted.Last())).Scan(ctx, &bytes)
	return bytes, err
}

// A range lies in the blocks whose bounds are inside it, and in the block after those.
const blocksSQL = `
	SELECT listed.run, block.* FROM unnest(?0) AS listed (run), LATERAL (
		SELECT DISTINCT ON (bound) bound, terms FROM unnest(?1, ?2) AS wanted (first, last), LATERAL (
			(SELECT bound, terms FROM search_blocks WHERE first < last AND run = listed.run AND bound >= first AND bound < last
				ORDER BY bound)
			UNION ALL
			(SELECT bound, terms FROM search_blocks WHERE run = listed.run AND bound >= last ORDER BY bound LIMIT 1)
		) AS found ORDER BY bound
	) AS block`

// loadBlocks returns, for each of the runs, the blocks that hold the ranges.
func loadBlocks(ctx context.Context, db bun.IDB, runs []int64, ranges []postings.Range) (map[int64]postings.Run, error) {
	var firsts, lasts postgres.Blobs
	for _, r := range ranges {
		firsts, lasts = append(firsts, []byte(r.Term)), append(lasts, []byte(r.Last()))
	}
	rows, err := postgres.All[struct {
		Run int64
		postings.Block
	}](ctx, prepared(db, blocksSQL, postgres.Numbers(runs), firsts, lasts))
	blocks := make(map[int64]postings.Run, len(runs))
	for _, row := range rows {
		blocks[row.Run] = append(blocks[row.Run], row.Block)
	}
	if err == nil && len(blocks) < len(runs) {
		err = errRunReplaced
	}
	return blocks, err
}
