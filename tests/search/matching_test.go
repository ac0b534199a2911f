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
	ada.awaitIndexed()
	for query, want := range map[string][]string{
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
	} {
		assert.ElementsMatch(t, want, ada.find(query), "for %q", query)
	}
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
	assert.Len(t, ada.find("varied"), 1, "it has more words than a tsvector holds")
}
