//go:build real

package real_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

func TestARealModel(t *testing.T) {
	site := start(t)
	titled := V{"title": "Test", "systemPrompt": "Answer in one short sentence."}
	for _, scenario := range []struct {
		name   string
		fields V
		run    func(*testing.T, *chat)
	}{
		{"a chat of 30 turns", titled, chatFor30Turns},
		{"stopping and regenerating", titled, stopAndRegenerate},
		{"a title", nil, writeTitle},
		{"overflowing the context", titled, overflowTheContext},
		{"refused attachments", titled, refuseAttachments},
		{"the Responses API", titled, useResponsesAPI},
	} {
		t.Run(scenario.name, func(t *testing.T) { scenario.run(t, newChat(t, site, scenario.fields)) })
	}
}

const aboutFrance = "What is the capital of France?"

func chatFor30Turns(t *testing.T, c *chat) {
	assert.Contains(t, c.ask(aboutFrance, nil).Get("content").String(), "Paris")
	countries := []string{"Italy", "Japan", "Spain", "Egypt", "Germany", "Russia", "China"}
	for turn := 1; turn < 30; turn++ {
		answer := c.ask(fmt.Sprintf("What is the capital of %s?", countries[turn%len(countries)]), nil)
		assert.NotEmpty(t, answer.Get("content").String())
		assert.Positive(t, answer.Get("usage.outputTokens").Int())
	}
	path := c.read("worldLine").Get("worldLine").Array()
	assert.Len(t, path, 60)
	sent := c.read(`replyContext(parentId: "` + path[58].String() + `") { openAIMessages }`).Get("replyContext.openAIMessages")
	assert.NoError(t, model.CheckMessages(sent))
	assert.Len(t, sent.Array(), 20)
}

func stopAndRegenerate(t *testing.T, c *chat) {
	id := c.generate(c.AppendMessage(c.id, "USER", aboutFrance), V{"model": endless})
	apitest.Eventually(t, "several chunks arrive", func() bool { return c.version(id).Get("chunkCount").Int() >= 3 })
	kept := c.Must(`mutation($id: ID!) { finishVersion(input: {versionId: $id, status: CANCELLED}) { content } }`, V{"id": id}).Get("content").String()
	assert.NotEmpty(t, kept)

	again := c.Must(`mutation($id: ID!) { regenerateReply(input: {nodeId: $id}) { id } }`, V{"id": c.version(id).Get("node.id").String()})
	assert.Contains(t, c.await(again.Get("id").String(), "COMPLETE").Get("content").String(), "Paris")
	assert.Equal(t, kept, c.await(id, "CANCELLED").Get("content").String())
}

func writeTitle(t *testing.T, c *chat) {
	c.AppendMessage(c.id, "USER", "How do I plan a small vegetable garden?")
	apitest.Eventually(t, "the model writes a title", func() bool { return c.read("titleSource").Get("titleSource").String() == "MODEL" })
	title := c.read("title").Get("title").String()
	t.Logf("the title is %q", title)
	assert.Regexp(t, `^[^\n]*(?i:garden|plan|vegetable)[^\n]*$`, title)
}

func overflowTheContext(t *testing.T, c *chat) {
	tooLong := c.AppendMessage(c.id, "USER", strings.Repeat("The ferry leaves at noon. ", 400))
	assert.Contains(t, c.await(c.generate(tooLong, nil), "FAILED").Get("error").String(), "too long for the model's context")

	answer := c.ask(aboutFrance, nil)
	assert.Contains(t, answer.Get("content").String(), "Paris")
	assert.EqualValues(t, 1, answer.Get("parts.0.data.messages").Int(), "the user is told that the long message was dropped")

	answer = c.ask("And of Italy?", V{"maxContextTokens": 800})
	assert.False(t, answer.Get("parts.0.data").Exists(), "the first request fitted")
}

func refuseAttachments(t *testing.T, c *chat) {
	question := c.Must(apitest.AppendMessage, apitest.Input(V{"conversationId": c.id, "role": "USER", "message": V{"parts": []V{
		{"attachment": V{"filename": "map.png", "mediaType": "image/png", "url": "data:image/png;base64,AAAA"}},
		{"attachment": V{"filename": "atlas.pdf", "mediaType": "application/pdf", "url": "data:application/pdf;base64,AAAA"}},
		{"text": V{"text": aboutFrance}},
	}}})).Get("id").String()
	answer := c.await(c.generate(question, nil), "COMPLETE")
	assert.Equal(t, []string{"map.png", "atlas.pdf"}, apitest.Strings(answer.Get("parts.0.data.attachments")))
}

func useResponsesAPI(t *testing.T, c *chat) {
	assert.Contains(t, c.ask(aboutFrance, V{"model": responses}).Get("content").String(), "Paris")
	answer := c.ask("And of Italy?", V{"model": responses})
	assert.Contains(t, answer.Get("content").String(), "Rome")
	assert.Positive(t, answer.Get("usage.inputTokens").Int())
}
