package embedded

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// pinnedBuilds are the builds whose checksums the provider carries, by major version.
var pinnedBuilds = map[int]embeddedpostgres.PostgresVersion{
	noData: embeddedpostgres.V18,
	18:     embeddedpostgres.V18,
	17:     embeddedpostgres.V17,
	16:     embeddedpostgres.V16,
	15:     embeddedpostgres.V15,
}

// cacheDir returns the directory for downloads. Root's cache cannot be in root's home, because
// Postgres opens its files by their real paths, which the account must be able to reach.
func cacheDir(dataDir string) string {
	if isRoot() {
		return "/var/cache/thoughtline-postgres"
	}
	if cache, err := os.UserCacheDir(); err == nil {
		return filepath.Join(cache, "thoughtline-postgres")
	}
	return filepath.Join(dataDir, "postgres.downloads")
}

// download returns a pinned build, from the cache if it was downloaded before.
func (s binarySources) download(ctx context.Context, major int) (installation, error) {
	version, ok := pinnedBuilds[major]
	if !ok {
		return installation{}, fmt.Errorf("there is no pinned build of Postgres %d", major)
	}
	request := embeddedpostgres.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}

	cacheOnly := s.downloads
	cacheOnly.Offline = true
	build, err := cacheOnly.Acquire(ctx, request)
	if err != nil && !s.downloads.Offline {
		s.logger.Info("downloading Postgres, as it is not installed", "version", version, "dir", s.downloads.CacheDir)
		build, err = s.downloads.Acquire(ctx, request)
	}
	if err != nil {
		return installation{}, fmt.Errorf("fetch Postgres %s: %w", version, err)
	}

	if isRoot() {
		err = shareBuild(s.downloads.CacheDir, build.Dir)
	}
	var found installation
	if err == nil {
		found, err = s.inspect(ctx, filepath.Join(build.Dir, "bin"))
	}
	if err != nil {
		_ = build.Release()
		return installation{}, fmt.Errorf("the build in %s does not run: %w", build.Dir, err)
	}
	found.release = build.Release
	return found, nil
}

// shareBuild lets other accounts read and run a build, which the provider unpacks with access for
// the current user only.
func shareBuild(cacheDir, buildDir string) error {
	for _, dir := range []string{cacheDir, filepath.Dir(buildDir)} {
		if err := os.Chmod(dir, 0o755); err != nil {
			return err
		}
	}
	return filepath.WalkDir(buildDir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if info.Mode()&0o100 != 0 {
			return os.Chmod(path, 0o755)
		}
		return os.Chmod(path, 0o644)
	})
}
