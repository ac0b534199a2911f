package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

const (
	// Whatever a query holds beyond these limits is ignored.
	maxQueryBytes  = 4096
	maxQueryTokens = 64

	quotes = `"“”„＂«»「」『』`
	// Other punctuation ties words into a phrase, as in snake_case or example.com.
	listMarks = ",;，；、。！？"
)

// A query is phrases that must all be there. It has no operators.
type query struct {
	// A text that has the exact phrases is an exact match. The loose ones also accept other forms of the words.
	exact, loose []phrase
	// ranges has what the steps of the phrases look up, in sorted order.
	ranges []postings.Range
	// unfinished is the last word, if it may be the start of a longer one.
	unfinished string
	// initials marks the first bytes of the ranges.
	initials [256]bool
	// chains is the work space of eachDocument.
	chains chains
}

// A phrase is found where a series of its steps, from slot 0 to its last, matches adjacent terms of a text.
// A loose phrase offers several series, such as "orderhistory" and "order", "history".
type phrase struct {
	// steps is sorted by from.
	steps []step
	slots int32
}

type step struct {
	postings.Range
	// number is the index of the range in query.ranges.
	number   int
	from, to int32
	// skip is how many slots of the text the step covers beyond the term that it matches.
	skip int32
	// loosest is the last of the forms that the step accepts.
	loosest postings.Form
}

func parseQuery(text string) *query {
	var sections []section
	room := maxQueryTokens
	texts := splitAtQuotes(head(text, maxQueryBytes))
	for i, text := range texts {
		tokens := tokenize(text)
		if tokens = tokens[:min(len(tokens), room)]; len(tokens) > 0 {
			tokens[len(tokens)-1].joined = false
			room -= len(tokens)
			sections = append(sections, section{text: text, tokens: tokens, quoted: i%2 == 1, closed: i%2 == 1 && i < len(texts)-1})
		}
	}
	q := &query{}
	for i, s := range sections {
		s.addTo(q, i == len(sections)-1 && !s.closed)
	}
	q.numberRanges()
	return q
}

func splitAtQuotes(text string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		if strings.ContainsRune(quotes, r) {
			return '"'
		}
		return r
	}, text), `"`)
}

// A section is the text between two quotes, or outside them.
type section struct {
	text           string
	tokens         []token
	quoted, closed bool
}

// addTo adds the section's phrases to the query. In an open section, the last word matches as a prefix, for a
// user who is still typing.
func (s section) addTo(q *query, open bool) {
	var terms []term
	eachTerm(s.text, s.tokens, func(t term) {
		if last := len(terms) - 1; t.Form == postings.Written && last >= 0 && terms[last].token == t.token {
			// C++ is not a way to ask for C.
			terms = terms[:last]
		}
		terms = append(terms, t)
	})
	var exact, loose []step
	// These are the slots at which a phrase starts, followed by the section's end.
	var exactCuts, looseCuts []int32
	var end, numberEnd int32
	for _, t := range terms {
		next, isStep := s.stepFor(t, open)
		if t.Form == postings.Written {
			if end = t.Slot + t.Span; t.token == 0 || !s.quoted && strings.ContainsFunc(gapBefore(s.text, s.tokens, t.token), endsPhrase) {
				// "100,200" is one number, but loosely it is also a list of two.
				if looseCuts = append(looseCuts, t.Slot); t.Slot >= numberEnd {
					exactCuts = append(exactCuts, t.Slot)
				}
			}
			if isStep {
				exact = append(exact, next)
			}
			if next.Prefix && !s.tokens[t.token].unspaced {
				q.unfinished = t.key
			}
		} else {
			numberEnd = max(numberEnd, t.Slot+t.Span)
		}
		if isStep {
			loose = append(loose, s.loosen(next)...)
		}
	}
	q.exact = append(q.exact, cutIntoPhrases(exact, append(exactCuts, end))...)
	q.loose = append(q.loose, cutIntoPhrases(loose, append(looseCuts, end))...)
}

func endsPhrase(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(listMarks, r) }

