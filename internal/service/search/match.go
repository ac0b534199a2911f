package search

import (
	"cmp"
	"slices"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// documentSet marks documents of one run by their numbers.
type documentSet []bool

// documentsWith returns the documents, among those given, that meet the requirement in the run, and their count.
// If accept is set, only the postings that it accepts count.
func documentsWith(run postings.Run, r requirement, among documentSet, accept func(postings.Posting) bool) (found documentSet, count int, err error) {
	found = make(documentSet, len(among))
	mark := func(p postings.Posting) {
		if (accept == nil || accept(p)) && !found[p.Document] {
			found[p.Document] = true
			count++
		}
	}
	for _, wanted := range r {
		terms, err := run.Find(wanted)
		for i := 0; i < len(terms) && err == nil; i++ {
			err = terms[i].List.Each(among, mark)
		}
		if err != nil {
			return nil, 0, err
		}
	}
	return found, count, nil
}

// evidence is what one document has of a query's ranges.
type evidence struct {
	length postings.Length
	// terms and occurrences each have an element for each range. The occurrences are sorted by slot.
	terms       [][]termCount
	occurrences [][]postings.Occurrence
	// reached is the work space of find.
	reached [][]extent
}

// termCount says how often one term occurs in a document.
type termCount struct {
	written, all int
	whole        bool
}

// An extent is the slots of a text from one up to, and not including, another.
type extent struct{ from, to int32 }

// chains links each document's postings. The first link is a placeholder, so that 0 can end a chain.
type chains struct {
	links       []link
	first, last []int32
}

type link struct {
	postings.Posting
	number, next int32
	whole        bool
}

func (c *chains) reset(documents int) {
	c.links = append(c.links[:0], link{})
	c.first, c.last = append(c.first[:0], make([]int32, documents)...), slices.Grow(c.last[:0], documents)[:documents]
}

func (c *chains) add(l link) {
	added := int32(len(c.links))
	if c.links = append(c.links, l); c.first[l.Document] == 0 {
		c.first[l.Document] = added
	} else {
		c.links[c.last[l.Document]].next = added
	}
	c.last[l.Document] = added
}

// eachDocument visits, in order, those of the documents that have any of the query's ranges in the run. The
// evidence is valid only during the visit.
func (q *query) eachDocument(run postings.Run, documents documentSet, visit func(number int, e *evidence)) error {
	q.chains.reset(len(documents))
	for number, wanted := range q.ranges {
		terms, err := run.Find(wanted)
		for i := 0; i < len(terms) && err == nil; i++ {
			err = terms[i].List.Each(documents, func(p postings.Posting) {
				q.chains.add(link{Posting: p, number: int32(number), whole: terms[i].Whole})
			})
		}
		if err != nil {
			return err
		}
	}
	links := q.chains.links
	e := &evidence{terms: make([][]termCount, len(q.ranges)), occurrences: make([][]postings.Occurrence, len(q.ranges))}
	for document, i := range q.chains.first {
		if i == 0 {
			continue
		}
		for number := range q.ranges {
			e.terms[number], e.occurrences[number] = e.terms[number][:0], e.occurrences[number][:0]
		}
		for ; i != 0; i = links[i].next {
			e.add(int(links[i].number), links[i].whole, links[i].Posting)
		}
		for number, terms := range e.terms {
			if len(terms) > 1 {
				slices.SortFunc(e.occurrences[number], func(a, b postings.Occurrence) int { return cmp.Compare(a.Slot, b.Slot) })
			}
		}
		visit(document, e)
	}
	return nil
}

func (e *evidence) add(number int, whole bool, p postings.Posting) {
	before := len(e.occurrences[number])
	e.length, e.occurrences[number] = p.Length, p.AppendOccurrences(e.occurrences[number])
	count := termCount{all: len(e.occurrences[number]) - before, whole: whole}
	for _, o := range e.occurrences[number][before:] {
		if o.Form == postings.Written {
			count.written++
		}
	}
	e.terms[number] = append(e.terms[number], count)
}

func (e *evidence) hasAll(phrases []phrase) bool {
	return !slices.ContainsFunc(phrases, func(p phrase) bool { return len(e.find(p)) == 0 })
}

// find returns the places where the document has the phrase. They are valid until the next call.
func (e *evidence) find(p phrase) []extent {
	// reached[n] has the places that match the phrase up to its slot n.
	for len(e.reached) <= int(p.slots) {
		e.reached = append(e.reached, nil)
	}
	for slot := range p.slots + 1 {
		e.reached[slot] = e.reached[slot][:0]
	}
	for i, s := range p.steps {
		if s.from > 0 && s.from != p.steps[i-1].from {
			e.reached[s.from] = sortedByEnd(e.reached[s.from])
		}
		before := e.reached[s.from]
		for _, o := range e.occurrences[s.number] {
			for len(before) > 0 && before[0].to < o.Slot {
				before = before[1:]
			}
			if s.from > 0 && len(before) == 0 {
				break
			}
			switch end := o.Slot + o.Span + s.skip; {
			case o.Form > s.loosest:
			case s.from == 0:
				e.reached[s.to] = append(e.reached[s.to], extent{o.Slot, end})
			case before[0].to == o.Slot:
				e.reached[s.to] = append(e.reached[s.to], extent{before[0].from, end})
			}
		}
	}
	return e.reached[p.slots]
}

func sortedByEnd(places []extent) []extent {
	if len(places) > 1 {
		slices.SortFunc(places, func(a, b extent) int { return cmp.Or(cmp.Compare(a.to, b.to), cmp.Compare(a.from, b.from)) })
	}
	return places
}
