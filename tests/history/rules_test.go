package history_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// These tests show that an import follows the same rules as the API.

func sessionFile(thoughts ...V) string {
	return jsonText(V{"thoughtline": "thinkingSession", "id": "imported", "status": "ACTIVE", "thoughts": thoughts})
}

func TestAnImportedSessionHasTheAPIsLimitOnThoughts(t *testing.T) {
	_, ada := setup(t, func(c *server.Config) { c.Limits.ThoughtsPerSession = 2 })
	thought := V{"content": "one"}
	report := ada.mustImport(sessionFile(thought, thought, V{"content": "too many", "revisesThoughtNumber": 9}), "0 0 0 1")
	assert.Equal(t, `the session "imported" has 3 thoughts; the limit is 2 (--max-thoughts)`, report.Get("problems.0.error").String())

	assert.EqualValues(t, 1, ada.mustImport(sessionFile(thought, thought), "0 0 0 0").Get("sessionsCreated").Int())
	session := ada.Must(`{ sessions { nodes { id } } }`, nil).Get("nodes.0.id").String()
	ada.Fails("LIMIT_EXCEEDED", apitest.AddThought, input(V{"sessionId": session, "content": "too many"}))
}

func TestAnImportedThoughtCanReviseOnlyAnEarlierOne(t *testing.T) {
	_, ada := setup(t)
	revising := func(number int) V { return V{"content": "text", "revisesThoughtNumber": number} }
	report := ada.mustImport(sessionFile(revising(1), revising(1), revising(3), revising(0), revising(4), revising(2_000_000_000)), "0 0 0 0")
	assert.EqualValues(t, 1, report.Get("warned").Int())
	stored := ada.Must(`{ sessions { nodes { statistics { revisionCount } thoughts { revisesThoughtNumber } } } }`, nil).Get("nodes.0")
	assert.Equal(t, "[null,1,null,null,4,null]", stored.Get("thoughts.#.revisesThoughtNumber").Raw)
	assert.EqualValues(t, 2, stored.Get("statistics.revisionCount").Int())
}

func TestAHiddenMessageTitlesNeitherAnImportNorItsFork(t *testing.T) {
	_, ada := setup(t)
	file := v2File("untitled", "instructions greeting question answer")
	file["title"] = ""
	objectAt(file, "nodes", "instructions")["hidden"] = true
	id := ada.importNew(jsonText(file))
	assert.Equal(t, "question", ada.read(id, "title").Get("title").String())

	fork := ada.Must(`mutation($input: ForkConversationInput!) { forkConversation(input: $input) { title } }`, input(V{"nodeId": ada.nodeID(id, "answer")}))
	assert.Equal(t, "question", fork.Get("title").String())
}
