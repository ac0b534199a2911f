package postings_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

type use struct {
	document int
	length   postings.Length
	postings.Occurrence
}

var all = slices.Repeat([]bool{true}, 1000)

func usesIn(t *testing.T, run postings.Run, wanted postings.Range) (uses []use) {
	matches, err := run.Find(wanted)
	require.NoError(t, err)
	for _, match := range matches {
		require.NoError(t, match.List.Each(all, func(p postings.Posting) {
			for _, o := range p.AppendOccurrences(nil) {
				uses = append(uses, use{p.Document, p.Length, o})
			}
		}))
	}
	return uses
}

func TestMergedRunsHoldWhatWasAddedAndKept(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	keep := slices.Repeat([]bool{false, true, true, true, true}, 200)
	var runs []postings.Run
	kept := map[string][]use{}
	for first := 0; first < 1000; first += 200 {
		var builder postings.Builder
		for document := first; document < first+200; document++ {
			length := postings.Length{Terms: random.Int32N(100_000), CountsOnce: random.IntN(5) == 0}
			builder.StartDocument(document, length)
			for i := range int32(random.IntN(30)) {
				term := fmt.Sprint(random.IntN(1 + random.IntN(1+random.IntN(3000))))
				o := postings.Occurrence{Slot: i * i, Span: 1 + random.Int32N(2)*40, Form: postings.Form(random.IntN(3))}
				if builder.Add(builder.Term(term), o); keep[document] {
					kept[term] = append(kept[term], use{document, length, o})
				}
			}
		}
		runs = append(runs, builder.Run())
	}
	merged, err := postings.Merge(runs, keep)
	require.NoError(t, err)
	require.Greater(t, len(merged), 20)

	terms := slices.Sorted(maps.Keys(kept))
	for n := range 3000 {
		term := fmt.Sprint(n)
		require.Equal(t, kept[term], usesIn(t, merged, postings.Range{Term: term}), term)
	}
	for _, prefix := range []string{"1", "25", "999", "x"} {
		var want []use
		for _, term := range terms {
			if strings.HasPrefix(term, prefix) {
				want = append(want, kept[term]...)
			}
		}
		require.Equal(t, want, usesIn(t, merged, postings.Range{Term: prefix, Prefix: true}), prefix)
	}
}

func TestTheStoredFormat(t *testing.T) {
	t.Parallel()
	var builder postings.Builder
	builder.StartDocument(300, postings.Length{Terms: 9})
	builder.Add(builder.Term("cats"), postings.Occurrence{Slot: 2, Span: 1})
	builder.Add(builder.Term("cat"), postings.Occurrence{Slot: 2, Span: 1, Form: postings.Stem})
	assert.Equal(t, postings.Run{{
		Bound: []byte("\xff"), Terms: []byte("\x00\x03cat\x06\xac\x02\x09\x09\x05\x06" + "\x03\x01s\x04\xac\x02\x09\x04"),
	}}, builder.Run())
}

func TestDamageIsReported(t *testing.T) {
	t.Parallel()
	for _, terms := range []string{"\x00\x09cat", "\x05\x01a\x00", "\x00\x01a\x03\x01\x01\x07", "\x80"} {
		_, err := postings.Merge([]postings.Run{{{Terms: []byte(terms)}}}, all)
		assert.ErrorIs(t, err, postings.ErrDamaged, "%q", terms)
	}
}
