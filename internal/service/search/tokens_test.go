package search

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func termsOf(text string) string {
	tokens := tokenize(text)
	terms := make([]string, len(tokens))
	for i := range tokens {
		terms[i] = termAt(tokens, i)
	}
	return strings.Join(terms, " ")
}

var termCases = map[string]string{
	"":                            "",
	"Hello, WORLD 42!":            "hello world 42",
	"Café cafe\u0301 CAFÉ":        "cafe cafe cafe",
	"Straße Łódź Øre İstanbul ış": "strasse lodz ore istanbul is",
	"ΟΔΌΣ οδός Ёлка":              "οδοσ οδοσ елка",
	"Tiếng Việt đẹp":              "tieng viet dep",
	"مُحَمَّد שָׁלוֹם":            "محمد שלום",
	"किताब":                       "किताब",
	"Ｆｕｌｌ ﬁne x²":                 "full fine x2",
	"soft\u00adhyphen a\u200bb":   "softhyphen a b",
	"user_id __init__ a.b-c":      "user id init a b c",
	"数据库":                         "数据 据库 库",
	"用Go写，好":                      "用 go 写 好",
	"𠮷野家":                         "𠮷野 野家 家",
	"ｶﾞｲﾄﾞ カ\u3099ー":              "ガイ イド ド ガー ー",
	"\u1112\u1161\u11ab글 말":       "한글 글 말",
	"น้\u200bา":                   "น้ ้า า",
	"done🎉❤️ $5":                  "done 🎉 ❤ 5",
	"a\x00b\xffc\ufdd0d":          "a b c d",
	strings.Repeat("x", 5000):     strings.Repeat("x", maxWordBytes),
}

func TestTerms(t *testing.T) {
	t.Parallel()
	for text, terms := range termCases {
		assert.Equal(t, terms, termsOf(text), "in %.40q", text)
	}
}

func TestTokensPointAtTheirText(t *testing.T) {
	t.Parallel()
	const text = "«Cafe\u0301» ﬁn 中ｶﾞ"
	var pieces []string
	for _, token := range tokenize(text) {
		pieces = append(pieces, text[token.start:token.end])
	}
	assert.Equal(t, []string{"Cafe\u0301", "ﬁn", "中", "ｶﾞ"}, pieces)
}

func FuzzTokenize(f *testing.F) {
	for text := range termCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tokens, previous := tokenize(text), token{}
		for _, token := range tokens {
			require.True(t, previous.start <= token.start && token.start < token.end && token.end <= len(text), "%+v", token)
			require.True(t, token.key != "" && len(token.key) < maxWordBytes+utf8.UTFMax && utf8.ValidString(token.key), "%+v", token)
			require.False(t, strings.ContainsAny(token.key, "'\\#@: \x00"), "%q needs escaping", token.key)
			require.True(t, !previous.joined || previous.unspaced && token.unspaced)
			if utf8.ValidString(text) {
				require.True(t, utf8.ValidString(text[token.start:token.end]))
			}
			previous = token
		}
		require.False(t, previous.joined)
	})
}
