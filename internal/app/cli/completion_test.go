package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCompletionFollowsTheCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"":                           "serve token import export convert mcp users keys usage migrate database-url completion",
		"m":                          "mcp migrate",
		"--ad":                       "--addr --admins",
		"keys ":                      "create list revoke",
		"users set-role ada V":       "VIEWER",
		"users erase --y":            "--yes",
		"token --ad":                 "",
		"token --re":                 "--read-only",
		"token --user ":              "",
		"token --user import --t":    "--ttl",
		"--data-dir token m":         "mcp migrate",
		"--data-dir=here tok":        "token",
		"--data-dir ":                ":directories",
		"--log-format ":              "auto text json",
		"--log-level=d":              "debug",
		"--log-level = w":            "warn",
		"export -o ":                 ":files",
		"import --dry-run one.json ": ":files",
		"convert ":                   ":files",
		"convert one.json ":          "",
		"completion ":                "bash zsh fish",
		"--no-such-flag=":            "",
	} {
		var got []string
		for candidate := range strings.Lines(output(t, append([]string{completeArgument}, strings.Split(line, " ")...)...)) {
			got = append(got, strings.Fields(candidate)[0])
		}
		require.Equal(t, want, strings.Join(got, " "), "after %q", line)
	}
}

func TestEachShellHasAScript(t *testing.T) {
	for _, shell := range strings.Fields(output(t, completeArgument, "completion", "")) {
		require.Contains(t, output(t, "completion", shell), completeArgument)
	}
}
