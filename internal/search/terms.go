package search

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"
)

const (
	// A tsvector has room for these positions, and for 1 MB.
	maxPosition        = 16383
	maxPositionsOfTerm = 255
	maxTermBytes       = 600_000
	// termOverhead is the most that a segment's id adds to a term.
	termOverhead = 12

	// anySegment stands for the segment's id in a tsquery, until Postgres fills each one in.
	anySegment = "#"
)

// scopeTerm marks the documents of a conversation or a data source. No word starts as it does.
func scopeTerm(id uuid.UUID) string { return "@" + base64.RawURLEncoding.EncodeToString(id[:]) }

// A vector is a document's terms.
type vector struct {
	scopes []uuid.UUID
	// terms are in the order of the text where positioned is set. Where the
	// positions do not fit, each is there once, and phrases are checked against the text alone.
	terms      []string
	positioned bool
	bytes      int
}

func newVector(text string, scopes []uuid.UUID) vector {
	tokens := tokenize(text)
	v := vector{scopes: scopes, terms: make([]string, 0, len(tokens)), positioned: true}
	for i := range tokens {
		v.add(termAt(tokens, i))
	}
	if len(tokens) <= maxPositionsOfTerm {
		return v
	}
	distinct, counts := vector{scopes: scopes}, map[string]int{}
	for _, term := range v.terms {
		if counts[term]++; counts[term] == 1 {
			distinct.add(term)
		}
		if distinct.bytes > maxTermBytes {
			break
		}
	}
	if len(tokens) > maxPosition || v.bytes > maxTermBytes || slices.Max(slices.Collect(maps.Values(counts))) > maxPositionsOfTerm {
		return distinct
	}
	return v
}

func (v *vector) add(term string) {
	v.terms, v.bytes = append(v.terms, term), v.bytes+termOverhead+len(term)
}

// in writes the vector as a tsvector of that segment. Postgres merges the repeats, and no term needs quoting.
func (v vector) in(segment int64) string {
	prefix := " " + strconv.FormatInt(segment, 16) + "."
	text := make([]byte, 0, v.bytes)
	for i, term := range v.terms {
		if text = append(append(text, prefix...), term...); v.positioned {
			text = strconv.AppendInt(append(text, ':'), int64(i+1), 10)
		}
	}
	for _, scope := range v.scopes {
		text = append(append(text, prefix...), scopeTerm(scope)...)
	}
	return string(text)
}

// tsqueries are a query in the forms that Postgres needs. An empty one does not apply.
type tsqueries struct {
	// AllTerms asks the index for every term, wherever it stands.
	AllTerms string
	// WholeTerms leaves out the prefixes, which cost the index far more. It is set where there are both.
	WholeTerms string
	// InOrder checks the phrases.
	InOrder string
	// Finished is the last word, as a whole word.
	Finished string
	// AnyTerm is what the rank counts.
	AnyTerm string
}

func (q query) tsqueries(scopes []uuid.UUID) tsqueries {
	var forms tsqueries
	var whole, prefixes, phrases []string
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
			} else {
				whole = append(whole, operand)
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
	for _, scope := range scopes {
		whole = append(whole, quoteTerm(scopeTerm(scope)))
	}
	forms.AllTerms = join(" & ", whole, prefixes)
	if len(prefixes) > 0 {
		forms.WholeTerms = join(" & ", whole)
	}
	return forms
}

func quoteTerm(term string) string { return "'" + anySegment + "." + term + "'" }

func join(operator string, operands ...[]string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(slices.Concat(operands...)))), operator)
}
