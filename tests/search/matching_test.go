package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMatching(t *testing.T) {
	ada := setup(t)
	for _, text := range []string{
		"Le Café de la Straße", "the quick brown fox", "brown, and not so quick", "call get_user_name first", "the name of a user",
		"我们的数据库很慢", "小猫在睡觉", "据说库存的数据库里没有猫", "東京タワーへ行きました", "서울에서 만나요", "ฉันชอบกินข้าวผัด", "用Go语言写", "nul\x00byte 🎉",
	} {
		ada.write(text)
	}
	ada.expect(map[string][]string{
		"CAFE strasse":     {"Le [Café] de la [Straße]"},
		"cafe\u0301":       {"Le [Café] de la Straße"},
		"quick bro":        {"the [quick] [brown] fox", "[brown], and not so [quick]"},
		"qui brown":        nil,
		"rown":             nil,
		"quick cafe":       nil,
		`"quick brown"`:    {"the [quick brown] fox"},
		`"quick bro`:       {"the [quick brown] fox"},
		`"quick bro"`:      nil,
		`"brown quick"`:    nil,
		`"and not so"`:     {"brown, [and not so] quick"},
		`"and not s`:       {"brown, [and not so] quick"},
		`"not and"`:        nil,
		`fox "the quick"`:  {"[the quick] brown [fox]"},
		"get_user_name":    {"call [get_user_name] first"},
		"user_na":          {"call get_[user_name] first"},
		"name user":        {"call get_[user]_[name] first", "the [name] of a [user]"},
		"猫":                {"小[猫]在睡觉", "据说库存的数据库里没有[猫]"},
		"睡觉":               {"小猫在[睡觉]"},
		"数据库很":             {"我们的[数据库很]慢"},
		"慢 数据":             {"我们的[数据]库很[慢]"},
		"库数":               nil,
		"go语言":             {"用[Go语言]写"},
		"用go":              {"[用Go]语言写"},
		"ﾀﾜｰ":              {"東京[タワー]へ行きました"},
		"行き":               {"東京タワーへ[行き]ました"},
		"서울":               {"[서울]에서 만나요"},
		`"서울에서 만나"`:        {"[서울에서 만나]요"},
		"ข้าว":             {"ฉันชอบกิน[ข้าว]ผัด"},
		"nul\x00byte":      {"[nul\x00byte] 🎉"},
		"🎉":                {"nul\x00byte [🎉]"},
		"fox & !(quick):*": {"the [quick] brown [fox]"},
	})
}

// expect checks the snippets that each query finds.
func (s *searcher) expect(hits map[string][]string) {
	s.t.Helper()
	s.pendingAndInRuns(func() {
		for query, want := range hits {
			assert.ElementsMatch(s.t, want, s.find(query), "for %q", query)
		}
	})
}

func TestCodeNumbersAndOtherFormsOfAWord(t *testing.T) {
	ada := setup(t)
	for _, text := range []string{
		"I write C++ at work.", "I write C# at home.", "The cat sleeps.", "Call fetchOrderHistory first.",
		"We were painting the fences for 1,250 coins.", "See src/userStore/load_all.go",
	} {
		ada.write(text)
	}
	ada.expect(map[string][]string{
		"C++":           {"I write [C++] at work."},
		"C#":            {"I write [C#] at home."},
		"c write":       {"I [write] [C]++ at work.", "I [write] [C]# at home."},
		"OrderHistory":  {"Call fetch[OrderHistory] first."},
		"history call":  {"[Call] fetchOrder[History] first."},
		"fetch_order":   {"Call [fetchOrderHistory] first."},
		"store/loadAll": {"See src/user[Store/load_all].go"},
		"paint fence":   {"We were [painting] the [fences] for 1,250 coins."},
		"sleeping cats": {"The [cat] [sleeps]."},
		"1250":          {"We were painting the fences for [1,250] coins."},
		"1,250":         {"We were painting the fences for [1,250] coins."},
	})

	ada.write("A long note on how to paint a fence, for all of 1250 coins or so")
	ada.pendingAndInRuns(func() {
		for _, query := range []string{"paint fence", "1250"} {
			found := ada.find(query)
			require.Len(t, found, 2, query)
			assert.Contains(t, found[1], "We were", "the exact match of %q comes first, though its text is longer", query)
		}
	})
}

