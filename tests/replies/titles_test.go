package replies_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/model"
)

const (
	regenerateTitle = `mutation($id: ID!) { regenerateTitle(conversationId: $id) { title titleSource } }`
	rename          = `mutation($id: ID!, $title: String) { updateConversation(id: $id, input: {title: $title}) { id } }`
)

func (c *chat) title(conversation string) string {
	c.T.Helper()
	got := c.readConversation(conversation, "title titleSource")
	return got.Get("titleSource").String() + " " + got.Get("title").String()
}

func TestAModelsTitleReplacesTheExcerpt(t *testing.T) {
	c := setup(t, func(config *server.Config) { config.LLM.TitleModel = "tiny" })
	for answer, want := range map[string]string{
		"「绿茶的泡法。」\n":                                "绿茶的泡法",
		"<think>Hm.</think>\n\n\"Green tea.\"\nOK?": "Green tea",
		"Sure! Here is a title:\n\nGarden plans":    "Garden plans",
		"```\nGarden plans\n```":                    "Garden plans",
		"**Title:** Green tea":                      "Green tea",
		strings.Repeat("long ", 100):                strings.Repeat("long ", 11) + "long…",
	} {
		conversation := c.NewConversation()
		c.AppendMessage(conversation, "USER", "怎么泡绿茶？"+strings.Repeat("好", 5000))
		exchange := c.model.NextUnstreamed()
		assert.Equal(t, "tiny", exchange.Get("model").String())
		assert.Contains(t, exchange.Get("messages.0.content").String(), "in the language of the message")
		assert.Equal(t, "怎么泡绿茶？"+strings.Repeat("好", 1994), exchange.Get("messages.1.content").String())
		assert.Contains(t, c.title(conversation), "EXCERPT 怎么泡绿茶？")

		c.AppendMessage(c.conversation, "USER", "A later message elsewhere")
		updates := c.Subscribe(`subscription { events(kinds: CONVERSATION_UPDATED) { ... on ConversationUpdated { conversation { title titleSource } } } }`, nil)
		exchange.Answer(answer)
		assert.Equal(t, []string{want, "MODEL"}, strs(updates.Next().Get("conversation.[title,titleSource]")))
		assert.Equal(t, c.conversation, c.Must(`{ conversations { nodes { id } } }`, nil).Get("nodes.0.id").String(), "a title is no activity")
	}
}

func TestWhenTheModelFailsTheExcerptStays(t *testing.T) {
	c := setup(t)
	conversation := c.NewConversation()
	c.AppendMessage(conversation, "USER", "Which tea?")
	c.model.NextUnstreamed().Respond(http.StatusBadRequest, `{"error":{"message":"Cannot read: Which tea?"}}`)
	apitest.Eventually(t, "the failure is logged", func() bool { return strings.Contains(c.server.Log.String(), "the excerpt stays") })
	assert.Equal(t, "EXCERPT Which tea?", c.title(conversation))
	assert.NotContains(t, c.server.Log.String(), "Which tea")
}

func TestRegeneratingATitle(t *testing.T) {
	c := setup(t)
	regenerate := func(script func(*model.Exchange)) apitest.Response {
		answered := make(chan apitest.Response)
		go func() {
			response, err := c.Try(t.Context(), regenerateTitle, V{"id": c.conversation})
			assert.NoError(t, err)
			answered <- response
		}()
		script(c.model.NextUnstreamed())
		return <-answered
	}
	assert.Equal(t, "UNAVAILABLE", regenerate(func(e *model.Exchange) { e.Answer(" ") }).Code())
	assert.Equal(t, "USER Tea", c.title(c.conversation))

	require.JSONEq(t, `{"title":"Choosing tea","titleSource":"MODEL"}`, regenerate(func(e *model.Exchange) { e.Answer("Choosing tea") }).Get("data.regenerateTitle").Raw)

	regenerate(func(e *model.Exchange) {
		c.Must(rename, V{"id": c.conversation, "title": "Mine"})
		e.Answer("Too late")
	})
	assert.Equal(t, "USER Mine", c.title(c.conversation), "a title that the user gave meanwhile stays")

	c.Must(rename, V{"id": c.conversation, "title": nil})
	c.model.NextUnstreamed().Answer("Automatic again")
	apitest.Eventually(t, "the automatic title is back", func() bool { return c.title(c.conversation) == "MODEL Automatic again" })

	c.Fails("INVALID_STATE", regenerateTitle, V{"id": c.NewConversation()})
}
