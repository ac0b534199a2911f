package search

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxWordBytes is how much of a word tells it from others.
const maxWordBytes = 64

// A token is a word, a symbol, or one character of a script whose words are not
// set apart by spaces. How text is cut into tokens is part of the database format.
type token struct {
	// key is the token without case and accents. It holds no ASCII but letters and digits.
	key string
	// start and end are byte offsets in the text.
	start, end int
	unspaced   bool
	// joined is set on an unspaced character that another follows directly.
	joined bool
}

var unspacedScripts = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Bopomofo,
	unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan,
}

// The marks of other scripts, such as Devanagari's vowels, are part of the spelling.
var accentScripts = []*unicode.RangeTable{unicode.Inherited, unicode.Hebrew, unicode.Arabic, unicode.Cyrillic}

// plainLetters are those that Unicode does not take apart.
var plainLetters = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'ħ': "h", 'þ': "th"}

const (
	prolongedSound = 'ー'
	arabicStretch  = 'ـ'
	zeroWidthSpace = '\u200b'
)

func tokenize(text string) []token {
	t := tokenizer{text: text, tokens: make([]token, 0, len(text)/5+1)}
	for t.end < len(text) {
		t.start = t.end
		r, size := utf8.DecodeRuneInString(text[t.start:])
		t.end += size
		switch {
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
			t.extendWord(r)
		case 'A' <= r && r <= 'Z':
			t.extendWord(r - 'A' + 'a')
		case r < utf8.RuneSelf || r == utf8.RuneError:
			t.separate()
		case '一' <= r && r <= '鿿':
			t.addUnspaced(text[t.start:t.end])
		default:
			t.end = t.start + max(size, norm.NFKC.NextBoundaryInString(text[t.start:], true))
			for _, composed := range norm.NFKC.String(text[t.start:t.end]) {
				t.add(composed)
			}
		}
	}
	t.endWord()
	return t.tokens
}

type tokenizer struct {
	text   string
	tokens []token
	// start and end are those of the character being read.
	start, end int
	// word is the key so far of the last token, while that is a word which may go on.
	word []byte
	// inRun is set while the last token is an unspaced character that the next would join.
	inRun bool
}

func (t *tokenizer) add(r rune) {
	inWord := unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
	switch {
	case r == zeroWidthSpace:
		t.endWord()
	case isAccent(r) || r == arabicStretch || unicode.Is(unicode.Cf, r):
		if len(t.word) > 0 {
			t.last().end = t.end
		}
	case inWord && (r == prolongedSound || unicode.In(r, unspacedScripts...)):
		t.addUnspaced(string(r))
	case inWord:
		for _, plain := range fold(r) {
			t.extendWord(plain)
		}
	case unicode.Is(unicode.So, r) && r != utf8.RuneError:
		t.separate()
		t.tokens = append(t.tokens, token{key: string(r), start: t.start, end: t.end})
	default:
		t.separate()
	}
}

func isAccent(r rune) bool { return unicode.IsMark(r) && unicode.In(r, accentScripts...) }

func fold(r rune) string {
	var plain strings.Builder
	for _, part := range norm.NFD.String(string(r)) {
		if isAccent(part) {
			continue
		}
		// Going through upper case unites ς with σ, and ı with i.
		lower := unicode.ToLower(unicode.ToUpper(part))
		if spelled, ok := plainLetters[lower]; ok {
			plain.WriteString(spelled)
		} else {
			plain.WriteRune(lower)
		}
	}
	return plain.String()
}

func (t *tokenizer) last() *token { return &t.tokens[len(t.tokens)-1] }

func (t *tokenizer) extendWord(r rune) {
	if len(t.word) == 0 {
		t.tokens, t.inRun = append(t.tokens, token{start: t.start}), false
	}
	if len(t.word) < maxWordBytes {
		t.word = utf8.AppendRune(t.word, r)
	}
	t.last().end = t.end
}

func (t *tokenizer) endWord() {
	if len(t.word) == 0 {
		return
	}
	// Most words are their own key, and need no copy.
	word := t.last()
	if word.key = t.text[word.start:word.end]; word.key != string(t.word) {
		word.key = string(t.word)
	}
	t.word = t.word[:0]
}

func (t *tokenizer) separate() {
	t.endWord()
	t.inRun = false
}

func (t *tokenizer) addUnspaced(key string) {
	t.endWord()
	if t.inRun {
		t.last().joined = true
	}
	t.tokens, t.inRun = append(t.tokens, token{key: key, start: t.start, end: t.end, unspaced: true}), true
}

// termAt returns what the index holds for a token. A character of a script without spaces is paired with the
// next one, because such pairs are about as rare as words. A single character is found as a prefix.
func termAt(tokens []token, i int) string {
	if tokens[i].joined {
		return tokens[i].key + tokens[i+1].key
	}
	return tokens[i].key
}

// head returns the text's first bytes, without a partial character at the end.
func head(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	for bytes > 0 && !utf8.RuneStart(text[bytes]) {
		bytes--
	}
	return text[:bytes]
}
