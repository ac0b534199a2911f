package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"golang.org/x/sync/errgroup"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/service/search/postings"
	"github.com/thoughtline/thoughtline/internal/store/document"
)

// A lookup finds the matches in a batch of segments.
type lookup struct {
	*finder
	// matches is keyed by segment.
	matches map[int64][]match
	// unread has the documents that are matched by their text, and not through a run.
	unread []stretch
}

// matchSegments returns up to count segments between two ids, with their matches.
func (f *finder) matchSegments(ctx context.Context, newest, oldest int64, count int) ([]*segment, map[int64][]match, error) {
	segments, earlier, err := f.listBatch(ctx, newest, oldest, count)
	if err != nil {
		return nil, nil, err
	}
	l := lookup{finder: f, matches: map[int64][]match{}}
	if err := l.matchRuns(ctx, segments); err != nil {
		return nil, nil, err
	}
	for _, s := range segments {
		if s.FirstPending < s.Documents {
			l.unread = append(l.unread, s.pending())
		}
	}
	entries, err := f.entries(ctx, l.unread)
	if err != nil {
		return nil, nil, err
	}
	return segments, l.matches, l.matchTexts(ctx, append(entries, earlier...))
}

// listBatch returns the segments, and the candidates that only the earlier index has for them.
func (f *finder) listBatch(ctx context.Context, newest, oldest int64, count int) (segments []*segment, earlier []*entry, err error) {
	list := func(ctx context.Context, db bun.IDB) ([]*segment, error) {
		return listSegments(ctx, db, f.scope, newest, oldest, count)
	}
	if segments, err = read(ctx, f, list); err != nil {
		return nil, nil, err
	}
	var rebuilding []int64
	for _, s := range segments {
		if s.Rebuilding {
			rebuilding = append(rebuilding, s.ID)
		}
	}
	if len(rebuilding) == 0 {
		return segments, nil, nil
	}
	if earlier, err = f.earlierCandidates(ctx, rebuilding); err != nil {
		return nil, nil, err
	}
	// Documents that got their entries meanwhile are neither in the first list nor among the candidates.
	segments, err = read(ctx, f, list)
	return segments, earlier, err
}

// An openRun is a run that may still have matches.
type openRun struct {
	run
	segment int64
	// blocks has the blocks that were read so far.
	blocks     postings.Run
	candidates documentSet
	count      int
	// phraseEnds has, for each candidate, the slots that follow as much of a phrase as has been looked up.
	phraseEnds []slotSet
}

// matchRuns narrows each run's documents by one requirement after another, so that the long lists of common
// words are read only for the runs that have the rarer words.
func (l *lookup) matchRuns(ctx context.Context, segments []*segment) error {
	var open []*openRun
	for _, s := range segments {
		for _, r := range s.Runs {
			all := append(make(documentSet, r.First, r.End), slices.Repeat(documentSet{true}, r.End-r.First)...)
			open = append(open, &openRun{run: r, segment: s.ID, candidates: all, count: r.Documents})
		}
	}
	phrases, next := l.query.commonPhrases(), l.requirements()
	for len(next) > 0 && len(open) > 0 {
		var err error
		if i := slices.IndexFunc(phrases, next[0].isRequiredBy); i >= 0 && len(next[0]) == 1 {
			open, err = l.narrowToPhrase(ctx, open, phrases[i])
			next = slices.DeleteFunc(next, func(r requirement) bool { return len(r) == 1 && r.isRequiredBy(phrases[i]) })
			phrases = slices.Delete(phrases, i, i+1)
		} else {
			open, err = l.narrowToRequirement(ctx, open, next[0])
			next = next[1:]
		}
		if err != nil {
			return err
		}
	}
	for _, r := range open {
		err := l.query.eachDocument(r.blocks, r.candidates, func(ordinal int, e *evidence) { l.add(address{r.segment, ordinal}, nil, e) })
		if err != nil {
			return err
		}
	}
	return nil
}

// requirements puts a conversation first because it is small, and a data source last because it is large.
func (l *lookup) requirements() []requirement {
	all := l.query.requirements()
	if l.conversation != uuid.Nil {
		all = slices.Insert(all, 0, requirement{{Term: containerTerm(l.conversation)}})
	}
	if l.dataSource != uuid.Nil {
		all = append(all, requirement{{Term: containerTerm(l.dataSource)}})
	}
	return all
}

