package search

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"
)

const (
	// A tsvector has room for these positions, and for 1 MB.
	maxPosition        = 16383
	maxPositionsOfTerm = 255
	maxTermBytes       = 900_000
	// termOverhead is the most that a segment's id adds to a term.
	termOverhead = 12

	shortWordChars = 4
	// A prefix of up to shortPrefixChars begins so many words that the index is slow to list them.
	shortPrefixChars = 2

	// anySegment stands for the segment's id in a tsquery, until Postgres fills each one in.
	anySegment = "#"
)

// containerTerm returns the term that marks the documents of a conversation or a data source. It begins with a
// character that no word has.
func containerTerm(id uuid.UUID) string { return "@" + base64.RawURLEncoding.EncodeToString(id[:]) }

// pairTerm returns one term for a short word together with a short word after it, and "" for other tokens. Short
// words are the common ones in any language. Without these pairs, a phrase of them would have to be checked
// against most documents.
func pairTerm(tokens []token, i int) string {
	short := func(t token) bool { return !t.unspaced && utf8.RuneCountInString(t.key) <= shortWordChars }
	if i+1 < len(tokens) && short(tokens[i]) && short(tokens[i+1]) {
		return "+" + tokens[i].key + "+" + tokens[i+1].key
	}
	return ""
}

// A vector is a document's terms.
type vector struct {
	// placed has a term for each token, in order. It is empty where the
	// positions do not fit, and phrases are then checked against the text alone.
	placed []string
	// unplaced terms have no position.
	unplaced []string
	bytes    int
}

func newVector(text string, containers []uuid.UUID) vector {
	var v vector
	tokens := tokenize(text)
	for i := range tokens[:min(len(tokens), maxPosition)] {
		v.add(&v.placed, termAt(tokens, i))
		v.add(&v.unplaced, pairTerm(tokens, i))
	}
	if len(tokens) > maxPosition || v.bytes > maxTermBytes || repeatsTooOften(v.placed) {
		v = withoutPositions(tokens)
	}
	for _, scope := range containers {
		v.add(&v.unplaced, containerTerm(scope))
	}
	return v
}

func repeatsTooOften(terms []string) bool {
	if len(terms) <= maxPositionsOfTerm {
		return false
	}
	counts := map[string]int{}
	return slices.ContainsFunc(terms, func(term string) bool {
		counts[term]++
		return counts[term] > maxPositionsOfTerm
	})
}

// withoutPositions returns a vector with each term once, for as much of the text as fits.
func withoutPositions(tokens []token) vector {
	var v vector
	known := map[string]bool{}
	for i := 0; i < len(tokens) && v.bytes <= maxTermBytes; i++ {
		for _, term := range []string{termAt(tokens, i), pairTerm(tokens, i)} {
			if !known[term] {
				known[term] = true
				v.add(&v.unplaced, term)
			}
		}
	}
	return v
}

func (v *vector) add(terms *[]string, term string) {
	if term != "" {
		*terms, v.bytes = append(*terms, term), v.bytes+termOverhead+len(term)
	}
}

// in writes the vector as a tsvector of that segment. Postgres merges the repeats, and no term needs quoting.
func (v vector) in(segment int64) string {
	prefix := " " + strconv.FormatInt(segment, 16) + "."
	text := make([]byte, 0, v.bytes)
	for i, term := range v.placed {
		text = strconv.AppendInt(append(append(append(text, prefix...), term...), ':'), int64(i+1), 10)
	}
	for _, term := range v.unplaced {
		text = append(append(text, prefix...), term...)
	}
	return string(text)
}

// tsqueries holds the forms of one query that rankSQL needs. An empty form does not apply to the query.
type tsqueries struct {
	// AllTerms asks the index for every term, wherever it stands.
	AllTerms string
	// WholeTerms leaves out the prefixes. It is set where one of those is short.
	WholeTerms string
	// InOrder checks the phrases.
	InOrder string
	// Finished is the last word, as a whole word.
	Finished string
	// AnyTerm is what the rank counts.
	AnyTerm string
}

func (q query) tsqueries(containers []uuid.UUID) tsqueries {
	var forms tsqueries
	var whole, prefixes, narrowing, phrases []string
	shortPrefix := false
	for _, p := range q {
		var inOrder strings.Builder
		previous := 0
		for i, t := range p.tokens {
			if i > 0 && p.tokens[i-1].joined && !t.joined {
				// The pair before holds this character.
				continue
			}
			operand := quoteTerm(termAt(p.tokens, i))
			unfinished := p.open && i == len(p.tokens)-1 && !t.unspaced
			if unfinished {
				forms.Finished = operand
			}
			if unfinished || t.unspaced && !t.joined {
				operand += ":*"
				prefixes = append(prefixes, operand)
				shortPrefix = shortPrefix || utf8.RuneCountInString(t.key) <= shortPrefixChars
			} else {
				whole = append(whole, operand)
			}
			if pair := pairTerm(p.tokens, max(i-1, 0)); i > 0 && pair != "" && !unfinished {
				narrowing = append(narrowing, quoteTerm(pair))
			}
			if i > 0 {
				fmt.Fprintf(&inOrder, " <%d> ", i-previous)
			}
			inOrder.WriteString(operand)
			previous = i
		}
		if previous > 0 {
			phrases = append(phrases, inOrder.String())
		}
	}
	forms.InOrder, forms.AnyTerm = strings.Join(phrases, " & "), join(" | ", whole, prefixes)
	for _, scope := range containers {
		narrowing = append(narrowing, quoteTerm(containerTerm(scope)))
	}
	forms.AllTerms = join(" & ", whole, narrowing, prefixes)
	if shortPrefix {
		forms.WholeTerms = join(" & ", whole, narrowing)
	}
	return forms
}

func quoteTerm(term string) string { return "'" + anySegment + "." + term + "'" }

func join(operator string, operands ...[]string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(slices.Concat(operands...)))), operator)
}
