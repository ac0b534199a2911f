package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

const (
	hitsPerPage = 20
	findHits    = `query($query: String!) { search(query: $query, first: 20) {
		nodes { snippet { text matched } conversation { id title } version { id node { id } } } } }`
)

// searchQuery is a query, with the substrings that a text of the corpus must contain to match it exactly.
type searchQuery struct {
	query      string
	substrings []string
	// words is set if other forms of these words match too.
	words []string
}

type queryKind struct {
	name     string
	generate func() searchQuery
}

// prefixQuery returns a query of English words as a person types them, so the last may be
// unfinished.
func prefixQuery(words ...string) searchQuery {
	q := searchQuery{query: strings.Join(words, " "), words: words}
	for _, word := range words[:len(words)-1] {
		q.substrings = append(q.substrings, " "+word+" ")
	}
	q.substrings = append(q.substrings, " "+words[len(words)-1])
	return q
}

func phraseQuery(words ...string) searchQuery {
	phrase := strings.Join(words, " ")
	return searchQuery{query: `"` + phrase + `"`, substrings: []string{" " + phrase + " "}}
}

func chineseQuery(text string) searchQuery {
	return searchQuery{query: text, substrings: []string{text}}
}

// hasStems reports whether the text has some form of each word. The last word may also be the start of a longer one.
func hasStems(text string, words []string) bool {
	for i, word := range words {
		if !slices.ContainsFunc(strings.Fields(text), func(written string) bool {
			return stem(written) == stem(word) || written == stem(word) || i == len(words)-1 && strings.HasPrefix(written, word)
		}) {
			return false
		}
	}
	return true
}

func stem(word string) string {
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	return env.Current()
}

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
	exact, seen := 0, map[string]bool{}
	for i, hit := range page.Get("nodes").Array() {
		id, texts := hit.Get("conversation.id").String(), c.titles
		if version := hit.Get("version.id"); version.Exists() {
			id, texts = version.String(), c.messages
		}
		n := numberOf(id)
		valid := !seen[id] && n >= 0 && n < len(texts) && hit.Get("snippet.#(matched==true)").Exists()
		if valid && containsAll(texts[n], q.substrings) {
			valid, exact = exact == i, exact+1
		} else if valid {
			valid = q.words != nil && hasStems(texts[n], q.words)
		}
		if !valid {
			return 0, fmt.Errorf("the search for %s gave a wrong, misplaced or repeated hit: %.500s", q.query, hit.Raw)
		}
		seen[id] = true
	}
	if exact < hitsPerPage && c.count(q.substrings, exact+1) != exact {
		return 0, fmt.Errorf("the search for %s gave %d exact hits, and there are more", q.query, exact)
	}
	return page.took, nil
}
