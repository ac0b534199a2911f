// Package postings is the stored format of the search index, with no database. A run is an immutable inverted
// index of some documents: a list for each term, sorted by term and cut into blocks that each fit a table row.
//
// All numbers are unsigned varints. A block is a series of terms, each written as
//
//	bytes shared with the previous term, length of the rest, the rest, length of the list, the list
//
// A list is a series of postings, each written as
//
//	distance from the previous document, the document's Length.Terms, the occurrences
//
// An occurrence is its distance from the previous slot, doubled. One is added if another number follows, which
// is the span times four plus the form. Without that number, the occurrence is Written and spans one slot.
//
// Most postings have one such plain occurrence, which is an even number. The occurrences of any other posting
// follow an odd number: their length times four, plus two for Length.CountsOnce, plus one.
package postings

import (
	"encoding/binary"
	"errors"
)

// ErrDamaged means that stored bytes are not in this package's format.
var ErrDamaged = errors.New("a block of the search index is damaged")

// Form says how a term relates to the text.
type Form uint8

// These are the forms of a term.
const (
	// Written is a whole word of the text.
	Written Form = iota
	// Derived is a part of a word, or a number without its separators.
	Derived
	// Stem is the stem of a term of either other form.
	Stem
)

// An Occurrence is one place of a term in a document. Slots count the smallest parts of the text's words.
type Occurrence struct {
	Slot, Span int32
	Form       Form
}

// Length is what ranking needs to know of a document as a whole. Every posting repeats it, so that a search
// can rank its matches without reading a row for each.
type Length struct {
	Terms int32
	// CountsOnce means that a term's repeats do not count.
	CountsOnce bool
}

// A Posting is the occurrences of one term in one document.
type Posting struct {
	Document    int
	Length      Length
	occurrences []byte
}

// AppendOccurrences appends the posting's occurrences in the order of their slots.
func (p Posting) AppendOccurrences(to []Occurrence) []Occurrence {
	slot := int32(0)
	for in := (reader{rest: p.occurrences}); len(in.rest) > 0; {
		step := in.number()
		slot += int32(step >> 1)
		occurrence := Occurrence{Slot: slot, Span: 1}
		if step&1 == 1 {
			shape := in.number()
			occurrence.Span, occurrence.Form = int32(shape>>2), Form(shape&3)
		}
		to = append(to, occurrence)
	}
	return to
}

func appendOccurrence(to []byte, o Occurrence, previousSlot int32) []byte {
	step := uint64(o.Slot-previousSlot) << 1
	if o.Span == 1 && o.Form == Written {
		return binary.AppendUvarint(to, step)
	}
	return binary.AppendUvarint(binary.AppendUvarint(to, step|1), uint64(o.Span)<<2|uint64(o.Form))
}

// A List is the postings of one term, in the order of their documents.
type List []byte

// Each visits the list's postings.
func (l List) Each(visit func(Posting)) error {
	in := reader{rest: l}
	for document := 0; len(in.rest) > 0; {
		document += in.number()
		posting := Posting{Document: document, Length: Length{Terms: int32(in.number())}}
		start := in.rest
		if first := in.number(); first&1 == 0 {
			posting.occurrences = start[:len(start)-len(in.rest)]
		} else {
			posting.Length.CountsOnce, posting.occurrences = first&2 != 0, in.take(first>>2)
		}
		if in.err != nil {
			return in.err
		}
		visit(posting)
	}
	return nil
}

type listWriter struct {
	list         List
	lastDocument int
}

func (w *listWriter) add(p Posting) {
	w.list = binary.AppendUvarint(w.list, uint64(p.Document-w.lastDocument))
	w.list = binary.AppendUvarint(w.list, uint64(p.Length.Terms))
	header := uint64(len(p.occurrences))<<2 | 1
	if p.Length.CountsOnce {
		w.list = binary.AppendUvarint(w.list, header|2)
	} else if _, size := binary.Uvarint(p.occurrences); size != len(p.occurrences) {
		w.list = binary.AppendUvarint(w.list, header)
	}
	w.list, w.lastDocument = append(w.list, p.occurrences...), p.Document
}

func (w *listWriter) reset() { w.list, w.lastDocument = w.list[:0], 0 }

func appendBytes(to, bytes []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(bytes))), bytes...)
}

// reader has nothing left once it has met an error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) number() int {
	if len(r.rest) > 0 && r.rest[0] < 0x80 {
		value := r.rest[0]
		r.rest = r.rest[1:]
		return int(value)
	}
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) bytes() []byte { return r.take(r.number()) }

func (r *reader) take(length int) []byte {
	if length > len(r.rest) {
		r.fail()
		return nil
	}
	bytes := r.rest[:length]
	r.rest = r.rest[length:]
	return bytes
}

func (r *reader) fail() { r.rest, r.err = nil, ErrDamaged }
