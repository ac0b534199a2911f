package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

const (
	hitsPerPage = 20
	findHits    = `query($query: String!) { search(query: $query, first: 20) {
		nodes { snippet { text matched } conversation { id title } version { id node { id } } } } }`
)

// searchQuery is a query, with the substrings that a text of the corpus must contain to match it.
type searchQuery struct {
	query      string
	substrings []string
}

type queryKind struct {
	name     string
	generate func() searchQuery
}

// prefixQuery returns a query of English words as a person types them, so the last may be
// unfinished.
func prefixQuery(words ...string) searchQuery {
	q := searchQuery{query: strings.Join(words, " ")}
	for _, word := range words[:len(words)-1] {
		q.substrings = append(q.substrings, " "+word+" ")
	}
	q.substrings = append(q.substrings, " "+words[len(words)-1])
	return q
}

func phraseQuery(words ...string) searchQuery {
	phrase := strings.Join(words, " ")
	return searchQuery{`"` + phrase + `"`, []string{" " + phrase + " "}}
}

func chineseQuery(text string) searchQuery { return searchQuery{text, []string{text}} }

func (c *corpus) queryKinds() []queryKind {
	random := rand.New(rand.NewPCG(3, 4))
	ranked := func(l language, from, to int) func() string {
		return func() string { return l.words[from+random.IntN(to-from)] }
	}
	common, middling, rare := ranked(c.english, 0, 20), ranked(c.english, 500, 5000), ranked(c.english, englishWords/2, englishWords)
	commonHan, middlingHan, rareHan := ranked(c.chinese, 0, 20), ranked(c.chinese, 500, 5000), ranked(c.chinese, chineseWords/2, chineseWords)
	return []queryKind{
		{"Common word", func() searchQuery { return prefixQuery(common()) }},
		{"Middling word", func() searchQuery { return prefixQuery(middling()) }},
		{"Rare word", func() searchQuery { return prefixQuery(rare()) }},
		{"Prefix of one letter", func() searchQuery { return prefixQuery(middling()[:1]) }},
		{"Prefix of two or three letters", func() searchQuery { return prefixQuery(middling()[:2+random.IntN(2)]) }},
		{"Two common words", func() searchQuery { return prefixQuery(common(), common()) }},
		{"Common word, then a rare one", func() searchQuery { return prefixQuery(common(), rare()) }},
		{"Middling word, then one letter", func() searchQuery { return prefixQuery(middling(), middling()[:1]) }},
		{"Rare word, then one letter", func() searchQuery { return prefixQuery(rare(), middling()[:1]) }},
		{"Phrase of two common words", func() searchQuery { return phraseQuery(common(), common()) }},
		{"Phrase of three common words", func() searchQuery { return phraseQuery(common(), common(), common()) }},
		{"Chinese, one character", func() searchQuery { return chineseQuery(string([]rune(middlingHan())[:1])) }},
		{"Chinese, common word", func() searchQuery { return chineseQuery(commonHan()) }},
		{"Chinese, rare word", func() searchQuery { return chineseQuery(rareHan()) }},
		{"Chinese, two words in a row", func() searchQuery { return chineseQuery(commonHan() + middlingHan()) }},
	}
}

// timeSearch times a search. After stopping the clock, it checks the hits against a plain scan of
// the corpus.
func (c *corpus) timeSearch(ctx context.Context, searcher client, q searchQuery) (time.Duration, error) {
	page, err := searcher.call(ctx, findHits, vars{"query": q.query})
	if err != nil {
		return 0, err
	}
	hits, seen := page.Get("nodes").Array(), map[string]bool{}
	for _, hit := range hits {
		id, texts := hit.Get("conversation.id").String(), c.titles
		if version := hit.Get("version.id"); version.Exists() {
			id, texts = version.String(), c.messages
		}
		n := numberOf(id)
		if seen[id] || n < 0 || n >= len(texts) || !containsAll(texts[n], q.substrings) || !hit.Get("snippet.#(matched==true)").Exists() {
			return 0, fmt.Errorf("the search for %s gave a wrong or repeated hit: %.500s", q.query, hit.Raw)
		}
		seen[id] = true
	}
	if len(hits) < hitsPerPage && c.count(q.substrings, len(hits)+1) != len(hits) {
		return 0, fmt.Errorf("the search for %s gave %d hits, and there are more", q.query, len(hits))
	}
	return page.took, nil
}
