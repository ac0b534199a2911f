package search

import (
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// An inverter turns texts into a run. The indexer stores such runs. A search makes them in memory, of the texts
// that it reads itself, so that one piece of code decides what matches and how it ranks.
type inverter struct {
	postings.Builder
	// only, if set, limits the run to the terms that the query can match.
	only *query
	// stems has the stem of each term that has been seen, because stemming is slow.
	stems []postings.TermID
}

func (v *inverter) add(number int, text string, containers []uuid.UUID) {
	tokens := tokenize(text)
	v.StartDocument(number, lengthOf(tokens, len(containers)))
	eachTerm(text, tokens, v.addTerm)
	for _, id := range containers {
		v.Add(v.Term(containerTerm(id)), postings.Occurrence{Span: 1})
	}
}

func (v *inverter) addTerm(t term) {
	// A stem begins with the same letter as its word.
	if v.only != nil && !v.only.initials[t.key[0]] {
		return
	}
	id := v.Term(t.key)
	v.Add(id, t.Occurrence)

	const unknown = -1
	for len(v.stems) <= int(id) {
		v.stems = append(v.stems, unknown)
	}
	if v.stems[id] == unknown {
		v.stems[id] = id
		if stem := stemOf(t.key); stem != t.key {
			v.stems[id] = v.Term(stem)
		}
	}
	if v.stems[id] != id {
		t.Form = postings.Stem
		v.Add(v.stems[id], t.Occurrence)
	}
}