func TestToolsAndPastedText(t *testing.T) {
	ada := setup(t)
	call := func(fields V) {
		fields["callId"], fields["name"] = "1", "sql"
		ada.appendMessage(V{"parts": []V{{"toolCall": fields}}})
	}
	call(V{"input": V{"query": "SELECT *\nFROM\ninvoice_lines"}, "output": V{"ledgers": []any{4711, "nul\x00byte"}}})
	call(V{"output": `{"log": "one\nrefunds"}`})
	call(V{"error": "no such table: parcels"})
	ada.appendMessage(V{"parts": []V{
		{"attachment": V{"text": "wheelbarrow" + strings.Repeat(" \"", 600_000), "url": "https://example.com/unsearched"}}, {"text": V{"text": "afterword"}},
	}})
	const result = "sql\n\nquery: SELECT *\nFROM\ninvoice_lines\nledgers: 4711\nnul\x00byte"
	marked := func(word string) []string { return []string{strings.Replace(result, word, "["+word+"]", 1)} }
	ada.expect(map[string][]string{
		"invoice_lines": marked("invoice_lines"), "ledgers": marked("ledgers"), "4711": marked("4711"),
		"byte":    {"SELECT *\nFROM\ninvoice_lines\nledgers: 4711\nnul\x00[byte]"},
		"refunds": {"sql\n\nlog: one\n[refunds]"}, "parcels": {"sql\n\nno such table: [parcels]"}, "unsearched": nil,
	})
	assert.Len(t, ada.find("wheelbarrow afterword"), 1, "a long file does not push out the text that follows it")
}

func TestAPlaceholderTitleIsNotFound(t *testing.T) {
	ada := setup(t)
	ada.NewConversation()
	ada.NewConversation(V{"title": "New conversation"})
	reset := ada.NewConversation(V{"title": "A conversation"})
	ada.closeSegments()
	ada.Must(`mutation($id: ID!) { updateConversation(id: $id, input: {title: null}) { id } }`, V{"id": reset})
	ada.expect(map[string][]string{"conversation": {"New [conversation]"}})
}

func TestAnySearchStringIsText(t *testing.T) {
	ada := setup(t)
	ada.write("plain words")
	ada.awaitIndexed()
	for _, query := range []string{
		"", "   ", `"`, `""`, `'`, `\`, "%", "_", "?0 ?user_id $1", "#.#", ":*", "a <-> b", "'); SELECT 1; --", "\x00", "\ufdd0", "\u0301",
		strings.Repeat("x", 1<<20), strings.Repeat("字", 5000), strings.Repeat("a.b ", 5000),
	} {
		assert.Empty(t, ada.find(query), "for %.40q", query)
	}
}

func TestLongMessages(t *testing.T) {
	ada := setup(t)
	filler := strings.Repeat("lorem ipsum "+strings.Repeat("-", 500), 1000)
	long := ada.write("opening " + filler + " halfway there as it is " + strings.Repeat(filler, 4) + " closing")
	var distinct strings.Builder
	for n := range 20_000 {
		fmt.Fprintf(&distinct, "w%060d ", n)
	}
	ada.write("varied " + distinct.String())
	ada.awaitIndexed()

	assert.Equal(t, long.version, ada.page("opening").Get("nodes.0.version.id").String())
	found := ada.find(`"halfway there"`)
	require.Len(t, found, 1)
	assert.Contains(t, found[0], "[halfway there]")
	assert.Less(t, len(found[0]), 300)
	assert.Len(t, ada.find(`"as it is"`), 1)
	assert.Empty(t, ada.find(`"there halfway"`))
	assert.Empty(t, ada.find("closing"), "it lies past the first MiB")
	assert.Len(t, ada.find(fmt.Sprintf("varied w%060d", 16_000)), 1)
}
