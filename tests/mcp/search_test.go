package mcp_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestSearchFindsThoughtsAndMessages(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	thought := ada.AddThought(session, "The índex is cold")
	conversation := ada.NewConversation(V{"title": "Tuning"})
	ada.AppendMessage(conversation, "USER", "Which index should I add to this table?")
	reader := connect(s.WithToken(apitest.Token(t, tokens.Grant{Subject: "ada", ReadOnly: true})))
	apitest.Eventually(t, "both are found", func() bool { return reader.call("search", V{"query": "index"}).Get("hits.#").Int() == 2 })

	first := reader.call("search", V{"query": "index", "limit": 1, "conversationId": ""})
	require.JSONEq(t, `[{"snippet": "The índex is cold", "sessionId": "`+session+`", "thoughtId": "`+thought+`"}]`, first.Get("hits").Raw)
	rest := reader.call("search", V{"query": "index", "cursor": first.Get("nextCursor").String()})
	require.Equal(t, []string{conversation}, apitest.Strings(rest.Get("hits.#.conversationId")))
	require.False(t, rest.Get("nextCursor").Exists())
	require.JSONEq(t, rest.Raw, reader.call("search", V{"query": "index", "conversation_id": conversation}).Raw)

	require.JSONEq(t, `{"hits": []}`, connect(s.User("bob")).call("search", V{"query": "index"}).Raw)
	reader.fails("BAD_INPUT", "search", nil)
	reader.fails("BAD_INPUT", "search", V{"query": "index", "dataSourceId": "sales"})
}
