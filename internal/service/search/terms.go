package search

import (
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/service/search/postings"
)

// Which terms a text has is part of the database format. After a change, the index must be rebuilt.

// A term is a key under which a piece of text can be found. Each token takes one slot, or one for each of its
// parts if it is an identifier. Terms overlap: "fetchOrder" spans the two slots of "fetch" and "order", and
// "1250" spans those of "1" and "250". Two terms are adjacent if one starts at the slot where the other ends.
type term struct {
	key string
	postings.Occurrence
	// token is the index of the term's first token. start and end are byte offsets in the text.
	token, start, end int
}

// eachTerm visits the terms of a text, without their stems, in the order of their slots. Of the terms that
// start in one token, the token's own comes first.
func eachTerm(text string, tokens []token, visit func(term)) {
	slot, numberEnd := int32(0), 0
	for i, t := range tokens {
		parts := identifierParts(text, t)
		span := int32(max(len(parts), 1))
		visit(term{termAt(tokens, i), postings.Occurrence{Slot: slot, Span: span}, i, t.start, t.end})
		if sign := signAfter(text, t); sign != "" {
			visit(term{sign + t.key, postings.Occurrence{Slot: slot, Span: span}, i, t.start, t.end + len(sign)})
		}
		derive := func(pieces []token, offset int) {
			place := postings.Occurrence{Slot: slot + int32(offset), Span: int32(len(pieces)), Form: postings.Derived}
			visit(term{joinKeys(pieces), place, i, pieces[0].start, pieces[len(pieces)-1].end})
		}
		if i >= numberEnd {
			if groups := digitGroups(text, tokens[i:]); groups > 1 {
				derive(tokens[i:i+groups], 0)
				numberEnd = i + groups
			}
		}
		for j := range parts {
			// With the rest of the identifier as a term, "orderhistory" finds fetchOrderHistory.
			if derive(parts[j:j+1], j); j > 0 && j < len(parts)-1 {
				derive(parts[j:], j)
			}
		}
		slot += span
	}
}

func joinKeys(tokens []token) string {
	key := tokens[0].key
	for _, t := range tokens[1:] {
		key += t.key
	}
	return head(key, maxWordBytes)
}

// identifierParts cuts a word such as parseHTTPHeader where its case changes. It returns nil for any other token.
func identifierParts(text string, t token) []token {
	word := text[t.start:t.end]
	if word[1:] == t.key[1:] || len(word) > maxWordBytes || t.unspaced {
		return nil
	}
	var cuts []int
	previous := rune(0)
	for i, r := range word {
		if i > 0 && unicode.IsUpper(r) && (unicode.IsLower(previous) || unicode.IsDigit(previous) || startsLowercaseWord(word[i+utf8.RuneLen(r):])) {
			cuts = append(cuts, i)
		}
		previous = r
	}
	// Many tiny parts mean a random string, such as a key.
	if count := len(cuts) + 1; count == 1 || count > 3 && len(word) < 3*count {
		return nil
	}
	parts, from := make([]token, 0, len(cuts)+1), 0
	for _, to := range append(cuts, len(word)) {
		part := tokenize(word[from:to])
		if len(part) != 1 {
			return nil
		}
		parts, from = append(parts, token{key: part[0].key, start: t.start + from, end: t.start + to}), to
	}
	return parts
}

// startsLowercaseWord reports whether the text begins with lowercase letters other than the plural s of "URLs".
func startsLowercaseWord(text string) bool {
	lower := text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLower))]
	return lower != "" && lower != "s"
}

// signAfter returns the sign that makes a single letter a name, as in C++ and F#. The sign leads the term's
// key, so that the term is not among the words that begin with the letter.
func signAfter(text string, t token) string {
	if len(t.key) > 1 || !isLatinLetter(t.key[0]) {
		return ""
	}
	for _, sign := range []string{"++", "#"} {
		if rest, found := strings.CutPrefix(text[t.end:], sign); found && (rest == "" || !isLatinLetter(rest[0])) {
			return sign
		}
	}
	return ""
}

func isSigned(key string) bool { return key[0] == '+' || key[0] == '#' }

func isLatinLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// digitSeparators include the no-break and thin spaces, but not the ordinary one.
const digitSeparators = ",.'’_\u00a0\u2009\u202f"

// digitGroups counts the first tokens that form one number, such as 1,250,000, 1.250 or 12,50,000.
func digitGroups(text string, tokens []token) int {
	isGroup := func(t token) bool { return len(t.key) <= 3 && strings.Trim(t.key, "0123456789") == "" }
	if first := tokens[0].key[0]; first < '1' || first > '9' || len(tokens) == 1 || !isGroup(tokens[0]) {
		return 0
	}
	separator := gapBefore(text, tokens, 1)
	if utf8.RuneCountInString(separator) != 1 || !strings.Contains(digitSeparators, separator) {
		return 0
	}
	const maxGroups = 12
	groups := 0
	for i := 1; i < min(len(tokens), maxGroups) && isGroup(tokens[i]) && gapBefore(text, tokens, i) == separator; i++ {
		if len(tokens[i].key) == 3 {
			groups = i + 1
		} else if groups > 0 || len(tokens[i].key) != 2 || separator != "," {
			break
		}
	}
	return groups
}

// gapBefore returns the text between a token and the one before it. Tokens that come from one character, as
// those of ½ do, have none.
func gapBefore(text string, tokens []token, i int) string {
	return text[min(tokens[i-1].end, tokens[i].start):tokens[i].start]
}

// stemOf returns an English word's stem, and any other key as it is.
func stemOf(key string) string {
	if len(key) < 3 || !mayHaveSuffix(key) || strings.ContainsFunc(key, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return key
	}
	env := snowballstem.NewEnv(key)
	english.Stem(env)
	return env.Current()
}

// mayHaveSuffix reports whether the word ends as any of the stemmer's suffixes does. It is much faster than the stemmer.
func mayHaveSuffix(word string) bool {
	switch word[len(word)-2:] {
	case "ed", "ng", "al", "ul", "ll", "ci", "gi", "li", "ti", "er", "or", "on", "sm", "ic", "nt":
		return true
	default:
		last := word[len(word)-1]
		return last == 's' || last == 'e' || last == 'y'
	}
}

// containerTerm returns the term that marks the documents of a conversation or a data source. It begins with a
// character that no word has.
func containerTerm(id uuid.UUID) string { return "@" + base64.RawURLEncoding.EncodeToString(id[:]) }
