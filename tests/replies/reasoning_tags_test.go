package replies_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReasoningInTagsIsStoredAsReasoning(t *testing.T) {
	c := setup(t)
	for _, chunks := range [][]string{
		{"<thi", "nk>", "Seven eights.", "</think>", "\n\n56"},
		{"Seven ", "eights.</th", "ink>", "\n\n", "56"},
		strings.Split("[THINK]Seven eights.[/THINK]56", ""),
	} {
		version := c.startReply(nil)
		c.model.Next().SendText(chunks...).Finish("stop")
		assert.JSONEq(t, `[{"__typename":"ReasoningPart","text":"Seven eights.","metadata":{}},{"__typename":"TextPart","text":"56","metadata":{}}]`,
			c.awaitStatus(version, "COMPLETE").Get("parts").Raw, chunks)
	}
	c.ask("Why?")
	assert.JSONEq(t, `{"role":"assistant","content":"56"}`, c.answerStrictly(queryTool).Get("2").Raw)
}

func TestSubscribersLearnThatStreamedTextWasReasoning(t *testing.T) {
	c := setup(t)
	version := c.startReply(nil)
	exchange := c.model.Next().SendText("Seven eights.")
	c.awaitContent(version, "Seven eights.")
	live := c.Subscribe(`subscription { events(kinds: [VERSION_UPDATED, CHUNK_APPENDED]) {
		... on VersionUpdated { version { parts { __typename } } } ... on ChunkAppended { sequence partIndex newPart { __typename } } } }`, nil)
	exchange.SendText("</think>\n")
	assert.Equal(t, "ReasoningPart", live.Next().Get("version.parts.0.__typename").String())
	exchange.SendText("56")
	assert.JSONEq(t, `{"sequence":2,"partIndex":1,"newPart":{"__typename":"TextPart"}}`, live.Next().Raw)
	assert.Equal(t, "56", c.Must(finishVersion, input(V{"versionId": version, "status": "CANCELLED"})).Get("content").String())
}
