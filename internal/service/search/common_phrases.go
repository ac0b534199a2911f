package search

import (
	"context"
	"slices"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// Many documents have all the words of a phrase such as "to be or", and few have them in a row. The runs are
// therefore narrowed by the words' slots too, which is much cheaper than matching each of those documents.

// commonPhrases returns the phrases that are one series of short words, which are likely to be common.
func (q *query) commonPhrases() []phrase {
	return slices.DeleteFunc(slices.Clone(q.widest()), func(p phrase) bool {
		slot := int32(0)
		for _, s := range p.steps {
			if s.from != slot || s.Prefix || !isShortWord(s.Term) {
				return true
			}
			slot = s.to
		}
		return len(p.steps) < 2
	})
}

// isRequiredBy reports whether every text with the phrase meets the requirement.
func (r requirement) isRequiredBy(p phrase) bool {
	return slices.ContainsFunc(p.steps, func(s step) bool { return slices.Contains(r, s.Range) })
}

// slotSet has a bit for each of some slots, modulo 64. It may therefore seem to have slots that were not added.
type slotSet uint64

func slotBit(slot int32) slotSet { return 1 << (uint32(slot) % 64) }

// narrowToPhrase keeps the candidates that may have the phrase, and returns the runs that still have any.
func (l *lookup) narrowToPhrase(ctx context.Context, open []*openRun, p phrase) (_ []*openRun, err error) {
	for _, r := range open {
		r.phraseEnds = make([]slotSet, r.End)
	}
	for i := 0; i < len(p.steps) && len(open) > 0 && err == nil; i++ {
		wanted, skip := requirement{p.steps[i].Range}, p.steps[i].skip
		open, err = l.narrow(ctx, open, wanted, func(r *openRun) (documentSet, int, error) {
			var occurrences []postings.Occurrence
			// The step has one term, and so one posting for a document at most.
			return documentsWith(r.blocks, wanted, r.candidates, func(posting postings.Posting) bool {
				before, after := r.phraseEnds[posting.Document], slotSet(0)
				occurrences = posting.AppendOccurrences(occurrences[:0])
				for _, o := range occurrences {
					if i == 0 || before&slotBit(o.Slot) != 0 {
						after |= slotBit(o.Slot + o.Span + skip)
					}
				}
				r.phraseEnds[posting.Document] = after
				return after != 0
			})
		})
	}
	return open, err
}
