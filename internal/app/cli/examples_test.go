package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func output(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	require.Zero(t, Run(t.Context(), args, &stdout, &stderr), "%s", &stderr)
	return stdout.String()
}

// commandPattern finds the program's arguments in a line of shell.
var commandPattern = regexp.MustCompile(`(?:^|\$\()thoughtline\b([^)|>]*)`)

func TestEachCommandsHelpHasExamplesThatParse(t *testing.T) {
	commandNodes := newParser(&commands{}).Model.Leaves(true)
	require.Len(t, examples, len(commandNodes)+1)
	for _, command := range commandNodes {
		help := output(t, append(strings.Fields(command.Path()), "--help")...)
		require.NotEmpty(t, examples[command.Path()], command.Path())
		for _, example := range examples[command.Path()] {
			require.Contains(t, help, example.line+"\n")
			parsed, err := newParser(&commands{}).Parse(arguments(t, example))
			require.NoError(t, err, example.line)
			require.Equal(t, command.Path(), parsed.Selected().Path())
		}
	}
}

func TestTheProgramsHelpHasExamplesThatParse(t *testing.T) {
	help := output(t, "--help")
	require.NotEmpty(t, examples["thoughtline"])
	for _, example := range examples["thoughtline"] {
		require.Contains(t, help, example.line+"\n")
		if args := arguments(t, example); strings.HasSuffix(example.line, "--help") {
			output(t, args...)
		} else {
			_, err := newParser(&commands{}).Parse(args)
			require.NoError(t, err, example.line)
		}
	}
}

func arguments(t *testing.T, example example) []string {
	t.Helper()
	match := commandPattern.FindStringSubmatch(example.line)
	require.NotNil(t, match, "%s does not call the program", example.line)
	return strings.Fields(match[1])
}
