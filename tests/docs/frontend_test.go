package docs_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

// printSessions calls the guide's module, and prints one line each time that the module draws its list.
const printSessions = `
await watchSessions({
  url: process.env.THOUGHTLINE_URL, token: process.env.THOUGHTLINE_TOKEN,
  draw: (sessions) => console.log(sessions.map((s) => [s.name, s.status, s.currentThought?.content ?? "-"].join(" ")).join(", ")),
});`

func TestTheFrontendGuidesModuleStaysCurrentAcrossARestart(t *testing.T) {
	t.Parallel()
	modules := codeIn(readPage(t, "docs/guides/frontend.md"), "js")
	require.Len(t, modules, 1)
	s := apitest.Start(t)
	site := nodetest.Balance(t, s)
	ada := s.User("ada")
	first := ada.NewSession(V{"name": "First"})

	// The examples have the client installed.
	module := strings.Replace(modules[0], `"thoughtline"`, `"../../examples/node_modules/thoughtline/dist/index.js"`, 1)
	list := nodetest.Eval(t, site.URL, ada.Token, module+printSessions)
	list.Expect("First ACTIVE -")
	second := ada.NewSession(V{"name": "Second"})
	list.Expect("First ACTIVE -, Second ACTIVE -")
	ada.AddThought(first, "Live")
	list.Expect("First ACTIVE Live, Second ACTIVE -")

	site.Restart(func(next *apitest.Server) {
		ada = next.User("ada")
		ada.Must(apitest.CompleteSession, V{"id": first, "answer": "Done"})
	})
	list.Expect("First COMPLETED Live, Second ACTIVE -")
	ada.Must(`mutation($id: ID!) { deleteSession(id: $id) }`, V{"id": second})
	list.Expect("First COMPLETED Live")
}
