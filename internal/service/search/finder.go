package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/document"
	"github.com/thoughtline/thoughtline/models"
)

// These bound the text that a search holds at once.
const (
	maxLoadedDocuments = 1024
	maxLoadedBytes     = 4 << 20
)

// finder collects the hits of one page.
type finder struct {
	service *Service
	reader  *postgres.Reader
	scope   access.Scope
	query   *query
	// These two narrow the search, unless they are zero.
	dataSource, conversation uuid.UUID
	wanted                   int
	hits                     []*models.SearchHit
}

func (f *finder) containers() []uuid.UUID { return withoutZero(f.dataSource, f.conversation) }

// read runs one of a search's reads. They share no transaction, so that a search holds no connection while it
// decodes lists or checks text. load runs again if a standby fails it.
func read[T any](ctx context.Context, f *finder, load func(context.Context, bun.IDB) (T, error)) (result T, err error) {
	err = f.reader.Read(ctx, func(ctx context.Context, db bun.IDB) (err error) {
		result, err = load(ctx, db)
		return err
	})
	return result, err
}

// A match is a document that matched when it was indexed.
type match struct {
	address
	score int32
	// entry is nil until it is needed.
	entry *entry
}

func (f *finder) find(ctx context.Context, after hitPosition) error {
	exact, loose := &scan{finder: f, next: after.Newest}, &scan{finder: f, next: firstPosition.Newest, loose: true}
	if after.Score < 0 {
		loose.next = after.Newest
		return f.findIn(ctx, loose, after)
	}
	exact.follower = loose
	if err := f.findIn(ctx, exact, after); err != nil {
		return err
	}
	return f.findIn(ctx, loose, firstPosition)
}

// findIn adds the hits of one scan that follow the position.
func (f *finder) findIn(ctx context.Context, s *scan, after hitPosition) error {
	for len(f.hits) < f.wanted && after.Newest > 0 {
		matches, oldest, err := s.window(ctx, after.Oldest)
		if err != nil {
			return err
		}
		if err := f.rank(ctx, matches, after, oldest); err != nil {
			return err
		}
		after = hitPosition{Newest: oldest - 1}
	}
	return nil
}

// rank adds the best of a window's matches that follow the position.
func (f *finder) rank(ctx context.Context, matches []match, after hitPosition, oldest int64) error {
	resumes := after.Oldest > 0
	matches = slices.DeleteFunc(matches, func(m match) bool { return resumes && int64(m.score) > after.Score })
	slices.SortFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	// Each round takes more, in case many documents no longer match.
	for count := f.wanted - len(f.hits) + 1; len(matches) > 0 && len(f.hits) < f.wanted; count = min(2*count, segmentDocuments) {
		// Only their entries can put equal scores in order, so a round takes all of those.
		taken := min(count, len(matches))
		for taken < len(matches) && matches[taken].score == matches[taken-1].score {
			taken++
		}
		if err := f.addEntries(ctx, matches[:taken]); err != nil {
			return err
		}
		var entries []*entry
		positions := map[*entry]hitPosition{}
		for _, m := range matches[:taken] {
			if m.entry == nil {
				continue
			}
			position := hitPosition{after.Newest, oldest, int64(m.score), m.entry.CreatedAt.UnixMicro(), m.entry.ID}
			if !resumes || position.compare(after) > 0 {
				entries, positions[m.entry] = append(entries, m.entry), position
			}
		}
		slices.SortFunc(entries, func(a, b *entry) int { return positions[a].compare(positions[b]) })
		if err := f.confirm(ctx, entries, positions); err != nil {
			return err
		}
		matches = matches[taken:]
	}
	return nil
}

// addEntries gives the matches their entries. A document that has been removed has none.
func (f *finder) addEntries(ctx context.Context, matches []match) error {
	var unknown []stretch
	for _, m := range matches {
		if m.entry == nil {
			unknown = append(unknown, m.stretch())
		}
	}
	entries, err := f.entries(ctx, unknown)
	found := postgres.Index(entries, func(e *entry) address { return e.address })
	for i, m := range matches {
		matches[i].entry = cmp.Or(m.entry, found[m.address])
	}
	return err
}

func (f *finder) entries(ctx context.Context, stretches []stretch) ([]*entry, error) {
	if len(stretches) == 0 {
		return nil, nil
	}
	return read(ctx, f, func(ctx context.Context, db bun.IDB) ([]*entry, error) { return loadEntries(ctx, db, stretches...) })
}

// confirm checks the documents against their present text, so that an index which lags behind shows nothing that
// was deleted or overwritten. Those that pass become hits.
func (f *finder) confirm(ctx context.Context, entries []*entry, positions map[*entry]hitPosition) error {
	for count := f.wanted - len(f.hits); len(entries) > 0 && len(f.hits) < f.wanted; count *= 2 {
		documents, taken, err := f.loadFirst(ctx, entries[:min(count, len(entries))])
		if err != nil {
			return err
		}
		for _, e := range entries[:taken] {
			if d := documents[e.ID]; d != nil && len(f.hits) < f.wanted {
				f.addHit(d, positions[e].cursor())
			}
		}
		entries = entries[taken:]
	}
	return nil
}

func (f *finder) addHit(d *document.Document, cursor string) {
	// During a rebuild, a document can be read from both indexes, with the same position.
	if last := len(f.hits) - 1; last >= 0 && f.hits[last].Cursor == cursor {
		return
	}
	if snippet := f.query.snippet(searchableText(d)); snippet != nil {
		f.hits = append(f.hits, &models.SearchHit{
			Snippet: snippet, Cursor: cursor,
			ConversationID: d.ConversationID, VersionID: d.VersionID, SessionID: d.SessionID, ThoughtID: d.ThoughtID,
		})
	}
}

// loadFirst loads the documents of as many of the first entries as a search may hold at once.
func (f *finder) loadFirst(ctx context.Context, entries []*entry) (documents map[uuid.UUID]*document.Document, taken int, err error) {
	for bytes := 0; taken < min(len(entries), maxLoadedDocuments) && bytes < maxLoadedBytes; taken++ {
		bytes += entries[taken].Bytes
	}
	documents, err = read(ctx, f, func(ctx context.Context, db bun.IDB) (map[uuid.UUID]*document.Document, error) {
		return f.service.loadDocuments(ctx, db, f.scope, idsOf(entries[:taken]))
	})
	return documents, taken, err
}
