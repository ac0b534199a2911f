// Package examples_test runs the examples against a real server.
package examples_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestWatchPrintsTheAgentsThoughtsAcrossRestarts(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	token := s.User("ada").Token
	balancer := nodetest.Balance(t, s)
	watcher := nodetest.Start(t, balancer.URL, token, "watch.mjs")
	watcher.Expect("Watching " + balancer.URL)

	// The first restart comes before the watcher has seen any event.
	balancer.Restart(func(next *apitest.Server) {
		require.Contains(t, nodetest.Start(t, next.URL+"/", token, "think.mjs").Exits(0), "Answer: Add an index")
	})
	readme, err := os.ReadFile("README.md")
	require.NoError(t, err)
	_, documented, _ := strings.Cut(string(readme), "```text\n")
	watcher.Expect(strings.Split(documented, "\n")[:4]...)

	var root string
	balancer.Restart(func(next *apitest.Server) {
		ada := next.User("ada")
		conversation := ada.NewConversation(apitest.V{"title": "Routes"})
		ada.AppendMessage(conversation, "USER", "Left?")
		root = ada.CreateBranch(conversation, nil, "Right?")
	})
	watcher.Expect("[Routes] worldLine switched: " + root)
}

func TestThinkRetriesWithoutDuplicatingThoughts(t *testing.T) {
	t.Parallel()
	ada := apitest.Start(t).User("ada")
	var seen sync.Map
	dropsFirstResponses := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		answer, _ := ada.Post(r.Context(), body, nil)
		if _, again := seen.LoadOrStore(string(body), true); !again && strings.Contains(string(body), "mutation") {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.WriteString(w, answer.Raw)
	}))
	defer dropsFirstResponses.Close()

	agent := nodetest.Start(t, dropsFirstResponses.URL, ada.Token, "think.mjs")
	agent.Exits(0)
	require.Equal(t, 6, strings.Count(agent.Stderr.String(), "NO_RESPONSE; trying again"))
	require.JSONEq(t, `[{"status":"COMPLETED","statistics":{"totalThoughts":4,"revisedThoughtNumbers":[2]}}]`,
		ada.Must(`{ sessions { nodes { status statistics { totalThoughts revisedThoughtNumbers } } } }`, nil).Get("nodes").Raw)
}

func TestMistakesAreExplainedInOneLine(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	hangsUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer hangsUp.Close()
	for _, example := range []string{"think.mjs", "watch.mjs"} {
		for _, mistake := range []struct{ url, token, message string }{
			{s.URL, "", "Set THOUGHTLINE_TOKEN"},
			{s.URL, "nonsense", "it is not a JWT"},
			{"nonsense", "a-token", "The url must be"},
			{hangsUp.URL, "a-token", "No Thoughtline server answers at " + hangsUp.URL},
		} {
			script := nodetest.Start(t, mistake.url, mistake.token, example)
			script.Exits(1)
			require.Contains(t, script.Stderr.String(), mistake.message)
			require.Equal(t, 1, strings.Count(script.Stderr.String(), "\n"), script.Stderr.String())
		}
	}
}
