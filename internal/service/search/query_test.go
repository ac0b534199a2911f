package search

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spelled writes the exact phrases apart by |, with * after a prefix.
func (q *query) spelled() string {
	var phrases []string
	for _, p := range q.exact {
		var terms []string
		for _, s := range p.steps {
			if terms = append(terms, s.Term); s.Prefix {
				terms[len(terms)-1] += "*"
			}
		}
		phrases = append(phrases, strings.Join(terms, " "))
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
	`数据，「索 引」`:               "数据|索* 引*",
	`C++ c# c`:               "++c|#c|c*",
	`1,250 1,2`:              "1 250|1|2*",
	`a & !b | (c:* <-> 'd\'`: "a|b|c|d*",
	`-a OR b`:                "a|or|b*",
}

func TestParseQuery(t *testing.T) {
	t.Parallel()
	for text, spelled := range queryCases {
		assert.Equal(t, spelled, parseQuery(text).spelled(), "in %q", text)
	}
	assert.Len(t, parseQuery(strings.Repeat("word ", 100_000)).exact, maxQueryTokens)
}

func TestQueriesForTheEarlierIndex(t *testing.T) {
	t.Parallel()
	allTerms, inOrder := parseQuery("猫 数据库Go").tsqueries(nil)
	assert.Equal(t, `'#.猫':* & '#.数据' & '#.据库'`, allTerms)
	assert.Equal(t, `'#.数据' <1> '#.据库' <2> '#.go':*`, inOrder)
	allTerms, _ = parseQuery(`C# "to be not`).tsqueries(nil)
	assert.Equal(t, `'#.c' & '#.to' & '#.be' & '#.+to+be' & '#.not':*`, allTerms)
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

	filler := strings.Repeat("filler ", 5000)
	assert.Regexp(t, `^(filler ){5,7}\[red\] \[fox\]( filler){15,25}$`, marked("red fox", "red "+filler+"red fox "+filler))
}

func TestOtherFormsOfAWord(t *testing.T) {
	t.Parallel()
	for _, c := range [][2]string{
		{"C++", "[C++], C# and a cat"},
		{"c#", "C++, [C#] and a cat"},
		{"c++17", "[C++17] or C 17"},
		{"c code", "[C]++ [code]"},
		{"OrderHistory", "fetch[OrderHistory]"},
		{"orderhistory now", "fetch[OrderHistory] [now]"},
		{"OrderHistory now", "get[OrderHistory]Page [now]"},
		{"OrderHist", "fetch_[order_history]"},
		{"order_history", "fetch[OrderHistory]"},
		{`"order history"`, "fetch[OrderHistory]"},
		{"histories", "fetchOrder[History]"},
		{`"http"`, "parse[HTTP]Header"},
		{"urls", "list[URLs]"},
		{"größe", "datei[Größe]"},
		{"api/users", "/srv/[api/users].go"},
		{`"call fetchOrder now"`, "[call fetchOrder now]"},
		{"paint fence", "[painting] the [fences]"},
		{"tries running", "[try] to [run]"},
		{"1250", "[1,250], [1.250], [1'250] or [1\u202f250], not 1 250"},
		{"1,250 coins", "[1250] [coins]"},
		{"$1,250.50", "[1250.50]"},
		{"1250000", "[12,50,000] or [1_250_000]"},
		{"250", "1,[250]"},
		{"100,200", "[200] and [100]"},
	} {
		assert.Equal(t, c[1], marked(c[0], strings.NewReplacer("[", "", "]", "").Replace(c[1])), "for %q", c[0])
	}
	for query, text := range map[string]string{
		"C++": "C, C# and a cat", "C#": "see c#section", `"paint fence"`: "painting fences", `"history order"`: "fetchOrderHistory",
		"125": "1,25", "rder": "fetchOrder", "xk": "aB3dEfXkQ9zLmN", "FetchHistory": "fetchOrderHistory",
	} {
		assert.Empty(t, marked(query, text), "%q in %q", query, text)
	}
}

func TestTextInJSON(t *testing.T) {
	t.Parallel()
	file := strings.Repeat("QUJD", 300)
	for json, text := range map[string]string{
		`{"table": "orders", "rows": [1.5, true, null]},"a\nb"`:          "table: orders\nrows: 1.5\ntrue\na\nb",
		`"{\"log\": \"one\\ntwo\"}"`:                                     "log: one\ntwo",
		`["[not JSON", "nul` + "\ufdd00" + `"]`:                          "[not JSON\nnul\x00",
		`{"cut": "half a wo`:                                             "cut: half a wo",
		`"ends in \`:                                                     "ends in",
		`["data:image/png;base64,` + file + `", "` + file + `", "kept"]`: "kept",
	} {
		assert.Equal(t, text, textInJSON(json))
	}
}

// foundByFirstRelease is the rule of release 0.1.0 for one unfinished phrase.
func foundByFirstRelease(query, text string) bool {
	wanted, tokens := tokenize(query), tokenize(text)
	for ; len(wanted) > 0 && len(tokens) >= len(wanted); tokens = tokens[1:] {
		matches := true
		for i, w := range wanted {
			goesOn := i == len(wanted)-1 && strings.HasPrefix(tokens[i].key, w.key)
			matches = matches && (tokens[i].key == w.key || goesOn) && (!w.joined || tokens[i].joined)
		}
		if matches {
			return true
		}
	}
	return false
}

func TestExactMatchesAreThoseOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	pieces := strings.Split("a| | |_|,|.|Order|order|HTTP|s|1|250|数|据|库|é|½|🎉|ing", "|")
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(length int) (text string) {
		for range 1 + random.IntN(length) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	found := 0
	for range 20_000 {
		search, text := `"`+draw(4), draw(30)
		q, exact := parseQuery(search), false
		var inverted inverter
		inverted.add(0, text, nil)
		require.NoError(t, q.eachDocument(inverted.Run(), documentSet{true}, func(_ int, e *evidence) { exact = e.hasAll(q.exact) }))
		require.Equal(t, foundByFirstRelease(search, text), exact, "%q in %q", search, text)
		if exact {
			found++
			require.NotEmpty(t, q.snippet(text), "%q in %q", search, text)
		}
	}
	assert.Greater(t, found, 1000)
}

var wellFormed = regexp.MustCompile(`^('#\.[^'\\#\x00]+'(:\*)?( (&|<[12]>) |$))*$`)

func FuzzQuery(f *testing.F) {
	for text := range queryCases {
		f.Add(text, "before "+text+" after")
	}
	for text := range termCases {
		f.Add(text, text)
	}
	f.Fuzz(func(t *testing.T, search, text string) {
		q := parseQuery(search)
		allTerms, inOrder := q.tsqueries(nil)
		require.Regexp(t, wellFormed, allTerms)
		require.Regexp(t, wellFormed, inOrder)
		if len(q.exact) > 0 && len(search) <= maxQueryBytes {
			require.NotNil(t, q.places(search), "a text matches itself")
		}
		textInJSON(text)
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
