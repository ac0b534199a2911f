package compat

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/app/cli"
	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

// routes lists the paths that programs call and people bookmark. The next release will promise to keep them.
var routes = []string{
	"/", "/conversations/ID", "/export", "/graphql", "/healthz", "/mcp", "/metrics", "/playground", "/readyz", "/schema.graphqls",
	"/thinking", "/thinking/ID", "/team", "/team/PAGE",
}

// These patterns rely on the help's indentation, because descriptions also mention flags.
var (
	commandInHelp  = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*(?: [a-z][a-z-]*)?)`)
	flagInHelp     = regexp.MustCompile(`(?m)^ {2,6}(?:-\w, )?(--[a-z][a-z0-9-]*)`)
	variableInHelp = regexp.MustCompile(`(\$[A-Z][A-Z0-9_]+)`)
)

// commandLine lists each command, alone and with each of its flags and environment variables.
func commandLine(t *testing.T) []string {
	t.Helper()
	var surface []string
	for _, command := range commands(t, help(t)) {
		surface = append(surface, command)
		text := help(t, strings.Fields(command)...)
		for _, setting := range slices.Concat(captures(flagInHelp, text), captures(variableInHelp, text)) {
			surface = append(surface, command+" "+setting)
		}
	}
	slices.Sort(surface)
	return slices.Compact(surface)
}

func commands(t *testing.T, mainHelp string) []string {
	t.Helper()
	_, listed, found := strings.Cut(mainHelp, "\nCommands:\n")
	require.True(t, found, "the help lists no commands")
	return captures(commandInHelp, listed)
}

func help(t *testing.T, command ...string) string {
	t.Helper()
	var output strings.Builder
	require.Zero(t, cli.Run(t.Context(), append(command, "--help"), &output, &output), "%s", &output)
	return output.String()
}

func captures(pattern *regexp.Regexp, text string) []string {
	var all []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

// lost returns the released items that no longer exist.
func lost(released, current []string) []string {
	return slices.DeleteFunc(released, func(item string) bool { return slices.Contains(current, item) })
}

func TestReleasedCommandsAndFlagsStillExist(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		require.Empty(t, lost(r.lines(t, commandLineFile), commandLine(t)), "these are gone from the help")
	})
}

func TestReleasedRoutesStillExist(t *testing.T) { forEachRelease(t, checkRoutes) }

func checkRoutes(t *testing.T, r release) {
	server := apitest.Start(t)
	for _, route := range r.lines(t, routesFile) {
		status, _ := server.Get(route)
		require.NotEqual(t, http.StatusNotFound, status, route)
	}
}
