package embedded

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const minMajorVersion = 14

// packageDirs are the places where package managers install Postgres, which are mostly not on the
// PATH.
var packageDirs = []string{
	"/usr/lib/postgresql/*/bin", // Debian
	"/usr/pgsql-*/bin",          // Red Hat
	"/usr/libexec/postgresql*",  // Alpine
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
}

// installation is a set of Postgres programs that the account can run.
type installation struct {
	binDir  string
	major   int
	release func() error // Called once nothing runs from binDir.
}

// binarySources are the places to get Postgres from, in order of preference.
type binarySources struct {
	pathDirs    []string
	packageDirs []string // Glob patterns.
	downloads   embeddedpostgres.DownloadProvider

	runAs  account
	logger *slog.Logger
}

func systemSources(dataDir string, runAs account, logger *slog.Logger) binarySources {
	return binarySources{
		pathDirs:    filepath.SplitList(os.Getenv("PATH")),
		packageDirs: packageDirs,
		downloads:   embeddedpostgres.DownloadProvider{CacheDir: cacheDir(dataDir)},
		runAs:       runAs,
		logger:      logger,
	}
}

// find returns an installation of the given major version, or of any supported version if major is
// noData. It downloads one if none is installed.
func (s binarySources) find(ctx context.Context, major int) (installation, error) {
	if found, ok := s.installed(ctx, major); ok {
		return found, nil
	}
	if err := ctx.Err(); err != nil {
		return installation{}, err
	}
	found, err := s.download(ctx, major)
	switch {
	case err == nil:
		return found, nil
	case ctx.Err() != nil:
		return installation{}, fmt.Errorf("download Postgres: %w", ctx.Err())
	case major == noData:
		return installation{}, fmt.Errorf(
			"install Postgres %d or later (apt install postgresql, dnf install postgresql-server or brew install postgresql): none was found that %s can run, and the download failed: %w",
			minMajorVersion, s.runAs, err)
	}
	return installation{}, fmt.Errorf(
		"install Postgres %[1]d, which made this data (apt install postgresql-%[1]d, dnf install postgresql%[1]d-server or brew install postgresql@%[1]d): none was found that %[2]s can run, and the download failed: %[3]w",
		major, s.runAs, err)
}

// installed returns the first suitable installation on the PATH, or else the newest suitable one in
// the package directories.
func (s binarySources) installed(ctx context.Context, major int) (newest installation, ok bool) {
	suitable := func(i installation) bool { return i.major == major || major == noData && i.major >= minMajorVersion }
	for _, dir := range s.pathDirs {
		if !filepath.IsAbs(dir) {
			continue // Like exec.LookPath, never run a program relative to the working directory.
		}
		if found, err := s.inspect(ctx, dir); err == nil && suitable(found) {
			return found, true
		}
	}
	for _, pattern := range s.packageDirs {
		dirs, _ := filepath.Glob(pattern)
		for _, dir := range dirs {
			if found, err := s.inspect(ctx, dir); err == nil && suitable(found) && found.major > newest.major {
				newest, ok = found, true
			}
		}
	}
	return newest, ok
}

// inspect runs the Postgres in dir to learn its version. It runs it as the account, which also
// shows that the account is able to.
func (s binarySources) inspect(ctx context.Context, dir string) (installation, error) {
	// A directory on the PATH often links to only some of the programs, so the link is followed to
	// find the rest.
	program, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
	if err != nil {
		return installation{}, fmt.Errorf("find postgres in %s: %w", dir, err)
	}
	found := installation{binDir: filepath.Dir(program), release: func() error { return nil }}
	if _, err := os.Stat(filepath.Join(found.binDir, "initdb")); err != nil {
		return installation{}, fmt.Errorf("find initdb next to %s: %w", program, err)
	}

	var version strings.Builder
	log := &logWriter{}
	cmd := s.runAs.command(program, "--version")
	cmd.Stdout, cmd.Stderr = &version, log
	running, err := startChild(cmd, syscall.SIGTERM)
	if err == nil {
		err = running.wait(ctx)
	}
	if err != nil {
		return installation{}, fmt.Errorf("run %s --version: %w", program, log.withLastLines(err))
	}
	if _, err := fmt.Sscanf(version.String(), "postgres (PostgreSQL) %d", &found.major); err != nil {
		return installation{}, fmt.Errorf("%s gives its version as %q", program, version.String())
	}
	return found, nil
}
