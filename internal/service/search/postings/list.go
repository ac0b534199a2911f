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
	for at, slot := 0, int32(0); at < len(p.occurrences); {
		var step, shape int
		step, at = numberAt(p.occurrences, at)
		slot += int32(step >> 1)
		occurrence := Occurrence{Slot: slot, Span: 1}
		if step&1 == 1 {
			shape, at = numberAt(p.occurrences, at)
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

// Each visits the postings of the documents that are marked in among.
func (l List) Each(among []bool, visit func(Posting)) error {
	// A search spends most of its time here, mostly on postings that it passes over.
	for at, document := 0, 0; at < len(l); {
		var distance, terms, first int
		distance, at = numberAt(l, at)
		terms, at = numberAt(l, at)
		start := at
		if first, at = numberAt(l, at); first&1 == 1 {
			start, at = at, at+first>>2
		}
		if at > len(l) {
			return ErrDamaged
		}
		if document += distance; document < len(among) && among[document] {
			visit(Posting{document, Length{int32(terms), first&3 == 3}, l[start:at]})
		}
	}
	return nil
}

// numberAt returns the number at an offset, and the offset after it. That lies past the end if there is no number.
func numberAt(bytes []byte, at int) (value, next int) {
	for shift := uint(0); at < len(bytes) && shift < 32; shift += 7 {
		b := bytes[at]
		value, at = value|int(b&0x7f)<<shift, at+1
		if b < 0x80 {
			return value, at
		}
	}
	return 0, len(bytes) + 1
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

// bytesAt is numberAt for bytes that follow their length.
func bytesAt(block []byte, at int) (_ []byte, next int) {
	length, at := numberAt(block, at)
	if at+length > len(block) {
		return nil, len(block) + 1
	}
	return block[at : at+length], at + length
}
