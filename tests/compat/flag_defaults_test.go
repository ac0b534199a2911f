package compat

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The help shows a flag with its default, as in --ttl=30d, or else with a placeholder, as in --user=NAME.
var (
	flagWithValueInHelp = regexp.MustCompile(flagInHelp.String() + `(?:=("[^"]*"|\S+))?`)
	placeholderInHelp   = regexp.MustCompile(`^[A-Z][A-Z-]*(,\.\.\.)?$`)
)

// helpFunc returns the help of the program, or of one of its commands.
type helpFunc func(t *testing.T, command ...string) string

// flagDefaults returns a line such as "token --ttl=30d" for each flag of each command.
// The value is empty for a flag that has no default.
func flagDefaults(t *testing.T, help helpFunc) []string {
	t.Helper()
	var defaults []string
	for _, command := range commands(t, help(t)) {
		for _, match := range flagWithValueInHelp.FindAllStringSubmatch(help(t, strings.Fields(command)...), -1) {
			value := strings.Trim(placeholderInHelp.ReplaceAllString(match[2], ""), `"`)
			defaults = append(defaults, command+" "+match[1]+"="+value)
		}
	}
	slices.Sort(defaults)
	return slices.Compact(defaults)
}

func TestReleasedFlagsKeepTheirDefaults(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		require.Empty(t, lost(r.lines(t, flagDefaultsFile), flagDefaults(t, help)), "the help no longer shows these defaults")
	})
}

func TestChangedDefaultsAreCaught(t *testing.T) {
	t.Parallel()
	for _, change := range []struct {
		name, from, to string
		lost           []string
	}{
		{"a changed duration", "--retry-for=30s", "--retry-for=1m", []string{"mcp --retry-for=30s"}},
		{"a changed text", `--addr="127.0.0.1`, `--addr="0.0.0.0`, []string{"serve --addr=127.0.0.1:8080"}},
		{"a dropped default", "--retry-for=30s", "--retry-for=DURATION", []string{"mcp --retry-for=30s"}},
		{"a new default", "--webhook-url=URL", `--webhook-url="LOCAL"`, []string{"serve --webhook-url="}},
		{"a renamed placeholder passes", "--data-dir=DIR", "--data-dir=FOLDER", nil},
		{"a new flag passes", "--retry-for=30s", "--retry-for=30s\n      --added=1", nil},
	} {
		t.Run(change.name, func(t *testing.T) {
			require.Contains(t, help(t, "serve")+help(t, "mcp"), change.from)
			changedHelp := func(t *testing.T, command ...string) string {
				return strings.Replace(help(t, command...), change.from, change.to, 1)
			}
			require.ElementsMatch(t, change.lost, lost(flagDefaults(t, help), flagDefaults(t, changedHelp)))
		})
	}
}
