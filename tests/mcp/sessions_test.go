package mcp_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestSessionsAreListedInPagesAndByFilter(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	s.User("bob").NewSession(V{"name": "not hers"})
	ada.NewSession(V{"problemStatement": "oldest", "jobId": "j"})
	a.think(1, "middle", lastThought)
	ada.NewSession(V{"name": "newest"})
	names := func(arguments V) []string {
		return apitest.Strings(a.call("list_sessions", arguments).Get("sessions.#.name"))
	}

	require.Equal(t, []string{"newest", "middle", "oldest"}, names(nil))
	require.Equal(t, []string{"middle"}, names(V{"status": "completed", "limit": 1_000_000}))
	require.Equal(t, []string{"oldest"}, names(V{"job_id": "j"}))
	rest := a.call("list_sessions", V{"cursor": a.call("list_sessions", V{"limit": "2"}).Get("nextCursor").String()})
	require.Equal(t, []string{"oldest"}, apitest.Strings(rest.Get("sessions.#.name")))
	require.False(t, rest.Get("nextCursor").Exists())
	a.fails("BAD_INPUT", "list_sessions", V{"status": "open"})
	a.fails("BAD_INPUT", "list_sessions", V{"cursor": "nonsense"})
}

func TestASessionIsReadInPages(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	a.fails("BAD_INPUT", "read_session", nil)
	id := sessionOf(a.think(1, "one"))
	a.think(2, "two")
	a.think(3, "three", V{"revisesThought": 1}, lastThought)

	page := a.call("read_session", V{"limit": 2})
	require.Equal(t, []string{"one", "two"}, apitest.Strings(page.Get("thoughts.#.thought")))
	require.Equal(t, "three", page.Get("finalAnswer").String())
	page = connect(ada).call("read_session", V{"sessionId": id, "after": page.Get("nextAfter").Int()})
	require.JSONEq(t, `[[3, "three", 1]]`, page.Get("thoughts.#.[number,thought,revises]").Raw)
	require.False(t, page.Get("nextAfter").Exists())
	require.Empty(t, a.call("read_session", V{"after": 1 << 40}).Get("thoughts").Array())
	connect(s.User("bob")).fails("FORBIDDEN", "read_session", V{"sessionId": id})
}

func TestASessionIsCompletedOrAbandoned(t *testing.T) {
	s, ada := setup(t)
	a := connect(ada)
	id := sessionOf(a.think(1, "one"))
	a.fails("BAD_INPUT", "complete_session", nil)
	connect(s.User("bob")).fails("FORBIDDEN", "abandon_session", V{"sessionId": id})
	for range 2 {
		require.Equal(t, "COMPLETED", a.call("complete_session", V{"finalAnswer": "42"}).Get("status").String())
	}
	require.Equal(t, "42", storedSession(ada, id).Get("finalAnswer").String())
	a.fails("INVALID_STATE", "abandon_session", nil)

	id = sessionOf(a.think(1, "hopeless"))
	require.Equal(t, "ABANDONED", connect(ada).call("abandon_session", V{"sessionId": id, "reason": "No data."}).Get("status").String())
	require.Equal(t, "No data.", storedSession(ada, id).Get("metadata.abandon_reason").String())
}
