package agents_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const branchFields = `branches { name from { thoughtNumber } thoughts { thoughtNumber } }`

func TestBranchesShareTheSessionsNumbers(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession(V{"name": "Pick *a* <store>", "problemStatement": "Where?", "agent": "planner"})
	add := func(fields V) { ada.Must(apitest.AddThought, input(V{"sessionId": id, "content": "x"}, fields)) }
	add(V{"branch": "early", "content": "before the main line"})
	add(V{"content": "Postgres", "confidence": 0.5})
	add(V{"content": "or not"})
	add(V{"branch": "sqlite", "branchFromThoughtNumber": 2, "confidence": 0})
	add(V{"branch": "files"})
	add(V{"branch": "sqlite", "branchFromThoughtNumber": 99})
	ada.Must(`mutation($input: ReviseThoughtInput!) { reviseThought(input: $input) { id } }`,
		input(V{"sessionId": id, "content": "surely", "revisesThoughtNumber": 2, "branch": "nested", "branchFromThoughtNumber": 4, "confidence": 1}))
	ada.Must(apitest.CompleteSession, V{"id": id, "answer": "Postgres it is"})

	got := ada.session(id, branchFields+` markdown thoughts { branch confidence }`)
	assert.JSONEq(t, `[{"name":"early","from":null,"thoughts":[{"thoughtNumber":1}]},
		{"name":"sqlite","from":{"thoughtNumber":2},"thoughts":[{"thoughtNumber":4},{"thoughtNumber":6}]},
		{"name":"files","from":{"thoughtNumber":3},"thoughts":[{"thoughtNumber":5}]},
		{"name":"nested","from":{"thoughtNumber":4},"thoughts":[{"thoughtNumber":7}]}]`, got.Get("branches").Raw)
	assert.Equal(t, `[null,0.5,null,0,null,null,1]`, got.Get("thoughts.#.confidence").Raw)
	assert.Equal(t, strings.Join([]string{
		`# Pick \*a\* \<store>`, "- Status: completed\n- Agent: planner", "## Problem", "Where?",
		"## Thoughts", "### Thought 2 (revised by 7; confidence 0.5)", "Postgres", "### Thought 3", "or not",
		"## Branch: early", "### Thought 1", "before the main line",
		"## Branch: sqlite (from thought 2)", "### Thought 4 (confidence 0)", "x", "### Thought 6", "x",
		"## Branch: files (from thought 3)", "### Thought 5", "x",
		"## Branch: nested (from thought 4)", "### Thought 7 (revises thought 2; confidence 1)", "surely", "## Answer", "Postgres it is\n",
	}, "\n\n"), got.Get("markdown").String())
	ada.awaitHits(t, 2, `query: "sqlite"`)
}

func TestABadBranchIsRefused(t *testing.T) {
	_, ada := setup(t)
	id := ada.NewSession()
	ada.AddThought(id, "one")
	for _, c := range []struct {
		field  string
		fields V
	}{
		{"branchFromThoughtNumber", V{"branch": "b", "branchFromThoughtNumber": 2}},
		{"branchFromThoughtNumber", V{"branch": "b", "branchFromThoughtNumber": 0}},
		{"branchFromThoughtNumber", V{"branchFromThoughtNumber": 1}},
		{"branch", V{"branch": " "}},
		{"confidence", V{"confidence": 1.01}},
		{"confidence", V{"confidence": -0.1}},
	} {
		failure := ada.Fails("BAD_INPUT", apitest.AddThought, input(V{"sessionId": id, "content": "x"}, c.fields))
		assert.Equal(t, c.field, failure.Get("extensions.field").String())
	}
	assert.JSONEq(t, `{"branches":[],"thoughts":[{"content":"one"}]}`, ada.session(id, branchFields+" thoughts { content }").Raw)
}
