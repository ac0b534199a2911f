// Package compat checks the current tree against what each release promised.
// docs/contributing/releasing.md explains each check.
package compat

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/thoughtline/thoughtline/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	repository  = "../.."
	releasesDir = "releases"
)

// A release's folder holds these files.
const (
	schemaFile       = "schema.graphqls"
	commandLineFile  = "command-line.txt"
	flagDefaultsFile = "flag-defaults.txt"
	mcpToolsFile     = "mcp-tools.json"
	goAPIDir         = "go-api"
	routesFile       = "routes.txt"
	checksumsFile    = "migrations.sha256"
	dumpFile         = "database.sql"
	answersFile      = "answers.json"
	archiveFile      = "account.zip"
	restoredFile     = "restored.json"
)

// release is the folder that holds the recording of a release.
type release string

func (r release) path(file string) string { return filepath.Join(string(r), file) }

func (r release) lines(t *testing.T, file string) []string {
	t.Helper()
	return lines(read(t, r.path(file)))
}

func forEachRelease(t *testing.T, check func(*testing.T, release)) {
	t.Parallel()
	entries, err := os.ReadDir(releasesDir)
	require.NoError(t, err)
	found := false
	for _, entry := range entries {
		if entry.IsDir() {
			found = true
			t.Run(entry.Name(), func(t *testing.T) {
				t.Parallel()
				check(t, release(filepath.Join(releasesDir, entry.Name())))
			})
		}
	}
	require.True(t, found, "no release is recorded")
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
