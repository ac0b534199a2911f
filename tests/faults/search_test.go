package faults_test

import (
	"slices"
	"testing"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// expectNotes waits until a search for "note" finds exactly those thoughts, which must be sorted.
func expectNotes(t *testing.T, c *apitest.Client, notes ...string) {
	t.Helper()
	apitest.Eventually(t, "the notes are found", func() bool {
		found := apitest.Strings(c.Must(`{ search(query: "note") { nodes { thought { content } } } }`, nil).Get("nodes.#.thought.content"))
		slices.Sort(found)
		return slices.Equal(found, notes)
	})
}

func TestSearchWorksBehindPgBouncerAndAfterARestore(t *testing.T) {
	t.Parallel()
	direct := pgtest.NewDatabase(t)
	site := installation{process.NewShell(t, "DATABASE_URL="+direct), process.StartReplica(t, startPgBouncer(t, direct)).AwaitServer()}
	ada := site.User("ada")
	session := ada.NewSession()
	ada.AddThought(session, "note 1, kept")
	site.backUp(t)
	ada.AddThought(session, "note 2, lost")
	expectNotes(t, ada, "note 1, kept", "note 2, lost")

	site.restore(t)
	ada.AddThought(session, "note 3, new")
	expectNotes(t, ada, "note 1, kept", "note 3, new")
}
