package prompt

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/models"
)

func entry(role models.Role, parts ...models.Part) Entry {
	return Entry{Node: &models.ChatNode{Role: &role}, Version: &models.MessageVersion{StoredParts: new(models.Parts(parts))}}
}

func TestAnAttachmentsTextIsSent(t *testing.T) {
	file := func(name, url, text models.Text) models.Part {
		return models.Part{Kind: models.PartAttachment, Filename: &name, URL: &url, Text: text}
	}
	request := Build(History{Entries: []Entry{
		entry(models.RoleUser, file("paste.txt", "", "Pasted."), file("menu.pdf", "data:application/pdf;base64,AAAA", "Assam 3.50")),
		entry(models.RoleAssistant, file("notes.md", "", "# Notes")),
		entry(models.RoleUser, file("sign.png", "data:image/png;base64,AAAA", "Open")),
	}}, Options{})
	messages, err := models.EncodeJSON(request.Messages)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"role":"user","content":"[Attachment: paste.txt]\nPasted.\n\n[Attachment: menu.pdf]\nAssam 3.50"},
		{"role":"assistant","content":"[Attachment: notes.md]\n# Notes"},
		{"role":"user","content":[{"type":"image_url","image_url":{"url":"data:image/png;base64,AAAA"}},{"type":"text","text":"[Attachment: sign.png]\nOpen"}]}]`, string(messages))
}

func TestCleanTitle(t *testing.T) {
	for _, answer := range []string{
		"Sure! Here is a title:\n\nGarden plans", "```\nGarden plans\n```", "```text\r\nGarden plans\r\n```", "```Garden plans```",
		"```json\n{\"title\": \"Garden plans\"}\n```", `Here's a short title: "Garden plans"`, "Certainly!\n\n**Garden plans**\n\nI hope that helps.",
		`A good title would be "Garden plans".`, "好的，标题如下：\nGarden plans", "## Title\nGarden plans", "Some options:\n1. Garden plans\n2. Beds",
		"**Title: Garden plans**", "Title:\n\"Garden plans\".", "# Garden plans",
	} {
		assert.EqualValues(t, "Garden plans", CleanTitle(answer), answer)
	}
	for _, title := range []string{"Python: sorting a list", "OK, Computer reviewed", "Title deeds explained", `"Dune" and "Emma"`, "3.5 mm jacks", "Book title: some ideas"} {
		assert.EqualValues(t, title, CleanTitle(title))
	}
	assert.Empty(t, CleanTitle("Sure! Here is a title:"))
}
