package mcp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestThoughtsAreStoredLiveAndTheLastCompletesTheSession(t *testing.T) {
	_, ada := setup(t)
	events := ada.Subscribe(`subscription($after: Cursor) { events(after: $after) { __typename } }`, V{"after": ada.Cursor()})
	a := connectTo(ada, "/mcp?job=nightly")
	id := sessionOf(a.think(1, "Which\nindex?"))
	require.Equal(t, []string{"SessionCreated", "ThoughtAdded"}, events.Take(2, "__typename"))
	require.Equal(t, id, sessionOf(a.think(7, "A <partial> one.\x00", lastThought)))
	require.Equal(t, []string{"ThoughtAdded", "SessionClosed"}, events.Take(2, "__typename"))

	require.JSONEq(t, `{"name": "Which index?", "agent": "planner", "jobId": "nightly", "metadata": {"crew_job_id": "nightly"},
		"status": "COMPLETED", "finalAnswer": "A <partial> one.\u0000", "estimatedTotalThoughts": 7, "thoughts": [
		{"thoughtNumber": 1, "content": "Which\nindex?", "revisesThoughtNumber": null,
			"metadata": {"thoughtNumber": 1, "totalThoughts": 3, "nextThoughtNeeded": true}},
		{"thoughtNumber": 2, "content": "A <partial> one.\u0000", "revisesThoughtNumber": null,
			"metadata": {"thoughtNumber": 7, "totalThoughts": 7, "nextThoughtNeeded": false}}]}`, storedSession(ada, id).Raw)

	next := a.think(1, "Another problem.")
	require.NotEqual(t, id, sessionOf(next))
	require.Equal(t, 3, historyLength(next))
}

func TestRevisionsAreMappedToStoredNumbers(t *testing.T) {
	_, ada := setup(t)
	a := connect(ada)
	revises := func(number int) V { return V{"isRevision": true, "revisesThought": number} }
	branch := V{"branchFromThought": 10, "branchId": "b"}
	id := sessionOf(a.think(10, "stored as 1"))
	a.think(11, "stored as 2")
	a.think(11, "stored as 3, on a branch", branch)
	a.think(12, "of the main line's 11", revises(11))
	a.think(12, "of the branch's 11", revises(11), branch)
	a.think(10, "of its own number", V{"revisesThought": 10})
	a.think(13, "of the latest 10", revises(10))
	a.think(14, "of a number never sent", revises(2))
	a.think(15, "of nothing", V{"isRevision": true})
	a.think(16, "not a revision after all", V{"isRevision": false, "revisesThought": 10})
	ada.AddThought(id, "stored as 11, over GraphQL")
	a.think(1<<53-1, "of nothing, with the largest numbers", revises(1<<53-1))
	session := storedSession(ada, id)
	require.JSONEq(t, `[null, null, null, 2, 3, 1, 6, null, null, null, null, null]`, session.Get("thoughts.#.revisesThoughtNumber").Raw)
	require.Equal(t, "b", session.Get("thoughts.2.metadata.branchId").String())
	require.EqualValues(t, 2, session.Get("thoughts.7.metadata.revisesThought").Int())

	begun := ada.NewSession()
	ada.AddThought(begun, "over GraphQL")
	a.think(2, "of that", revises(1), V{"sessionId": begun})
	require.JSONEq(t, `[null, 1]`, storedSession(ada, begun).Get("thoughts.#.revisesThoughtNumber").Raw)
}

func TestLooseArgumentsAreAccepted(t *testing.T) {
	_, ada := setup(t)
	a := connect(ada)
	id := sessionOf(a.think(1, "one", V{"sessionId": "", "branchId": nil, "revisesThought": 0, "unknown": 1}))
	answer := a.call(thinkingTool, V{
		"thought": "two", "thought_number": " 2 ", "total_thoughts": "2.0", "next_thought_needed": "False", "session_id": id,
		"is_revision": "true", "revises_thought": "1", "branch_from_thought": "1", "branch_id": "b", "needs_more_thoughts": "false",
	})
	require.JSONEq(t, `{"thoughtNumber": 2, "totalThoughts": 2, "nextThoughtNeeded": false, "branches": ["b"],
		"thoughtHistoryLength": 2, "sessionId": "`+id+`"}`, answer.Raw)
	require.JSONEq(t, `[null, 1]`, storedSession(ada, id).Get("thoughts.#.revisesThoughtNumber").Raw)
}

