package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
	"github.com/thoughtline/thoughtline/internal/testkit/process"
	"github.com/thoughtline/thoughtline/tests/protocols/nodetest"
)

var (
	saveThisAs = regexp.MustCompile("Save\\sthis[^.:]*\\sas\\s`([\\w.]+)`:\\s*$")
	exportLine = regexp.MustCompile(`(?m)^export .*\n`)
	pageLink   = regexp.MustCompile(`Open (http://\S+)\n`)
)

// The test follows the tutorial from its second step, with the commands and files that the page shows.
// It starts the server itself, behind a proxy that keeps the same address across a restart.
func TestTheTutorialWorks(t *testing.T) {
	t.Parallel()
	site := nodetest.Balance(t, apitest.Start(t))
	tutorial := strings.ReplaceAll(readPage(t, "docs/tutorial.md"), "http://127.0.0.1:8080", site.URL)
	commands := codeIn(tutorial, "sh")
	require.Len(t, commands, 5, "the tutorial installs, starts the server, creates a conversation, starts the agent and serves the page")
	createConversation, startAgent, servePage := commands[2], commands[3], commands[4]

	shell := process.NewShell(t, "THOUGHTLINE_JWT_SECRET="+apitest.Secret)
	require.Equal(t, codeIn(tutorial, "json")[0], shell.Exec("sh", "-ec", createConversation).Output())
	saveFiles(t, tutorial, filepath.Join(shell.Home, "tutorial"))

	// The agent runs in the terminal in which the conversation was created, so it has that terminal's variables.
	exports := strings.Join(exportLine.FindAllString(createConversation, -1), "")
	startInTerminal(t, shell, exports+startAgent, regexp.MustCompile(`The agent is waiting for messages\.`))
	link := startInTerminal(t, shell, servePage, pageLink)[1]

	browser := nodetest.Start(t, site.URL, "", "testdata/tutorial.mjs", nodetest.Chromium(t), link)
	browser.Expect("restart the server")
	site.Restart(func(next *apitest.Server) {
		// Neither the agent nor the page is connected now, so both must replay this message from their cursors.
		user := next.User("local")
		conversation := user.Must(`{ conversationByExternalId(externalId: "tutorial") { id } }`, nil).Get("id").String()
		user.AppendMessage(conversation, "USER", "Sent while disconnected")
	})
	browser.Exits(0)
}

// saveFiles writes each code block that the tutorial tells its reader to save.
func saveFiles(t *testing.T, tutorial, folder string) {
	t.Helper()
	for _, block := range codeBlocks(tutorial) {
		if match := saveThisAs.FindStringSubmatch(block.introduction); match != nil {
			require.NoError(t, os.WriteFile(filepath.Join(folder, match[1]), []byte(block.code), 0o600))
		} else {
			require.NotContains(t, []string{"js", "html"}, block.language, "the tutorial does not say where to save the code at line %d", block.line)
		}
	}
}

// startInTerminal runs commands that end in a long-running Node program, and waits until the output matches.
func startInTerminal(t *testing.T, shell *process.Shell, commands string, ready *regexp.Regexp) (match []string) {
	t.Helper()
	// With exec, Node replaces the shell, and so receives the signal that ends the test's processes.
	terminal := shell.Exec("sh", "-ec", "cd tutorial\n"+strings.Replace(commands, "node ", "exec node ", 1))
	apitest.Eventually(t, "the program prints "+ready.String(), func() bool {
		match = ready.FindStringSubmatch(terminal.Stdout.String())
		return match != nil
	})
	return match
}
