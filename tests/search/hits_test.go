package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestEachKindOfHitHasTheIDsOfItsContainers(t *testing.T) {
	ada := setup(t)
	c := ada.conversation
	ada.Must(rename, V{"id": c, "title": "Heading"})
	first := ada.write("original")
	edited := ada.addVersion(first.node, "reworded")
	parts := ada.appendMessage(V{"parts": []V{
		{"reasoning": V{"text": "musing"}}, {"text": V{"text": "spoken"}}, {"attachment": V{"filename": "ledger.csv"}},
		{"toolCall": V{"callId": "1", "name": "run_query", "output": "payload"}},
	}})
	ada.CreateBranch(c, nil, "elsewhere")
	attached := ada.NewSession(V{"versionId": first.version, "name": "backstage"})
	attachedThought := ada.AddThought(attached, "pondering")
	standalone := ada.NewSession(V{"name": "solo", "problemStatement": "riddle"})
	standaloneThought := ada.AddThought(standalone, "mulling")
	ada.awaitIndexed()
	ada.Must(apitest.CompleteSession, V{"id": standalone, "answer": "solved"})
	ada.awaitIndexed()

	for query, want := range map[string][4]string{
		"heading":  {c},
		"original": {c, first.version},
		"reworded": {c, edited},
		"musing spoken ledger.csv run_query payload": {c, parts.version},
		"backstage":          {c, first.version, attached},
		"pondering":          {c, first.version, attached, attachedThought},
		"solo riddle solved": {"", "", standalone},
		"mulling":            {"", "", standalone, standaloneThought},
	} {
		hits := ada.page(query).Get("nodes").Array()
		require.Len(t, hits, 1, query)
		id := func(field string) string { return hits[0].Get(field + ".id").String() }
		assert.Equal(t, want, [4]string{id("conversation"), id("version"), id("session"), id("thought")}, query)
	}

	node := ada.page("spoken").Get("nodes.0.version.node.id").String()
	assert.Equal(t, []string{first.node, parts.node}, apitest.Strings(ada.Must(apitest.SwitchWorldLine, V{"id": node}).Get("worldLine")))
}

func TestRanking(t *testing.T) {
	ada := setup(t)
	ada.NewConversation(V{"title": "Notes on the cat"})
	for _, text := range []string{"cat cat cat", "one cat here", "a cat among a good many other words", "catalog catalog catalog", "two cat here"} {
		ada.write(text)
		ada.closeSegments()
	}
	assert.Equal(t, []string{
		"Notes on the [cat]", "[cat] [cat] [cat]", "two [cat] here", "one [cat] here", "a [cat] among a good many other words",
		"[catalog] [catalog] [catalog]",
	}, ada.find("cat"))
}

func TestExactMatchesComeBeforeAnyNumberOfNewerLooseOnes(t *testing.T) {
	ada := setup(t)
	ada.write("paints, among many other words of a long message")
	ada.NewConversation(V{"title": "Painted"})
	for range 3 {
		ada.closeSegments()
		ada.storeTree(150, "painting")
	}
	ada.awaitIndexed()
	all := ada.find("paints", V{"first": 1000})
	require.Len(t, all, 452)
	assert.Equal(t, []string{"[paints], among many other words of a long message", "[Painted]"}, all[:2])

	cursors := apitest.Strings(ada.page("paints", V{"first": 1000}).Get("edges.#.cursor"))
	for _, i := range []int{0, 1, 200, 301, 302, 440} {
		assert.Equal(t, all[i+1:], ada.find("paints", V{"first": 1000, "after": cursors[i]}), "after hit %d", i)
	}
}

