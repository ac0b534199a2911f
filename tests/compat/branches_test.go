package compat

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/thoughtline/thoughtline/internal/app/server"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

// These are the arguments of MCP calls, as release 0.1.0 kept them in its thoughts' metadata. The last is a client's own.
var mcpMetadata = []string{
	`{"thoughtNumber": 10}`, `{"thoughtNumber": 11}`,
	`{"thoughtNumber": 11, "branchId": "a", "branchFromThought": 10}`, `{"thoughtNumber": 12, "branchId": "b", "branchFromThought": 11}`,
	`{"thoughtNumber": 13, "branchId": "a"}`, `{"thoughtNumber": 14, "branchId": "c", "branchFromThought": 99}`,
	`{"thoughtNumber": 14, "branchId": "d", "branchFromThought": 13}`, `{"branchId": "Main Street"}`,
}

func TestAnUpgradeAndAnImportDeriveTheBranchesOfMCPThoughts(t *testing.T) {
	t.Parallel()
	database := loadFirstRelease(t)
	pgtest.Exec(t, database, `
		WITH session AS (
			INSERT INTO thinking_sessions (id, client_user_id, agent, thought_count)
			SELECT gen_random_uuid(), id, 'mcp', cardinality($2::text[]) FROM users WHERE subject = $1 RETURNING *)
		INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content, metadata)
		SELECT gen_random_uuid(), client_user_id, id, number, 'x', call::jsonb FROM session, unnest($2::text[]) WITH ORDINALITY AS calls (call, number)`, owner, mcpMetadata)
	upgraded := apitest.Start(t, keepForEver, func(config *server.Config) { config.DatabaseURL = database })
	imported := upgraded.User("importer")
	imported.Import([]byte(`{"thoughtline":"thinkingSession","id":"s","agent":"mcp","thoughts":[{"content":"x","metadata":` +
		strings.Join(mcpMetadata, `},{"content":"x","metadata":`) + `}]}`))

	for _, user := range []*apitest.Client{upgraded.User(owner), imported} {
		session := user.Must(`{ sessions(agent: "mcp") { nodes { thoughts { metadata } branches { name from { thoughtNumber } thoughts { thoughtNumber } } } } }`, nil).Get("nodes.0")
		assert.Equal(t, `[["a",1,[3,5]],["b",2,[4]],["c",2,[6]],["d",5,[7]]]`, session.Get("branches.#.[name,from.thoughtNumber,thoughts.#.thoughtNumber]").Raw)
		assert.JSONEq(t, "["+strings.Join(mcpMetadata, ",")+"]", session.Get("thoughts.#.metadata").Raw)
	}
}
