package compat

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var currentSchema = filepath.Join(repository, schemaFile)

func breakingChanges(t *testing.T, released, current string) []string {
	t.Helper()
	// Go's test cache notices a change only in the files that the test itself opens.
	for _, path := range []string{"breaking-changes.js", released, current} {
		read(t, path)
	}
	var stderr strings.Builder
	node := exec.CommandContext(t.Context(), "node", "breaking-changes.js", released, current)
	node.Stderr = &stderr
	output, err := node.Output()
	require.NoError(t, err, "this test needs Node.js, and `npm ci` in tests/\n%s", &stderr)
	return lines(string(output))
}

func TestReleasedSchemasStillHold(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		require.Empty(t, breakingChanges(t, r.path(schemaFile), currentSchema), "add and deprecate; never rename, remove or narrow")
	})
}

func TestBreakingChangesAreCaught(t *testing.T) {
	t.Parallel()
	const released = `
		enum Code { GONE, BUSY }
		input Filter { tag: String, pinned: Boolean = false }
		input Choice { left: Int, right: Int }
		type Query { code: Code, name: String!, age: Int, list(first: Int = 50, filter: Filter, choice: Choice): [ID!] }`
	for _, change := range []struct{ name, from, to, caught string }{
		{"a removed field", ", age: Int", "", "Query.age was removed"},
		{"a removed error code", "GONE, ", "", "GONE was removed"},
		{"a narrowed input", "tag: String", "tag: String!", "Filter.tag changed type"},
		{"a result that may now be null", "name: String!", "name: String", "Query.name changed type"},
		{"a new required argument", "list(", "list(owner: ID!, ", "required arg owner"},
		{"an argument's default", "= 50", "= 20", "Query.list(first) changed from 50 to 20"},
		{"an input field's default", " = false", "", "Filter.pinned changed from false to none"},
		{"an input that takes one field only", "input Choice", "input Choice @oneOf", "Choice became @oneOf"},
		{"additions and deprecations pass", "age: Int, list(", "age: Int @deprecated, born: Int, list(last: Int = 5, ", ""},
	} {
		t.Run(change.name, func(t *testing.T) {
			t.Parallel()
			before, after := filepath.Join(t.TempDir(), schemaFile), filepath.Join(t.TempDir(), schemaFile)
			require.Contains(t, released, change.from)
			write(t, before, released)
			write(t, after, strings.Replace(released, change.from, change.to, 1))
			found := breakingChanges(t, before, after)
			if change.caught == "" {
				require.Empty(t, found)
				return
			}
			require.Len(t, found, 1)
			require.Contains(t, found[0], change.caught)
		})
	}
}
