package structure_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// layers lists the folders from the top down. A package may import only from its own layer and those below it.
var layers = [][]string{
	{"."},
	{"internal/app"},
	{"internal/api"},
	{"graph"},
	{"internal/engine"},
	{"internal/service"},
	{"internal/store"},
	{"internal/format"},
	{"internal/platform"},
	{"models", "migrations", "web", "internal/jsonorder"},
}

// Packages in these folders must work without a database.
var withoutDatabase = []string{"internal/format", "models"}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(folders []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return isWithin(pkg, folder) })
	})
}

func importProblems(file sourceFile) (problems []string) {
	layer := layerOf(file.pkg())
	if layer < 0 {
		return []string{file.path + " is in no layer"}
	}
	needsNoDatabase := slices.ContainsFunc(withoutDatabase, func(folder string) bool { return isWithin(file.path, folder) })
	for _, spec := range file.Imports {
		imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module+"/")
		switch {
		case isOurs && layerOf(imported) < layer:
			problems = append(problems, fmt.Sprintf("%s imports %s, which is not in its layer or below", file.path, imported))
		case needsNoDatabase && (isWithin(imported, "internal/platform/postgres") || isWithin(imported, "github.com/jackc")):
			problems = append(problems, fmt.Sprintf("%s imports %s, but must work without a database", file.path, imported))
		}
	}
	return problems
}

func TestNoImportPointsUpward(t *testing.T) {
	for _, file := range serverFiles(t) {
		assert.Empty(t, importProblems(file))
	}
}

func TestTheLayerCheckFindsABadImport(t *testing.T) {
	for _, c := range []struct {
		path, imported string
		allowed        bool
	}{
		{"internal/store/chat/a.go", "internal/store/thinking", true},
		{"internal/store/chat/a.go", "internal/service/search", false},
		{"internal/engine/a.go", "graph/scalars", false},
		{"models/a.go", "internal/platform/access", false},
		{"internal/app/cli/a.go", "internal/testkit/pgtest", false},
		{"internal/format/history/a.go", "internal/platform/postgres", false},
		{"internal/stray/a.go", "models", false},
	} {
		problems := importProblems(parse(t, c.path, `package a; import _ "`+module+"/"+c.imported+`"`))
		assert.Equal(t, c.allowed, len(problems) == 0, "%s importing %s: %v", c.path, c.imported, problems)
	}
}
