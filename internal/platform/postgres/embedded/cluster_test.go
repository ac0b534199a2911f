package embedded

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCopiedDataIsMadePrivateAndUsed(t *testing.T) {
	t.Parallel()
	original, restored := privateDir(t), privateDir(t)
	s := start(t, Options{Dir: original})
	execute(t, s.URL(), "CREATE TABLE notes AS SELECT 'kept' AS body")
	require.NoError(t, s.Stop())
	require.NoError(t, os.CopyFS(restored, os.DirFS(original)))

	assert.Equal(t, "kept", query(t, start(t, Options{Dir: restored}).URL(), "SELECT body FROM notes"))
	info, err := os.Stat(filepath.Join(restored, "postgres"))
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o700), info.Mode().Perm())
}

func TestExistingFolderKeepsItsOwner(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	clusterDir := filepath.Join(dir, "postgres")
	require.NoError(t, os.Mkdir(clusterDir, 0o700))
	want := os.Geteuid()
	if isRoot() {
		want = 1 // "daemon" on Debian and macOS, "bin" on Red Hat.
		require.NoError(t, os.Chown(clusterDir, want, 1))
	}

	start(t, Options{Dir: dir})
	info, err := os.Stat(filepath.Join(clusterDir, pidFileName))
	require.NoError(t, err)
	assert.Equal(t, want, ownerOf(info).uid)
}

func TestLinkToMissingDataIsNotReplaced(t *testing.T) {
	t.Parallel()
	dir := privateDir(t)
	require.NoError(t, os.Symlink("unmounted", filepath.Join(dir, "postgres")))
	_, err := Start(t.Context(), Options{Dir: dir})
	requireOneLine(t, err, "is a link to unmounted")
}

func TestSocketLinkNeedsAPrivateFolder(t *testing.T) {
	t.Parallel()
	_, _, err := addressableDir("/"+strings.Repeat("x", maxSocketPath), publicDir(t))
	requireOneLine(t, err, "is not a folder private to this user")
}
