package search

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spelled writes phrases apart by |, with * after an open one.
func (q query) spelled() string {
	var phrases []string
	for _, p := range q {
		var keys []string
		for _, token := range p.tokens {
			keys = append(keys, token.key)
		}
		if p.open {
			keys[len(keys)-1] += "*"
		}
		phrases = append(phrases, strings.Join(keys, " "))
	}
	return strings.Join(phrases, "|")
}

var queryCases = map[string]string{
	``:                       "",
	` "" !? `:                "",
	`one Two `:               "one|two*",
	`"one two" three`:        "one two|three*",
	`one "two three"`:        "one|two three",
	`one “two three” ?`:      "one|two three",
	`one "two thr`:           "one|two thr*",
	`one ""`:                 "one*",
	`user_id a,b`:            "user id|a|b*",
	`数据，「索 引」`:               "数 据|索 引",
	`a & !b | (c:* <-> 'd\'`: "a|b|c|d*",
	`-a OR b`:                "a|or|b*",
}

func TestParseQuery(t *testing.T) {
	t.Parallel()
	for text, spelled := range queryCases {
		assert.Equal(t, spelled, parseQuery(text).spelled(), "in %q", text)
	}
	assert.Len(t, parseQuery(strings.Repeat("word ", 100_000)), maxQueryTokens)
}

func TestTsqueries(t *testing.T) {
	t.Parallel()
	assert.Equal(t, tsqueries{
		AllTerms:   `'#.go':* & '#.据库' & '#.数据' & '#.猫':*`,
		WholeTerms: `'#.据库' & '#.数据'`,
		InOrder:    `'#.数据' <1> '#.据库' <2> '#.go':*`,
		Finished:   `'#.go'`,
		AnyTerm:    `'#.go':* | '#.据库' | '#.数据' | '#.猫':*`,
	}, parseQuery("猫 数据库Go").tsqueries(nil))
	assert.Equal(t, `'#.+to+be' & '#.be' & '#.not':* & '#.to'`, parseQuery(`"to be not`).tsqueries(nil).AllTerms)
}

func marked(query, text string) string {
	var shown strings.Builder
	for _, span := range parseQuery(query).snippet(text) {
		if span.Matched {
			span.Text = "[" + span.Text + "]"
		}
		shown.WriteString(string(span.Text))
	}
	return shown.String()
}

func TestSnippets(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "A [Café], two [cafés].", marked("cafe", "A Café, two cafés."))
	assert.Equal(t, "[哈哈哈]！", marked("哈哈", "哈哈哈！"))
	assert.Equal(t, "[กิ]น", marked("ก", "กิน"))
	assert.Empty(t, marked("数据", "数，据"))
	assert.Empty(t, marked("cat dog", "cats and dogs"))

	filler := strings.Repeat("filler ", 5000)
	assert.Regexp(t, `^(filler ){5,7}\[red\] \[fox\]( filler){15,25}$`, marked("red fox", "red "+filler+"red fox "+filler))
}

var wellFormed = regexp.MustCompile(`^('#\.[^'\\#\x00]+'(:\*)?( (&|\||<[12]>) |$))*$`)

func FuzzQuery(f *testing.F) {
	for text := range queryCases {
		f.Add(text, "before "+text+" after")
	}
	for text := range termCases {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, search, text string) {
		q := parseQuery(search)
		forms := q.tsqueries(nil)
		for _, form := range []string{forms.AllTerms, forms.WholeTerms, forms.InOrder, forms.Finished, forms.AnyTerm} {
			require.Regexp(t, wellFormed, form)
		}
		if len(q) > 0 && len(search) <= maxQueryBytes {
			require.NotNil(t, q.matches(search), "a text matches itself")
		}
		var shown strings.Builder
		for _, span := range q.snippet(text) {
			require.NotEmpty(t, span.Text)
			require.True(t, utf8.ValidString(string(span.Text)) || !utf8.ValidString(text))
			shown.WriteString(string(span.Text))
		}
		require.Contains(t, text, shown.String())
		require.LessOrEqual(t, utf8.RuneCountInString(shown.String()), snippetChars)
	})
}
