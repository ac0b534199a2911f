package postings

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	// blockBytes lets four rows share a page of Postgres. A longer list gets a block to itself.
	blockBytes = 1900
	// pastAllTerms sorts after every term, because UTF-8 has no such byte.
	pastAllTerms = "\xff"
)

// A Block holds the terms that follow the previous block's bound, up to and including its own. A run's last
// bound is past all terms, so every look-up in a run finds a block.
type Block struct{ Bound, Terms []byte }

// A Run is blocks in the order of their bounds. A search reads only those that it needs.
type Run []Block

// With returns the run with more of its blocks added.
func (r Run) With(more Run) Run {
	all := slices.Concat(r, more)
	slices.SortFunc(all, func(a, b Block) int { return bytes.Compare(a.Bound, b.Bound) })
	return slices.CompactFunc(all, func(a, b Block) bool { return bytes.Equal(a.Bound, b.Bound) })
}

// A Range is one term, or all the terms that begin with it.
type Range struct {
	Term   string
	Prefix bool
}

// Last returns a value that no term of the range sorts after.
func (r Range) Last() string {
	if r.Prefix {
		return r.Term + pastAllTerms
	}
	return r.Term
}

// A Match is a term that lies in a range.
type Match struct {
	List List
	// Whole is set for the range's own term, and not for a longer one.
	Whole bool
}

// Find returns the run's terms in the range, in order.
func (r Run) Find(wanted Range) ([]Match, error) {
	var found []Match
	last := wanted.Last()
	first, _ := slices.BinarySearchFunc(r, []byte(wanted.Term), func(b Block, term []byte) int { return bytes.Compare(b.Bound, term) })
	terms := termReader{blocks: r[first:]}
	for terms.next() && string(terms.term) <= last {
		if string(terms.term) >= wanted.Term {
			found = append(found, Match{List: terms.list, Whole: len(terms.term) == len(wanted.Term)})
		}
	}
	return found, terms.err
}

// Merge joins whole runs into one, with only the documents that are marked in keep. Each run's documents must
// come after those of the run before it.
func Merge(runs []Run, keep []bool) (Run, error) {
	var readers, open []*termReader
	for _, run := range runs {
		reader := &termReader{blocks: run}
		if readers = append(readers, reader); reader.next() {
			open = append(open, reader)
		}
	}
	var merged runWriter
	var list listWriter
	var term []byte
	for len(open) > 0 {
		term = append(term[:0], slices.MinFunc(open, func(a, b *termReader) int { return bytes.Compare(a.term, b.term) }).term...)
		list.reset()
		stillOpen := open[:0]
		for _, reader := range open {
			if bytes.Equal(reader.term, term) {
				if err := reader.list.Each(keep, list.add); err != nil {
					return nil, err
				}
				if !reader.next() {
					continue
				}
			}
			stillOpen = append(stillOpen, reader)
		}
		if open = stillOpen; len(list.list) > 0 {
			merged.add(term, list.list)
		}
	}
	for _, reader := range readers {
		if reader.err != nil {
			return nil, reader.err
		}
	}
	return merged.finish(), nil
}

// termReader steps through the terms of some blocks.
type termReader struct {
	blocks Run
	// rest is the unread part of the current block.
	rest, term []byte
	list       List
	err        error
}

func (r *termReader) next() bool {
	for len(r.rest) == 0 {
		if len(r.blocks) == 0 {
			return false
		}
		r.rest, r.blocks = r.blocks[0].Terms, r.blocks[1:]
	}
	shared, at := numberAt(r.rest, 0)
	suffix, at := bytesAt(r.rest, at)
	if r.list, at = bytesAt(r.rest, at); at > len(r.rest) || shared > len(r.term) {
		r.blocks, r.rest, r.err = nil, nil, ErrDamaged
		return false
	}
	r.term, r.rest = append(r.term[:shared], suffix...), r.rest[at:]
	return true
}

// runWriter takes terms in order.
type runWriter struct {
	run             Run
	block, lastTerm []byte
}

func (w *runWriter) add(term []byte, list List) {
	if len(w.block) > 0 && len(w.block)+len(term)+len(list) > blockBytes {
		w.endBlock(w.lastTerm)
	}
	shared := 0
	for shared < min(len(term), len(w.lastTerm)) && term[shared] == w.lastTerm[shared] {
		shared++
	}
	w.block = appendBytes(appendBytes(binary.AppendUvarint(w.block, uint64(shared)), term[shared:]), list)
	w.lastTerm = append(w.lastTerm[:0], term...)
}

func (w *runWriter) endBlock(bound []byte) {
	w.run = append(w.run, Block{Bound: slices.Clone(bound), Terms: append([]byte{}, w.block...)})
	w.block, w.lastTerm = w.block[:0], w.lastTerm[:0]
}

func (w *runWriter) finish() Run {
	w.endBlock([]byte(pastAllTerms))
	return w.run
}
