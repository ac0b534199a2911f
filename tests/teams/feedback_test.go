package teams_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

func TestFeedbackIsLiveAndListedAcrossUsers(t *testing.T) {
	s := setup(t)
	wall := s.ada.Subscribe(`subscription { events(allUsers: true, kinds: [VERSION_UPDATED]) { ... on VersionUpdated { version { id } } } }`, nil)
	var versions []string
	for i, rating := range []string{"DOWN", "UP", "DOWN"} {
		user := s.User(fmt.Sprint("user", i))
		_, version := reply(user, user.NewConversation(), V{"content": "an answer"})
		for range 2 {
			assert.JSONEq(t, `{"revision": 2, "feedback": {"rating": "`+rating+`", "comment": "=why\u0000"}}`, user.Must(rate, V{"id": version, "rating": rating, "comment": "=why\x00"}).Raw)
		}
		versions = append(versions, version)
	}
	assert.Equal(t, versions, wall.Take(3, "version.id"), "a repeat sends no event")

	list := `query($after: String) { feedback(rating: DOWN, allUsers: true, first: 1, after: $after) {
		totalCount pageInfo { endCursor } nodes { version { node { conversation { user { subject } } } } } } }`
	first := s.ada.Must(list, nil)
	second := s.ada.Must(list, V{"after": first.Get("pageInfo.endCursor").String()})
	const subject = "nodes.0.version.node.conversation.user.subject"
	assert.Equal(t, []string{"2", "user2", "user0"}, []string{first.Get("totalCount").String(), first.Get(subject).String(), second.Get(subject).String()})

	user := s.User("user0")
	user.Fails("BAD_INPUT", rate, V{"id": versions[0], "comment": "no rating"})
	user.Fails("LIMIT_EXCEEDED", rate, V{"id": versions[0], "rating": "UP", "comment": strings.Repeat("a", 10_001)})
	assert.JSONEq(t, `{"revision": 3, "feedback": null}`, user.Must(rate, V{"id": versions[0]}).Raw)
	assert.Zero(t, user.Must(`{ feedback { totalCount } }`, nil).Get("totalCount").Int())
}

func TestTheArchiveHoldsFeedbackAndEveryFigureOfUsage(t *testing.T) {
	s := setup(t)
	given := V{"inputTokens": 9, "cachedInputTokens": 4, "cacheWriteTokens": 0, "outputTokens": 5, "reasoningTokens": 2, "cost": 0.000123}
	node, version := reply(s.ada, s.ada.NewConversation(), V{"content": "an answer", "usage": given})
	s.ada.Must(rate, V{"id": version, "rating": "DOWN", "comment": "wrong"})
	read := `{ feedback { nodes { rating comment createdAt version { content usage { ` + figures + ` } } } } }`

	restored := apitest.Start(t).User("elsewhere")
	restored.Import(s.ada.Fetch("/export").Body)
	assert.Equal(t, s.ada.Data(read, nil).Raw, restored.Data(read, nil).Raw)
	assert.Zero(t, total(restored).Get("inputTokens").Int())

	fork := s.ada.Must(`mutation($id: ID!) { forkConversation(input: {nodeId: $id}) { leaf { currentVersion { feedback { rating } usage { cost } } } } }`, V{"id": node})
	assert.JSONEq(t, `{"feedback": null, "usage": {"cost": 0.000123}}`, fork.Get("leaf.currentVersion").Raw)
}
