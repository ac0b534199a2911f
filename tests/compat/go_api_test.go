package compat

import (
	"maps"
	"regexp"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/tests/compat/internal/goapi"
)

// The code in graph/generated is exempt because it follows the schema, which has a check of its own.
var goModule = goapi.Module{Dir: repository, Path: "github.com/thoughtline/thoughtline", Exempt: []string{"graph/generated"}}

var describeGoModule = sync.OnceValues(goModule.Describe)

func currentGoAPI(t *testing.T) goapi.API {
	t.Helper()
	api, err := describeGoModule()
	require.NoError(t, err)
	return maps.Clone(api)
}

func goAPIBreaks(t *testing.T, r release, current goapi.API) []string {
	t.Helper()
	released, err := goapi.Read(r.path(goAPIDir))
	require.NoError(t, err)
	breaks, err := goModule.BreakingChanges(released, current)
	require.NoError(t, err)
	return breaks
}

func TestReleasedGoNamesStillCompile(t *testing.T) { forEachRelease(t, checkGoAPI) }

func checkGoAPI(t *testing.T, r release) {
	require.Empty(t, goAPIBreaks(t, r, currentGoAPI(t)), "keep each released name, as an alias or a wrapper marked Deprecated")
}

func TestGoAPIBreaksAreCaught(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		for _, change := range []struct{ name, pattern, replacement, reported string }{
			{"a removed function", `func SchemaText\(.*`, "", "graph.SchemaText: removed"},
			{"a changed signature", `\) Name\(\)`, ") Name(int)", "graph.(*Operation).Name: changed from func() string to func(int) string"},
			{"a removed field of Domain", `\tStorage +internalType`, "", "graph.Domain.Storage: removed"},
		} {
			t.Run(change.name, func(t *testing.T) {
				changed := currentGoAPI(t)
				changed["graph"] = regexp.MustCompile(change.pattern).ReplaceAllString(changed["graph"], change.replacement)
				require.Contains(t, goAPIBreaks(t, r, changed), change.reported)
			})
		}
	})
}
