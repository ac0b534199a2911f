package protocols_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

func TestGraphQLWSGetsEventsLiveAndResumesAfterARestart(t *testing.T) {
	s, ada := setup(t)
	session, conversation := ada.NewSession(), ada.NewConversation()
	question := ada.AppendMessage(conversation, "USER", "Which way?")
	left := ada.AppendMessage(conversation, "ASSISTANT", "Left.")
	balancer := nodetest.Balance(t, s)
	client := nodetest.Start(t, balancer.URL, "", "clients/graphql-ws.mjs", ada.Cursor())
	client.Expect("token?")
	client.Send(ada.Token)
	awaitMetric(t, s, "thoughtline_subscribers", 2)

	for _, content := range []string{"one", "two"} {
		ada.AddThought(session, content)
		client.Expect("thought " + content)
	}
	right := ada.CreateBranch(conversation, question, "Right.")
	client.Expect("switch " + question + " " + right)

	ada = balancer.Restart(func(next *apitest.Server) {
		next.User("ada").AddThought(session, "missed")
		next.User("ada").Must(apitest.SwitchWorldLine, V{"id": left})
	}).User("ada")
	client.Expect("closed 1001 The server is stopping", "token?")
	client.Send(ada.Token)
	require.ElementsMatch(t, []string{"thought missed", "switch " + question + " " + left}, []string{client.Line(), client.Line()})
	ada.AddThought(session, "live again")
	client.Expect("thought live again")
}

func TestGraphQLWSReconnectsWithAFreshToken(t *testing.T) {
	s, ada := setup(t)
	session := ada.NewSession()
	client := nodetest.Start(t, s.URL, "", "clients/graphql-ws.mjs", ada.Cursor())
	// On a busy machine a short token may end before it has been accepted.
	apitest.Eventually(t, "a token expires on an open socket", func() bool {
		client.Expect("token?")
		client.Send(apitest.Token(t, tokens.Grant{Subject: "ada", TTL: time.Second}))
		closed := client.Line()
		require.Contains(t, closed, "closed 4403")
		return closed == "closed 4403 The token has expired"
	})
	ada.AddThought(session, "missed")
	client.Expect("token?")
	client.Send(ada.Token)
	client.Expect("thought missed")
}

func TestOtherClientsQuerySubscribeAndResume(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"subscriptions-transport-ws", "graphql-sse"} {
		t.Run(name, func(t *testing.T) {
			s, ada := setup(t)
			session := ada.NewSession()
			balancer := nodetest.Balance(t, s)
			client := nodetest.Start(t, balancer.URL, ada.Token, "clients/"+name+".mjs", ada.Cursor())
			client.Expect("viewer ada", "error BAD_INPUT")
			ada.AddThought(session, "one")
			client.Expect("thought one")

			ada = balancer.Restart(func(next *apitest.Server) { next.User("ada").AddThought(session, "missed") }).User("ada")
			client.Expect("thought missed")
			ada.AddThought(session, "live again")
			client.Expect("thought live again")
		})
	}
}

func TestLegacyClientIsToldWhyItsTokenIsRefused(t *testing.T) {
	s, _ := setup(t)
	client := nodetest.Start(t, s.URL, "nonsense", "clients/subscriptions-transport-ws.mjs")
	require.Equal(t, "refused UNAUTHENTICATED\n", client.Exits(1))
}

func TestGraphQLOverHTTPAudit(t *testing.T) {
	s, ada := setup(t)
	report := nodetest.Start(t, s.URL, ada.Token, "clients/graphql-http-audit.mjs").Exits(0)
	for _, level := range []string{"MUST", "SHOULD", "MAY"} {
		require.Contains(t, report, level)
		t.Log(strings.Count(report, " "+level+" "), level)
	}
}

func TestTheManualsSnippetsWork(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/reference/protocols.md")
	require.NoError(t, err)
	snippets := regexp.MustCompile("(?s)```js\n(import [^\n]* from \"([^\"]+)\".*?)```").FindAllStringSubmatch(string(manual), -1)
	require.Len(t, snippets, 5)
	for _, snippet := range snippets {
		t.Run(snippet[2], func(t *testing.T) {
			s, ada := setup(t)
			balancer := nodetest.Balance(t, s)
			client := nodetest.Eval(t, balancer.URL, ada.Token, snippet[1])
			if !strings.Contains(snippet[1], "thoughtAdded") {
				client.Expect("ada")
				return
			}
			awaitMetric(t, s, "thoughtline_subscribers", 1)
			session := ada.NewSession()
			// The first restart comes before the client has received any event.
			for _, missed := range []string{"Written during the first restart.", "Written during the second restart."} {
				s = balancer.Restart(func(next *apitest.Server) { next.User("ada").AddThought(session, missed) })
				client.Expect(missed)
				s.User("ada").AddThought(session, "It works.")
				client.Expect("It works.")
			}
		})
	}
}