func TestPagesGiveEachHitOnce(t *testing.T) {
	ada := setup(t)
	ada.NewConversation(V{"title": "common"})
	// Search ranks a window of segments at a time. The last two segments here make one window, and
	// the first two another.
	for i, length := range []int{30, 90, 150, 100} {
		ada.storeTree(length, fmt.Sprint("common s", i))
		ada.closeSegments()
	}
	all := ada.find("common", V{"first": 1000})
	require.Len(t, all, 371)
	assert.Equal(t, "[common]", all[0], "the oldest title comes before the newest message")
	assert.Equal(t, all[:20], ada.find("common"))

	var paged []string
	for after := any(nil); ; {
		page := ada.page("common", V{"first": 50, "after": after})
		paged, after = append(paged, snippets(page)...), page.Get("pageInfo.endCursor").String()
		if !page.Get("pageInfo.hasNextPage").Bool() {
			break
		}
		if len(paged) == 50 {
			ada.storeTree(250, "common later")
			ada.awaitIndexed()
		}
	}
	assert.Equal(t, all, paged, "what is written between pages shifts nothing")

	page := ada.page("s1", V{"first": 5})
	assert.Equal(t, snippets(page)[3:], ada.find("s1", V{"first": 2, "after": page.Get("edges.2.cursor").String()}))
	assert.True(t, ada.page("s1", V{"first": 0}).Get("pageInfo.hasNextPage").Bool())
	ada.Fails("BAD_INPUT", searchQuery, V{"query": "common", "after": "nonsense"})
	ada.Fails("BAD_INPUT", searchQuery, V{"query": "common", "first": -1})
	ada.Fails("LIMIT_EXCEEDED", searchQuery, V{"query": "common", "first": 1001})
}

func TestAPrefixAfterACommonWord(t *testing.T) {
	ada := setup(t)
	// The words with an f have such long lists that a single candidate is checked by its text instead.
	ada.storeTree(400, "common"+strings.Repeat(" filler", 100))
	ada.awaitIndexed()
	assert.Len(t, ada.find("common n11"), 11)
	assert.Len(t, ada.find("n11 c"), 1)
	assert.Len(t, ada.find("n11 f"), 1)
	assert.Empty(t, ada.find("n11 x"))
}

func TestPhrasesOfShortWords(t *testing.T) {
	ada := setup(t)
	ada.write("so to be or not")
	ada.write("to myId or to be to be")
	// The second word is 64 slots past the one that would follow the first.
	ada.write("up" + strings.Repeat(" filler", 64) + " on")
	ada.pendingAndInRuns(func() {
		for query, want := range map[string]int{
			`"to be"`: 2, `"to be or"`: 1, `"be to be"`: 1, `"to myid or"`: 1, `"id or to"`: 1, `"to be" "or to"`: 1, `"to be" not`: 1,
			`"be so"`: 0, `"up on"`: 0, `"to to"`: 0,
		} {
			assert.Len(t, ada.find(query), want, query)
		}
	})
}

func TestFiltersAndAccess(t *testing.T) {
	ada := setup(t)
	bob := signIn(t, ada.server, "bob")
	bob.write("shared by bob")
	source := ada.Must(`mutation { createDataSource(input: {name: "sales"}) { id } }`, nil).Get("id").String()
	outside := ada.conversation
	ada.write("shared outside")
	ada.NewSession(V{"name": "shared alone"})
	ada.NewConversation(V{"dataSourceId": source, "title": "shared title"})
	ada.conversation = ada.NewConversation(V{"dataSourceId": source})
	ada.AddThought(ada.NewSession(V{"versionId": ada.write("shared inside").version}), "shared thought")

	ada.pendingAndInRuns(func() {
		assert.Len(t, ada.find("shared"), 5)
		assert.Equal(t, []string{"[shared] by bob"}, bob.find("shared"))
		assert.ElementsMatch(t, []string{"[shared] title", "[shared] inside", "[shared] thought"}, ada.find("shared", V{"source": source}))
		assert.ElementsMatch(t, []string{"[shared] inside", "[shared] thought"}, ada.find("shared", V{"conversation": ada.conversation}))
		assert.Empty(t, ada.find("shared", V{"source": source, "conversation": outside}))
	})
	for _, argument := range []string{"source", "conversation"} {
		ada.Fails("NOT_FOUND", searchQuery, V{"query": "shared", argument: uuid.NewString()})
	}
	bob.Fails("FORBIDDEN", searchQuery, V{"query": "shared", "source": source})
	bob.Fails("FORBIDDEN", searchQuery, V{"query": "shared", "conversation": outside})
}

func TestStatementsDoNotGrowWithHits(t *testing.T) {
	ada := setup(t)
	for range 10 {
		ada.conversation = ada.NewConversation()
		ada.AddThought(ada.NewSession(V{"versionId": ada.write("reply").version}), "needle")
	}
	ada.awaitIndexed()
	statements := func(hits int) float64 {
		before := ada.Metric("thoughtline_database_statements_total", `pool="reads"`)
		require.Len(t, ada.find("needle", V{"first": hits}), hits)
		return ada.Metric("thoughtline_database_statements_total", `pool="reads"`) - before
	}
	assert.Equal(t, statements(1), statements(10))
}
