package search

import (
	"hash/maphash"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// A cursor holds a score, so an exact match must keep the score that it had in release 0.1.0. That was
// Postgres's ts_rank with normalisation 1, and the code below follows it down to its float32 rounding.

const (
	// The frequency of the query's words counts for less than one unit.
	scoreUnit     = 1_000_000
	finishedBonus = scoreUnit
	titleBonus    = 2 * scoreUnit
	// loosePenalty makes the score of every loose match negative.
	loosePenalty = 4 * scoreUnit

	// In a text that is longer or more repetitive than this, each term counts once.
	maxCountedTokens  = 16383
	maxCountedRepeats = 255
	shortWordChars    = 4
)

// score reports whether the document matches, and how well.
func (q *query) score(e *evidence) (score int32, matches bool) {
	if e.hasAll(q.exact) {
		if q.hasLastWordInFull(e) {
			score = finishedBonus
		}
		return score + q.frequency(e, q.exact, func(t termCount) int { return t.written }), true
	}
	if q.loose != nil && e.hasAll(q.loose) {
		return q.frequency(e, q.loose, func(t termCount) int { return t.all }) - loosePenalty, true
	}
	return 0, false
}

func (q *query) hasLastWordInFull(e *evidence) bool {
	number := slices.Index(q.ranges, postings.Range{Term: q.unfinished, Prefix: true})
	return number >= 0 && slices.ContainsFunc(e.terms[number], func(t termCount) bool { return t.whole && t.written > 0 })
}

// frequency favours short texts in which the phrases' terms occur often. Each repeat adds less than the one before.
func (q *query) frequency(e *evidence, phrases []phrase, count func(termCount) int) int32 {
	const weight, sumOfInverseSquares = float32(0.1), 1.64493406685
	length, countsOnce := e.length.Terms, e.length.CountsOnce
	var rank float32
	sought := 0
	for number := range q.ranges {
		if !slices.ContainsFunc(phrases, func(p phrase) bool { return p.looksUp(number) }) {
			continue
		}
		sought++
		for _, t := range e.terms[number] {
			var sum float32
			for n := 1; n <= count(t) && (n == 1 || !countsOnce); n++ {
				sum += weight / float32(n*n)
			}
			rank = float32(float64(rank) + float64(weight+sum-weight)/sumOfInverseSquares)
		}
	}
	rank = float32(float64(rank/float32(sought)) / math.Log2(float64(length+1)))
	return int32(math.RoundToEven(min(scoreUnit*float64(rank), scoreUnit-1)))
}

func (p phrase) looksUp(number int) bool {
	return slices.ContainsFunc(p.steps, func(s step) bool { return s.number == number })
}

var pairSeed = maphash.MakeSeed()

// lengthOf counts a document's tokens, its different pairs of short words, and its containers.
func lengthOf(tokens []token, containers int) postings.Length {
	pairs := make([]uint64, 0, 64)
	for i := range len(tokens) - 1 {
		if isShortPair(tokens[i], tokens[i+1]) {
			pairs = append(pairs, maphash.Comparable(pairSeed, [2]string{tokens[i].key, tokens[i+1].key}))
		}
	}
	slices.Sort(pairs)
	extra := len(slices.Compact(pairs)) + containers
	if len(tokens) > maxCountedRepeats {
		counts, most := map[string]int{}, 0
		for i := range tokens {
			key := termAt(tokens, i)
			counts[key]++
			most = max(most, counts[key])
		}
		if len(tokens) > maxCountedTokens || most > maxCountedRepeats {
			return postings.Length{Terms: int32(len(counts) + extra), CountsOnce: true}
		}
	}
	return postings.Length{Terms: int32(len(tokens) + extra)}
}

func isShortPair(first, second token) bool {
	return !first.unspaced && !second.unspaced && isShortWord(first.key) && isShortWord(second.key)
}

func isShortWord(key string) bool { return utf8.RuneCountInString(key) <= shortWordChars }
