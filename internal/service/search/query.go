package search

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// Whatever a query holds beyond these limits is ignored.
	maxQueryBytes  = 4096
	maxQueryTokens = 64
	// maxMatches is plenty for a snippet. Past it, only a phrase's first match is listed.
	maxMatches = 4096

	quotes = `"“”„＂«»「」『』`
	// Other punctuation ties words into a phrase, as in snake_case or example.com.
	listMarks = ",;，；、。！？"
)

// A phrase is tokens that must follow one another.
type phrase struct {
	tokens []token
	// open lets the last word match as a prefix, for a user who is still typing.
	open bool
}

// A query is phrases that must all be there. It has no operators.
type query []phrase

func parseQuery(text string) query {
	var q query
	room := maxQueryTokens
	add := func(text string) {
		tokens := tokenize(text)
		if tokens = tokens[:min(len(tokens), room)]; len(tokens) > 0 {
			tokens[len(tokens)-1].joined = false
			q, room = append(q, phrase{tokens: tokens}), room-len(tokens)
		}
	}
	closed := 0
	sections := splitAtQuotes(head(text, maxQueryBytes))
	for i, section := range sections {
		if quoted := i%2 == 1; !quoted {
			for word := range strings.FieldsFuncSeq(section, endsPhrase) {
				add(word)
			}
			continue
		}
		before := len(q)
		if add(section); len(q) > before && i < len(sections)-1 {
			closed = len(q)
		}
	}
	if len(q) > closed {
		q[len(q)-1].open = true
	}
	return q
}

func endsPhrase(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(listMarks, r) }

func splitAtQuotes(text string) []string {
	return strings.Split(strings.Map(func(r rune) rune {
		if strings.ContainsRune(quotes, r) {
			return '"'
		}
		return r
	}, text), `"`)
}

// startsAt reports whether the tokens begin with the phrase.
func (p phrase) startsAt(tokens []token) bool {
	if len(tokens) < len(p.tokens) {
		return false
	}
	for i, wanted := range p.tokens {
		found := tokens[i]
		goesOn := p.open && i == len(p.tokens)-1 && strings.HasPrefix(found.key, wanted.key)
		if found.key != wanted.key && !goesOn || wanted.joined && !found.joined {
			return false
		}
	}
	return true
}

// A match is where one of the query's phrases lies in a text, in bytes.
type match struct{ phrase, start, end int }

// matches lists the matches in the order of the text; nil unless every phrase has one.
func (q query) matches(text string) []match {
	var found []match
	seen := make([]bool, len(q))
	tokens := tokenize(text)
	for i := range tokens {
		for number, p := range q {
			if (!seen[number] || len(found) < maxMatches) && p.startsAt(tokens[i:]) {
				seen[number] = true
				found = append(found, match{number, tokens[i].start, tokens[i+len(p.tokens)-1].end})
			}
		}
	}
	if slices.Contains(seen, false) {
		return nil
	}
	return found
}
