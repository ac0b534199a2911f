package docs_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/cli"
)

// flag holds what the manual and the program must agree on. The default is empty if it is not a literal value.
type flag struct{ Name, Variables, Default string }

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*)?)`)
	// flagInHelp matches a flag's name, and its default or placeholder. Its description follows, and ends in any variables.
	flagInHelp      = regexp.MustCompile(`(?m)^ {2,6}(?:-\w, )?(--[a-z0-9-]+)(?:=(\S+))?`)
	variablesInHelp = regexp.MustCompile(`\(\$[^)]+\)`)
	builtInFlag     = regexp.MustCompile(`(?m)^ +(-h, --help|--version) .*`)
	placeholder     = regexp.MustCompile(`^[A-Z]+(,\.\.\.)?$`)

	// flagInTable matches a row's first three cells: the flag, its variables, and a default that is written as code.
	flagInTable = regexp.MustCompile("(?m)^\\| `(--[a-z0-9-]+)` \\| ([^|]+) \\| (?:`([^`]+)`|[^|]+) \\|")
	variable    = regexp.MustCompile(`[A-Z][A-Z0-9_]+`)
)

func TestTheReferenceListsEachFlagWithItsVariablesAndDefault(t *testing.T) {
	actual := flagsOfProgram(t)
	require.Contains(t, actual, flag{"--addr", "THOUGHTLINE_ADDR", "127.0.0.1:8080"})

	var documented []flag
	for _, page := range []string{"docs/reference/command-line.md", "docs/reference/limits.md"} {
		for _, row := range flagInTable.FindAllStringSubmatch(readPage(t, page), -1) {
			documented = append(documented, flag{row[1], variablesIn(row[2]), row[3]})
		}
	}
	require.ElementsMatch(t, actual, documented, "list A is the program's flags, and list B is the manual's")
}

func TestTheReferenceListsEachCommand(t *testing.T) {
	page := readPage(t, "docs/reference/command-line.md")
	for _, command := range commands(t) {
		require.Regexp(t, "(?m)^\\|[^|]*`thoughtline "+command+"[ `]", page)
	}
}

// flagsOfProgram reads the help of every command. A flag that several commands share is listed once.
func flagsOfProgram(t *testing.T) []flag {
	t.Helper()
	var flags []flag
	for _, command := range commands(t) {
		text := builtInFlag.ReplaceAllString(help(t, strings.Fields(command)...), "")
		descriptions := flagInHelp.Split(text, -1)[1:]
		for i, match := range flagInHelp.FindAllStringSubmatch(text, -1) {
			if found := (flag{match[1], variablesIn(variablesInHelp.FindString(descriptions[i])), defaultIn(match[2])}); !slices.Contains(flags, found) {
				flags = append(flags, found)
			}
		}
	}
	return flags
}

func variablesIn(text string) string { return strings.Join(variable.FindAllString(text, -1), " ") }

// defaultIn turns what the help shows after "=" into the manual's form, which has no quotes and writes 2m0s as 2m.
func defaultIn(shown string) string {
	if placeholder.MatchString(shown) {
		return ""
	}
	return strings.Replace(strings.Trim(shown, `"`), "m0s", "m", 1)
}

func commands(t *testing.T) []string {
	t.Helper()
	_, listed, _ := strings.Cut(help(t), "\nCommands:\n")
	var names []string
	for _, match := range commandInHelp.FindAllStringSubmatch(listed, -1) {
		names = append(names, match[1])
	}
	require.Contains(t, names, "serve")
	return names
}

func help(t *testing.T, command ...string) string {
	t.Helper()
	var output strings.Builder
	require.Zero(t, cli.Run(t.Context(), append(command, "--help"), &output, &output), "%s", &output)
	return output.String()
}