// stepFor returns the step that finds a term of the query. It reports false if another step covers the term.
func (s section) stepFor(t term, open bool) (step, bool) {
	next := step{Range: postings.Range{Term: t.key}, from: t.Slot, to: t.Slot + t.Span}
	switch at := s.tokens[t.token]; {
	case !at.unspaced:
		next.Prefix = open && t.end == s.tokens[len(s.tokens)-1].end && (t.Form != postings.Written || t.token == len(s.tokens)-1)
	case at.joined && !s.tokens[t.token+1].joined:
		// The last pair of a run of characters stands for both of them.
		next.to, next.skip = next.to+1, 1
	case !at.joined && t.token > 0 && s.tokens[t.token-1].joined:
		return next, false
	case !at.joined:
		next.Prefix = true
	}
	return next, true
}

// loosen returns the steps that find other forms of the step's term too. Quoted words are not stemmed.
func (s section) loosen(exact step) []step {
	loose := exact
	if loose.loosest = postings.Derived; s.quoted {
		return []step{loose}
	}
	stem := loose
	stem.Range, stem.loosest = postings.Range{Term: stemOf(exact.Term)}, postings.Stem
	if stem.Range == loose.Range {
		return []step{stem}
	}
	return []step{loose, stem}
}

// cutIntoPhrases makes a phrase of each stretch between two cuts. A step that crosses a cut serves both sides.
func cutIntoPhrases(steps []step, cuts []int32) []phrase {
	var phrases []phrase
	for i, from := range cuts[:len(cuts)-1] {
		p := phrase{slots: cuts[i+1] - from}
		for _, s := range steps {
			if s.from, s.to = max(s.from-from, 0), min(s.to-from, p.slots); s.from < s.to {
				p.steps = append(p.steps, s)
			}
		}
		phrases = append(phrases, p)
	}
	return phrases
}

// withoutLoose returns a query that finds only the exact matches, and gives them the same scores.
func (q *query) withoutLoose() *query {
	exact := &query{unfinished: q.unfinished}
	for _, p := range q.exact {
		exact.exact = append(exact.exact, phrase{slices.Clone(p.steps), p.slots})
	}
	exact.numberRanges()
	return exact
}

func (q *query) numberRanges() {
	phrases := slices.Concat(q.exact, q.loose)
	for _, p := range phrases {
		for _, s := range p.steps {
			if q.initials[s.Term[0]] = true; !slices.Contains(q.ranges, s.Range) {
				q.ranges = append(q.ranges, s.Range)
			}
		}
	}
	slices.SortFunc(q.ranges, func(a, b postings.Range) int { return strings.Compare(a.Term, b.Term) })
	for _, p := range phrases {
		for i := range p.steps {
			p.steps[i].number = slices.Index(q.ranges, p.steps[i].Range)
		}
	}
}

// widest returns the phrases that every match has, be it exact or loose.
func (q *query) widest() []phrase {
	if q.loose == nil {
		return q.exact
	}
	return q.loose
}

// A requirement is ranges of which every match has at least one.
type requirement []postings.Range

// requirements lists what a text must have in order to match, with the likely rarest first.
func (q *query) requirements() []requirement {
	var all []requirement
	for _, p := range q.widest() {
		for slot := range p.slots {
			var r requirement
			for _, s := range p.steps {
				if s.from <= slot && slot < s.to && !slices.Contains(r, s.Range) {
					r = append(r, s.Range)
				}
			}
			if !slices.ContainsFunc(all, func(known requirement) bool { return slices.Equal(known, r) }) {
				all = append(all, r)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b requirement) int { return cmp.Compare(b.rarity(), a.rarity()) })
	return all
}

// rarity is a guess that goes by length: short words are the common ones in any language.
func (r requirement) rarity() int {
	rarity := 2 * maxWordBytes
	for _, wanted := range r {
		if wanted.Prefix {
			rarity = min(rarity, 2*len(wanted.Term)-3)
		} else {
			rarity = min(rarity, 2*len(wanted.Term))
		}
	}
	return rarity
}

// isShortPrefix reports whether the range may hold a large share of all words.
func isShortPrefix(r postings.Range) bool {
	return r.Prefix && len(r.Term) <= 2
}
