package embedded

import (
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeScript(t *testing.T, path, body string) {
	t.Helper()
	// A fork while the file is open for writing would make running it fail with ETXTBSY.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	require.NoError(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
	require.NoError(t, os.Chmod(path, 0o755))
}

// fakeInstallation creates the directory parent/version, with a postgres that only prints its
// version.
func fakeInstallation(t *testing.T, parent, version string) string {
	t.Helper()
	dir := filepath.Join(parent, version)
	require.NoError(t, os.Mkdir(dir, 0o700))
	require.NoError(t, os.Chmod(dir, 0o755))
	writeScript(t, filepath.Join(dir, "postgres"), "echo 'postgres (PostgreSQL) "+version+"'")
	writeScript(t, filepath.Join(dir, "initdb"), "exit 1")
	return dir
}

func offlineSources(t *testing.T) binarySources {
	t.Helper()
	runAs, err := defaultAccount()
	require.NoError(t, err)
	return binarySources{
		downloads: embeddedpostgres.DownloadProvider{CacheDir: t.TempDir(), Offline: true},
		runAs:     runAs,
		logger:    slog.New(slog.DiscardHandler),
	}
}

func TestChoiceOfInstallation(t *testing.T) {
	t.Parallel()
	packages := publicDir(t)
	v13 := fakeInstallation(t, packages, "13.9")
	v14 := fakeInstallation(t, packages, "14.2")
	v15 := fakeInstallation(t, packages, "15.1")
	v17 := fakeInstallation(t, packages, "17beta1")
	fakeInstallation(t, packages, "9.6.24")
	writeScript(t, filepath.Join(fakeInstallation(t, packages, "18.0"), "postgres"), "exit 127")
	links := publicDir(t)
	require.NoError(t, os.Symlink(filepath.Join(v15, "postgres"), filepath.Join(links, "postgres")))

	for name, tc := range map[string]struct {
		path  []string
		major int
		want  string
	}{
		"the newest that runs":        {nil, noData, v17},
		"the PATH before a newer one": {[]string{v14, v15}, noData, v14},
		"not one that is too old":     {[]string{v13}, noData, v17},
		"where a link leads":          {[]string{links}, noData, v15},
		"the version of the data":     {[]string{v17}, 14, v14},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := offlineSources(t)
			s.pathDirs, s.packageDirs = tc.path, []string{filepath.Join(packages, "*")}
			found, err := s.find(t.Context(), tc.major)
			require.NoError(t, err)
			assert.Equal(t, tc.want, found.binDir)
		})
	}
}

func TestOfflineSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	s := offlineSources(t)
	_, err := s.find(t.Context(), noData)
	requireOneLine(t, err, "install Postgres 14 or later", "apt install postgresql")

	s.pathDirs = []string{fakeInstallation(t, publicDir(t), "17.0")}
	_, err = s.find(t.Context(), 16)
	requireOneLine(t, err, "install Postgres 16", "apt install postgresql-16")
}

func TestDownloadWithTheWrongChecksumIsRefused(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "not Postgres")
	}))
	t.Cleanup(mirror.Close)
	s := offlineSources(t)
	s.downloads = embeddedpostgres.DownloadProvider{CacheDir: t.TempDir(), BaseURL: mirror.URL, Client: mirror.Client()}

	_, err := s.find(t.Context(), noData)
	requireOneLine(t, err, "install Postgres 14 or later", "SHA-256 mismatch")
}

func TestSharedBuildIsOpenToOtherAccounts(t *testing.T) {
	t.Parallel()
	cache := t.TempDir()
	build := filepath.Join(cache, "entry", "build")
	require.NoError(t, os.MkdirAll(build, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(build, "program"), nil, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(build, "data"), nil, 0o600))

	require.NoError(t, shareBuild(cache, build))
	for name, want := range map[string]fs.FileMode{
		".": 0o755, "entry": 0o755, "entry/build": 0o755, "entry/build/program": 0o755, "entry/build/data": 0o644,
	} {
		info, err := os.Stat(filepath.Join(cache, name))
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode().Perm(), name)
	}
}