// narrowToRequirement keeps the candidates that meet the requirement, and returns the runs that still have any.
func (l *lookup) narrowToRequirement(ctx context.Context, open []*openRun, wanted requirement) (_ []*openRun, err error) {
	if i := slices.IndexFunc(wanted, isShortPrefix); i >= 0 {
		if open, err = l.leaveToText(ctx, open, wanted[i]); err != nil || len(open) == 0 {
			return nil, err
		}
	}
	return l.narrow(ctx, open, wanted, func(r *openRun) (documentSet, int, error) { return documentsWith(r.blocks, wanted, r.candidates, nil) })
}

// leaveToText takes a run's candidates for matching by their text, if that costs less than the lists of a short
// prefix. It returns the other runs. Some letters begin far more words than others, so it measures one run's lists.
func (l *lookup) leaveToText(ctx context.Context, open []*openRun, prefix postings.Range) ([]*openRun, error) {
	// Fetching a document and splitting a byte of its text cost about as much as this many bytes of lists.
	const documentCost, textCost = 5000, 4
	sample := slices.MaxFunc(open, func(a, b *openRun) int { return a.Bytes - b.Bytes })
	listBytes, err := read(ctx, l.finder, func(ctx context.Context, db bun.IDB) (int, error) { return measureRange(ctx, db, sample.ID, prefix) })
	return slices.DeleteFunc(open, func(r *openRun) bool {
		if r.count*(documentCost+textCost*r.Bytes/r.Documents) > listBytes*r.Bytes/max(sample.Bytes, 1) {
			return false
		}
		for ordinal, isCandidate := range r.candidates {
			if isCandidate {
				l.unread = append(l.unread, address{r.segment, ordinal}.stretch())
			}
		}
		return true
	}), err
}

// narrow loads the wanted blocks of the runs, lets filter choose each run's candidates, and returns the runs that
// still have any. It filters one group of runs while Postgres reads the next.
func (l *lookup) narrow(ctx context.Context, open []*openRun, wanted requirement, filter func(*openRun) (documentSet, int, error)) (_ []*openRun, err error) {
	const groupRuns = 16
	var filtering errgroup.Group
	for group := range slices.Chunk(open, groupRuns) {
		var blocks map[int64]postings.Run
		blocks, err = read(ctx, l.finder, func(ctx context.Context, db bun.IDB) (map[int64]postings.Run, error) {
			return loadBlocks(ctx, db, numbers(group, func(r *openRun) int64 { return r.ID }), wanted)
		})
		if err != nil {
			break
		}
		filtering.Go(func() (err error) {
			defer failure.Recover(&err)
			for i := 0; err == nil && i < len(group); i++ {
				r := group[i]
				r.blocks = r.blocks.With(blocks[r.ID])
				r.candidates, r.count, err = filter(r)
			}
			return err
		})
	}
	if err = cmp.Or(err, filtering.Wait()); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(open, func(r *openRun) bool { return r.count == 0 }), nil
}

// matchTexts matches documents by their present text.
func (l *lookup) matchTexts(ctx context.Context, entries []*entry) error {
	for len(entries) > 0 {
		documents, taken, err := l.loadFirst(ctx, entries)
		if err != nil {
			return err
		}
		inverted := inverter{only: l.query}
		for i, e := range entries[:taken] {
			if d := documents[e.ID]; d != nil && l.covers(d) {
				inverted.add(i, searchableText(d), containersOf(d))
			}
		}
		err = l.query.eachDocument(inverted.Run(), slices.Repeat(documentSet{true}, taken), func(i int, e *evidence) {
			l.add(entries[i].address, entries[i], e)
		})
		if err != nil {
			return err
		}
		entries = entries[taken:]
	}
	return nil
}

func (l *lookup) covers(d *document.Document) bool {
	return (l.dataSource == uuid.Nil || l.dataSource == d.DataSourceID) && (l.conversation == uuid.Nil || l.conversation == d.ConversationID)
}

func (l *lookup) add(at address, known *entry, e *evidence) {
	if score, matches := l.query.score(e); matches {
		if at.Segment >= titleSegments {
			score += titleBonus
		}
		l.matches[at.Segment] = append(l.matches[at.Segment], match{at, score, known})
	}
}
