package compat

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

var currentMigrations = filepath.Join(repository, "migrations")

// checksums lists the migrations in the order in which they run, as sha256sum prints them.
func checksums(t *testing.T, dir string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, "*.sql"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var sums []string
	for _, path := range paths {
		sums = append(sums, fmt.Sprintf("%x  %s", sha256.Sum256([]byte(read(t, path))), filepath.Base(path)))
	}
	return sums
}

// alteredMigrations lists the released migrations that were edited, removed or moved. A database identifies them by position.
func alteredMigrations(released, current []string) []string {
	var found []string
	for i, sum := range released {
		if i >= len(current) || current[i] != sum {
			found = append(found, sum)
		}
	}
	return found
}

func TestReleasedMigrationsAreUnedited(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		require.Empty(t, alteredMigrations(r.lines(t, checksumsFile), checksums(t, currentMigrations)), "put the change in a new migration")
	})
}

func TestAlteredMigrationsAreCaught(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first, second := filepath.Join(dir, "0001_first.sql"), filepath.Join(dir, "0002_second.sql")
	write(t, first, "SELECT 1")
	released := checksums(t, dir)

	write(t, second, "SELECT 2")
	require.Empty(t, alteredMigrations(released, checksums(t, dir)), "one added at the end")

	write(t, first, "SELECT 1 -- edited")
	require.Equal(t, released, alteredMigrations(released, checksums(t, dir)), "edited")

	require.NoError(t, os.Remove(first))
	require.Equal(t, released, alteredMigrations(released, checksums(t, dir)), "removed")

	write(t, first, "SELECT 1")
	write(t, filepath.Join(dir, "0000_earlier.sql"), "SELECT 0")
	require.Equal(t, released, alteredMigrations(released, checksums(t, dir)), "one added ahead of it")
}
