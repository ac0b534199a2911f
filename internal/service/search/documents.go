package search

import (
	"context"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// maxTextBytes is how much of a document is searchable.
const maxTextBytes = 1 << 20

// loadDocuments loads the present text of the documents from the stores.
func (s *Service) loadDocuments(ctx context.Context, db bun.IDB, scope access.Scope, ids document.IDs) (map[uuid.UUID]*document.Document, error) {
	all := map[uuid.UUID]*document.Document{}
	for _, source := range s.sources {
		documents, err := source.Documents(ctx, db, scope, ids, maxTextBytes)
		if err != nil {
			return nil, err
		}
		for _, d := range documents {
			all[d.ID] = d
		}
	}
	return all, nil
}

// searchableText returns the document's text, followed by the text in its JSON.
func searchableText(d *document.Document) string {
	text := string(d.Text)
	if d.JSON != "" && len(text) < maxTextBytes {
		text = strings.TrimPrefix(text+"\n\n"+textInJSON(d.JSON), "\n\n")
	}
	return head(text, maxTextBytes)
}

// textBytes is at least the length of the document's searchable text.
func textBytes(d *document.Document) int { return min(len(d.Text)+len(d.JSON), maxTextBytes) }

// digestOf changes with the text and with whatever follows it. With nothing else, it is the digest that release
// 0.1.0 stored.
func digestOf(text string, more ...[]byte) int64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(head(text, maxTextBytes)))
	for _, bytes := range more {
		_, _ = hash.Write(bytes)
	}
	return int64(hash.Sum64())
}

// entryDigest changes with everything that the index holds of a document.
func entryDigest(d *document.Document) int64 {
	return digestOf(string(d.Text), []byte(d.JSON), d.DataSourceID[:], d.ConversationID[:])
}

// containersOf returns the ids that a search can be narrowed to and that the document lies in.
func containersOf(d *document.Document) []uuid.UUID {
	return withoutZero(d.DataSourceID, d.ConversationID)
}

func withoutZero(ids ...uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc(ids, func(id uuid.UUID) bool { return id == uuid.Nil })
}

// forceIndexScans keeps the planner from scanning a whole table whose statistics lag behind a large import.
func forceIndexScans(ctx context.Context, tx bun.Tx) (err error) {
	defer failure.Wrap(&err, "set the planner's options")
	_, err = tx.ExecContext(ctx, `SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off;
		SET LOCAL enable_mergejoin = off; SET LOCAL jit = off; SET LOCAL max_parallel_workers_per_gather = 0`)
	return err
}
