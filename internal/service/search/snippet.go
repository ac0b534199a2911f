package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
	"github.com/thoughtline/thoughtline/models"
)

const (
	// A snippet has up to snippetChars characters, of which up to leadChars come before its first match.
	snippetChars = 200
	leadChars    = 50
	// firstScanBytes is how much of a long text is tried first, since a match is usually near the start.
	firstScanBytes = 16 << 10
	// maxAnchors bounds the matches that are tried as a snippet's first.
	maxAnchors = 200
	// maxPlaces is how many matches of each phrase are considered.
	maxPlaces = 4096
)

// A place is where one of the query's phrases lies in a text, in bytes.
type place struct{ phrase, start, end int }

// places lists the places in the order of the text. It returns nil unless every phrase has one.
func (q *query) places(text string) []place {
	// These have the byte offsets of each slot. Of the terms that end in a slot, a sign's comes last.
	var starts, ends, signEnds []int
	inverted := inverter{only: q}
	inverted.StartDocument(0, postings.Length{})
	eachTerm(text, tokenize(text), func(t term) {
		inverted.addTerm(t)
		last := int(t.Slot + t.Span - 1)
		for len(starts) <= last {
			starts, ends, signEnds = append(starts, 0), append(ends, 0), append(signEnds, 0)
		}
		if starts[t.Slot], signEnds[last] = t.start, t.end; !isSigned(t.key) {
			ends[last] = t.end
		}
	})
	var found []place
	// A run that was just built is not damaged.
	_ = q.eachDocument(inverted.Run(), documentSet{true}, func(_ int, e *evidence) {
		phrases := q.exact
		if !e.hasAll(phrases) {
			if phrases = q.loose; !e.hasAll(phrases) {
				return
			}
		}
		for number, p := range phrases {
			ends, extents := ends, sortedByEnd(e.find(p))
			if isSigned(p.steps[len(p.steps)-1].Term) {
				ends = signEnds
			}
			for _, x := range extents[:min(len(extents), maxPlaces)] {
				found = append(found, place{number, starts[x.from], ends[x.to-1]})
			}
		}
	})
	slices.SortFunc(found, func(a, b place) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(b.end, a.end)) })
	return found
}

// snippet returns the part of the text that shows the most of the query. It returns nil if the text does not
// match.
func (q *query) snippet(text string) []*models.SnippetSpan {
	var found []place
	if len(text) > firstScanBytes {
		// Ending at a space cuts no word short.
		found = q.places(text[:strings.LastIndexAny(text[:firstScanBytes], " \n")+1])
	}
	if found == nil {
		found = q.places(text)
	}
	if found == nil {
		return nil
	}
	found = found[bestAnchor(text, found):]
	start, end := snippetBounds(text, found[0])

	var spans []*models.SnippetSpan
	add := func(to int, matched bool) {
		if to <= start {
			return
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Matched == matched {
			spans[last].Text += models.Text(text[start:to])
		} else {
			// A copy, so that a hit does not keep a long text in memory.
			spans = append(spans, &models.SnippetSpan{Text: models.Text(strings.Clone(text[start:to])), Matched: matched})
		}
		start = to
	}
	for _, m := range found {
		if m.start >= end {
			break
		}
		add(m.start, false)
		add(min(pastMarks(text, m.end), end), true)
	}
	add(end, false)
	return spans
}

// bestAnchor returns the index of the first match that has the most different phrases shortly after it.
func bestAnchor(text string, found []place) int {
	best, most := 0, 0
	for i, anchor := range found[:min(len(found), maxAnchors)] {
		reach := advanceChars(text, anchor.start, snippetChars-leadChars)
		phrases := map[int]bool{}
		for _, m := range found[i:] {
			if m.start >= reach {
				break
			}
			phrases[m.phrase] = true
		}
		if len(phrases) > most {
			best, most = i, len(phrases)
		}
	}
	return best
}

// snippetBounds picks the snippet's ends around a match, at spaces where there are some nearby.
func snippetBounds(text string, anchor place) (start, end int) {
	const nearby = 20
	start = anchor.start
	for range leadChars {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
	}
	if space := strings.IndexAny(text[start:anchor.start], " \n"); start > 0 && space >= 0 && space < nearby {
		start += space + 1
	}
	end = advanceChars(text, start, snippetChars)
	if space := strings.LastIndexAny(text[:end], " \n"); end < len(text) && space >= max(anchor.end, end-nearby) {
		end = space
	}
	return start, end
}

func advanceChars(text string, from, chars int) int {
	for range chars {
		_, size := utf8.DecodeRuneInString(text[from:])
		from += size
	}
	return from
}

// pastMarks moves an offset past any combining marks, so that they stay in one span with their letter.
func pastMarks(text string, from int) int {
	return len(text) - len(strings.TrimLeftFunc(text[from:], unicode.IsMark))
}
