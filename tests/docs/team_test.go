package docs_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
)

// The test runs the guide's commands in order, in one terminal beside those of the server and of the wall.
func TestTheGuideForATeamWorks(t *testing.T) {
	t.Parallel()
	commands := codeIn(readPage(t, "docs/guides/team.md"), "sh")
	shell := process.NewShell(t, process.AnyPort, "THOUGHTLINE_JWT_SECRET="+apitest.Secret, "DATABASE_URL="+pgtest.NewMigratedDatabase(t))
	running := shell.Exec("sh", "-ec", "exec "+commands[0]).AwaitServer()
	shell.Env = append(shell.Env, "THOUGHTLINE_URL="+running.URL)

	var script strings.Builder
	for _, command := range commands[1:] {
		if command = strings.ReplaceAll(command, "http://127.0.0.1:8080", running.URL); strings.Contains(command, "text/event-stream") {
			command = strings.TrimSpace(command) + ` > wall.txt &
				trap "kill $! || true" EXIT
				until [ -s wall.txt ]; do sleep 0.1; done
				`
		}
		if strings.Contains(command, "users erase") {
			// The thought is no longer delivered once its user is erased.
			command = "until grep -q 'Check the order' wall.txt; do sleep 0.1; done\n" + strings.Replace(command, "thoughtline users erase", "echo yes | thoughtline users erase", 1)
		}
		script.WriteString(command)
	}
	script.WriteString("until grep -q USER_DELETED wall.txt; do sleep 0.1; done; cat wall.txt")
	output := shell.Exec("sh", "-ec", script.String()).Output()

	require.NotContains(t, output, `"errors"`)
	for _, expected := range []string{
		`{"data":{"ensureConversation":{"user":{"subject":"customer-17"}}}}`, `"externalId":"order-1042"`,
		`"content":"Check the order"`, `The user "customer-17" is erased.`,
	} {
		require.Contains(t, output, expected)
	}
	require.Equal(t, []string{"support", "ops"}, apitest.Strings(running.User("ops").Must(`{ users { nodes { subject } } }`, nil).Get("nodes.#.subject")))
}