func TestARefusedThoughtSaysWhyAndLeavesNothing(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	for _, bad := range []struct {
		arguments     V
		code, message string
	}{
		{V{"thought": nil}, "BAD_INPUT", "thought is missing"},
		{V{"thought": ""}, "BAD_INPUT", "thought must not be empty"},
		{V{"thought": V{}}, "BAD_INPUT", "thought must be a string"},
		{V{"thoughtNumber": 0}, "BAD_INPUT", "thoughtNumber must be a whole number"},
		{V{"totalThoughts": "NaN"}, "BAD_INPUT", "totalThoughts must be a whole number"},
		{V{"nextThoughtNeeded": "maybe"}, "BAD_INPUT", "nextThoughtNeeded must be true or false"},
		{V{"sessionId": "my-session"}, "BAD_INPUT", "be left out"},
		{V{"sessionId": "5f0c1f0e-0000-4000-8000-000000000000"}, "NOT_FOUND", "leave sessionId out"},
		{V{"sessionId": s.User("bob").NewSession()}, "FORBIDDEN", "another user"},
		{V{"thought": strings.Repeat("é", 10_001)}, "LIMIT_EXCEEDED", "the limit is 10000. It was not stored: send it as several"},
		{V{"branchId": strings.Repeat("b", 256)}, "LIMIT_EXCEEDED", "branchId"},
	} {
		require.Contains(t, a.fails(bad.code, thinkingTool, thoughtArgs(1, "private words", bad.arguments)), bad.message)
	}
	require.Zero(t, sessionCount(ada))
	require.Equal(t, 1, historyLength(a.think(1, strings.Repeat("é", 10_000))))
	require.NotContains(t, s.Log.String(), "private words")
}

func TestAnotherSessionBeginsWhenTheCurrentOneIsClosedDeletedOrFull(t *testing.T) {
	_, ada := setup(t, func(config *server.Config) { config.Limits.ThoughtsPerSession = 2 })
	a := connect(ada)
	closed := sessionOf(a.think(1, "one"))
	ada.Must(apitest.CompleteSession, V{"id": closed, "answer": "Closed by a person."})
	require.Contains(t, a.fails("INVALID_STATE", thinkingTool, thoughtArgs(2, "two", V{"sessionId": closed})), "leave sessionId out")

	deleted := sessionOf(a.think(2, "two"))
	require.NotEqual(t, closed, deleted)
	ada.Must(`mutation($id: ID!) { deleteSession(id: $id) }`, V{"id": deleted})

	full := sessionOf(a.think(3, "three"))
	a.think(4, "four")
	require.Contains(t, a.fails("LIMIT_EXCEEDED", thinkingTool, thoughtArgs(5, "five", V{"sessionId": full})), "leave sessionId out")
	answer := a.think(5, "five", V{"revisesThought": 4})
	require.Equal(t, 5, historyLength(answer))
	require.Equal(t, []string{"three", "four"}, thoughtContents(ada, full))
	require.Equal(t, []string{"five"}, thoughtContents(ada, sessionOf(answer)))
	require.Equal(t, full, storedSession(ada, sessionOf(answer)).Get("metadata.continues_session_id").String())
}

func TestANamedSessionBecomesTheCurrentOne(t *testing.T) {
	_, ada := setup(t)
	a, given := connect(ada), ada.NewSession()
	a.think(1, "elsewhere")
	a.think(1, "one", V{"sessionId": given})
	a.think(2, "two")
	require.Equal(t, []string{"one", "two"}, thoughtContents(ada, given))
}

func TestBranchesBecomeRealBranches(t *testing.T) {
	_, ada := setup(t)
	a := connect(ada)
	id := sessionOf(a.think(10, "stored as 1"))
	a.think(11, "stored as 2")
	a.think(11, "from the caller's 10", V{"branchId": "a", "branchFromThought": 10})
	a.think(12, "from the main line's 11", V{"branchId": "b", "branchFromThought": 11})
	a.think(12, "only names its branch", V{"branchId": "a"})
	a.think(13, "from a number never sent", V{"branchId": "c", "branchFromThought": 99})
	a.think(12, "names no branch", V{"branchId": " ", "branchFromThought": 10})
	branches := ada.Must(`query($id: ID!) { session(id: $id) { branches { name from { thoughtNumber } thoughts { thoughtNumber } } } }`, V{"id": id})
	require.Equal(t, `[["a",1,[3,5]],["b",2,[4]],["c",2,[6]]]`, branches.Get("branches.#.[name,from.thoughtNumber,thoughts.#.thoughtNumber]").Raw)
}
