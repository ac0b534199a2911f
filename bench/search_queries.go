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

// inquiry is a search, with the substrings that a text of the corpus must hold to match it.
type inquiry struct {
	query      string
	substrings []string
}

type inquiryKind struct {
	name string
	ask  func() inquiry
}

// typed is English words as a person types them: the last may be unfinished.
func typed(words ...string) inquiry {
	q := inquiry{query: strings.Join(words, " ")}
	for _, word := range words[:len(words)-1] {
		q.substrings = append(q.substrings, " "+word+" ")
	}
	q.substrings = append(q.substrings, " "+words[len(words)-1])
	return q
}

func quoted(words ...string) inquiry {
	phrase := strings.Join(words, " ")
	return inquiry{`"` + phrase + `"`, []string{" " + phrase + " "}}
}

func unspaced(text string) inquiry { return inquiry{text, []string{text}} }

func (c *corpus) inquiryKinds() []inquiryKind {
	random := rand.New(rand.NewPCG(3, 4))
	ranked := func(l language, from, to int) func() string {
		return func() string { return l.words[from+random.IntN(to-from)] }
	}
	common, middling, rare := ranked(c.english, 0, 20), ranked(c.english, 500, 5000), ranked(c.english, englishWords/2, englishWords)
	commonHan, middlingHan, rareHan := ranked(c.chinese, 0, 20), ranked(c.chinese, 500, 5000), ranked(c.chinese, chineseWords/2, chineseWords)
	return []inquiryKind{
		{"Common word", func() inquiry { return typed(common()) }},
		{"Middling word", func() inquiry { return typed(middling()) }},
		{"Rare word", func() inquiry { return typed(rare()) }},
		{"Prefix of one letter", func() inquiry { return typed(middling()[:1]) }},
		{"Prefix of two or three letters", func() inquiry { return typed(middling()[:2+random.IntN(2)]) }},
		{"Two common words", func() inquiry { return typed(common(), common()) }},
		{"Common word, then a rare one", func() inquiry { return typed(common(), rare()) }},
		{"Middling word, then one letter", func() inquiry { return typed(middling(), middling()[:1]) }},
		{"Rare word, then one letter", func() inquiry { return typed(rare(), middling()[:1]) }},
		{"Phrase of two common words", func() inquiry { return quoted(common(), common()) }},
		{"Phrase of three common words", func() inquiry { return quoted(common(), common(), common()) }},
		{"Chinese, one character", func() inquiry { return unspaced(string([]rune(middlingHan())[:1])) }},
		{"Chinese, common word", func() inquiry { return unspaced(commonHan()) }},
		{"Chinese, rare word", func() inquiry { return unspaced(rareHan()) }},
		{"Chinese, two words in a row", func() inquiry { return unspaced(commonHan() + middlingHan()) }},
	}
}

// ask times a search. Off the clock, it checks the hits against a plain scan of the corpus.
func (c *corpus) ask(ctx context.Context, asker client, q inquiry) (time.Duration, error) {
	page, err := asker.call(ctx, findHits, vars{"query": q.query})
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
		if seen[id] || n < 0 || n >= len(texts) || !holdsAll(texts[n], q.substrings) || !hit.Get("snippet.#(matched==true)").Exists() {
			return 0, fmt.Errorf("the search for %s gave a wrong or repeated hit: %.500s", q.query, hit.Raw)
		}
		seen[id] = true
	}
	if len(hits) < hitsPerPage && c.count(q.substrings, len(hits)+1) != len(hits) {
		return 0, fmt.Errorf("the search for %s gave %d hits, and there are more", q.query, len(hits))
	}
	return page.took, nil
}
