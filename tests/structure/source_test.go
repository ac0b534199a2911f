// Package structure_test holds the source code to the rules in docs/contributing/architecture.md.
package structure_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const module = "github.com/thoughtline/thoughtline"

var repository = os.DirFS("../..")

// sourceFile is a Go file of the server. Its path is relative to the repository.
type sourceFile struct {
	*ast.File
	path string
}

func (f sourceFile) pkg() string { return path.Dir(f.path) }

func parse(t *testing.T, path, text string) sourceFile {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
	require.NoError(t, err)
	return sourceFile{file, path}
}

// serverFiles parses the files that go into the server's binary, without the generated ones.
func serverFiles(t *testing.T) []sourceFile {
	t.Helper()
	var files []sourceFile
	for _, root := range []string{"server.go", "graph", "internal", "migrations", "models"} {
		require.NoError(t, fs.WalkDir(repository, root, func(path string, _ fs.DirEntry, err error) error {
			if path == "internal/testkit" || path == "graph/generated" {
				return fs.SkipDir
			}
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(repository, path)
			files = append(files, parse(t, path, string(text)))
			return err
		}))
	}
	require.Greater(t, len(files), 100)
	return files
}

func isWithin(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// qualifiedName returns "a.B" for the expression a.B, and "" for any other expression.
func qualifiedName(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok {
		if pkg, ok := selector.X.(*ast.Ident); ok {
			return pkg.Name + "." + selector.Sel.Name
		}
	}
	return ""
}
