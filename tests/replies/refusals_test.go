package replies_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

func attachment(name, mediaType, url string) V {
	return V{"attachment": V{"filename": name, "mediaType": mediaType, "url": url}}
}

var (
	image       = attachment("leaf.png", "image/png", "data:image/png;base64,AAAA")
	linkedImage = attachment("pot.jpg", "image/jpeg", "https://example.com/pot.jpg")
	document    = attachment("menu.pdf", "application/pdf", "data:application/pdf;base64,AAAA")
	drawing     = attachment("logo.svg", "image/svg+xml", "data:image/svg+xml;base64,AAAA")
)

// answerUnless starts a reply, and refuses each of its requests that contains any of the texts. It returns the request
// that it answered, and the data of the reply's note on what was left out.
func (c *chat) answerUnless(options V, status int, message string, refused ...string) (request, note gjson.Result) {
	c.T.Helper()
	version := c.startReply(options)
	for attempt := 0; ; attempt++ {
		exchange := c.model.Next()
		if !containsAny(exchange.Raw, refused) {
			exchange.AnswerStrictly("Noted.")
			c.awaitStatus(version, "COMPLETE")
			notes := c.readVersion(version, "parts { ... on DataPart { type data } }").Get(`parts.#(type=="omitted_context")#.data`)
			require.LessOrEqual(c.T, len(notes.Array()), 1)
			return exchange.Result, notes.Get("0")
		}
		require.Less(c.T, attempt, 5, "the request is still refused: %.800s", exchange.Raw)
		exchange.Refuse(status, message)
	}
}

func containsAny(text string, parts []string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

func TestARefusedAttachmentIsReplacedByANote(t *testing.T) {
	c := setup(t)
	c.question = c.appendParts("USER", text("What are these?"), image, linkedImage, document, drawing)
	const file, link, anyImage = `"type":"file"`, "https://example.com", `"type":"image_url"`
	for name, server := range map[string]struct {
		status           int
		message          string
		refused, omitted []string
	}{
		"takes all":  {omitted: []string{}},
		"Ollama":     {400, "invalid message format", []string{file, link}, []string{"pot.jpg", "menu.pdf"}},
		"vLLM":       {400, "Unknown part type: file", []string{file}, []string{"menu.pdf"}},
		"DeepSeek":   {400, "unknown variant `image_url`, expected `text`", []string{file, anyImage}, []string{"leaf.png", "pot.jpg", "menu.pdf"}},
		"llama.cpp":  {500, "image input is not supported", []string{anyImage}, []string{"leaf.png", "pot.jpg"}},
		"OpenRouter": {404, "No endpoints found that support image input", []string{anyImage}, []string{"leaf.png", "pot.jpg"}},
		"dead link":  {400, "Error while downloading the image", []string{link}, []string{"pot.jpg"}},
	} {
		request, note := c.answerUnless(nil, server.status, server.message, server.refused...)
		assert.ElementsMatch(t, server.omitted, strs(note.Get("attachments")), name)
		for _, omitted := range server.omitted {
			assert.Contains(t, request.Raw, "The attachment "+omitted+" was left out", name)
			assert.Contains(t, note.Get("text").String(), omitted, name)
		}
		assert.Contains(t, request.Raw, "[Attachment: logo.svg]", name)
	}

	c.question = c.appendParts("USER", attachment("cup.png", "image/png", "data:image/png;base64,BBBB"))
	request, _ := c.answerUnless(nil, 400, "Invalid image data", "image/png;base64,AAAA")
	assert.Contains(t, request.Raw, "base64,BBBB", "a damaged image does not keep a later one from the model")
	assert.Contains(t, c.readConversation(c.conversation, "context { openAIMessages }").Raw, "image/png;base64,AAAA", "what is stored stays")
}

func TestARefusalForAnotherCauseIsReported(t *testing.T) {
	c := setup(t)
	c.question = c.appendParts("USER", image)
	version := c.startReply(nil)
	for range 2 {
		c.model.Next().Refuse(http.StatusBadRequest, "Unsupported value: temperature")
	}
	failed := c.awaitStatus(version, "FAILED")
	assert.Contains(t, failed.Get("error").String(), "temperature")
	assert.Equal(t, "[]", failed.Get("parts").Raw, "the attachment was not to blame")

	version = c.startReply(nil)
	c.model.Next().SendText("So far").Data(`{"error":{"message":"Cannot read the image"}}`).Close()
	assert.Equal(t, "So far", c.awaitStatus(version, "FAILED").Get("content").String())
	assert.Zero(t, c.model.Unanswered(), "an answer that has begun is not asked for again")
}

func TestAConversationThatIsTooLongLosesItsOldestTurns(t *testing.T) {
	c := setup(t)
	c.appendParts("ASSISTANT", toolCall("a", "query", V{}, strings.Repeat("row ", 5000)), text("Assam."))
	c.ask("Why?")
	c.AppendMessage(c.conversation, "ASSISTANT", "Malt.")
	c.ask("Milk?")
	request, note := c.answerUnless(nil, 400, "This model's maximum context length is 4096 tokens", "row row")
	assert.Equal(t, []string{"Be brief.", "Why?", "Malt.", "Milk?"}, strs(request.Get("messages.#.content")))
	assert.EqualValues(t, 2, note.Get("messages").Int())
	assert.Contains(t, note.Get("text").String(), "too long")
}

func TestARequestIsAdaptedToTheServerThatRefusedIt(t *testing.T) {
	c := setup(t)
	version := c.startReply(nil)
	c.model.Next().Delta(`{"thinking_blocks":[{"type":"thinking","thinking":"Hm.","signature":"signed"}]}`).SendText("Assam.").Finish("stop")
	c.awaitStatus(version, "COMPLETE")
	c.ask("Why?")
	request, _ := c.answerUnless(nil, 400, "messages.1.content.0: Invalid `signature` in `thinking` block", "signed")
	assert.Equal(t, "Assam.", request.Get("messages.2.content").String())

	request, _ = c.answerUnless(queryTool, 400, "The `reasoning_content` in the thinking mode must be passed back to the API.", `"content":"Assam."}`)
	assert.Equal(t, `""`, request.Get("messages.2.reasoning_content").Raw)

	request, _ = c.answerUnless(nil, 500, "System role not supported", `"role":"system"`)
	assert.Equal(t, "Be brief.\n\nWhich tea?", request.Get("messages.0.content").String())

	c.ask("How many?")
	c.appendParts("ASSISTANT", toolCall("a", "query", V{"n": 1}, "seven"), text("Seven."))
	c.ask("Sure?")
	for _, message := range []string{"Conversation roles must alternate user/assistant", "The toolConfig field must be defined when using toolUse"} {
		request, _ = c.answerUnless(nil, 400, message, `"role":"tool"`)
		assert.Equal(t, "[Called the tool query with {\"n\":1}. Its result: seven]\n\nSeven.", request.Get("messages.@reverse.1.content").String())
	}
}
