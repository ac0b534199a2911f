package postings

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// TermID stands for a term within one Builder. The ids count up from 0.
type TermID int32

// Builder makes a run from documents. Its zero value is ready to use.
type Builder struct {
	ids       map[string]TermID
	terms     []string
	documents []Posting
	uses      []use
}

// A use is an occurrence with its term, and with its document as an index into Builder.documents.
type use struct {
	Occurrence
	term     TermID
	document int32
}

// NewBuilder returns a Builder with room for texts of about that many bytes.
func NewBuilder(textBytes int) Builder {
	const bytesPerUse, bytesPerTerm, maxBytes = 5, 12, 512 << 10
	textBytes = min(textBytes, maxBytes)
	return Builder{
		ids: make(map[string]TermID, textBytes/bytesPerTerm), terms: make([]string, 0, textBytes/bytesPerTerm),
		uses: make([]use, 0, textBytes/bytesPerUse),
	}
}

// StartDocument begins a document, whose number must be higher than those before it.
func (b *Builder) StartDocument(number int, length Length) {
	b.documents = append(b.documents, Posting{Document: number, Length: length})
}

// Term returns the term's id.
func (b *Builder) Term(term string) TermID {
	id, known := b.ids[term]
	if !known {
		if b.ids == nil {
			b.ids = map[string]TermID{}
		}
		id = TermID(len(b.terms))
		b.ids[term], b.terms = id, append(b.terms, term)
	}
	return id
}

// Add adds an occurrence to the current document. Its slot must not be lower than the term's previous one.
func (b *Builder) Add(term TermID, o Occurrence) {
	b.uses = append(b.uses, use{o, term, int32(len(b.documents) - 1)})
}

// Run returns the run of all the documents.
func (b *Builder) Run() Run {
	// Each term's uses are chained in their order, which is cheaper than sorting them.
	const none = -1
	first, next := slices.Repeat([]int32{none}, len(b.terms)), make([]int32, len(b.uses))
	for i, u := range slices.Backward(b.uses) {
		next[i], first[u.term] = first[u.term], int32(i)
	}

	var run runWriter
	var list listWriter
	var occurrences []byte
	for _, term := range b.sortedTerms() {
		id := term.id
		list.reset()
		for i := first[id]; i != none; {
			document, slot := b.uses[i].document, int32(0)
			for occurrences = occurrences[:0]; i != none && b.uses[i].document == document; i = next[i] {
				occurrences, slot = appendOccurrence(occurrences, b.uses[i].Occurrence, slot), b.uses[i].Slot
			}
			posting := b.documents[document]
			posting.occurrences = occurrences
			list.add(posting)
		}
		if len(list.list) > 0 {
			run.add([]byte(b.terms[id]), list.list)
		}
	}
	return run.finish()
}

// A sortKey has a term's first bytes as a number, so that most comparisons need not fetch the term.
type sortKey struct {
	start uint64
	id    TermID
}

func (b *Builder) sortedTerms() []sortKey {
	keys := make([]sortKey, len(b.terms))
	for id, term := range b.terms {
		var start [8]byte
		copy(start[:], term)
		keys[id] = sortKey{binary.BigEndian.Uint64(start[:]), TermID(id)}
	}
	slices.SortFunc(keys, func(x, y sortKey) int {
		if x.start != y.start {
			return cmp.Compare(x.start, y.start)
		}
		return strings.Compare(b.terms[x.id], b.terms[y.id])
	})
	return keys
}
