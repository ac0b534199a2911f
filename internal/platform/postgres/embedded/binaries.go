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

const oldestMajor = 14

// packageDirs are where package managers put Postgres, mostly off the PATH.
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

// sources are the places to get Postgres from, in order of preference.
type sources struct {
	pathDirs    []string
	packageDirs []string // Glob patterns.
	downloads   embeddedpostgres.DownloadProvider

	runAs  account
	logger *slog.Logger
}

func systemSources(dataDir string, runAs account, logger *slog.Logger) sources {
	return sources{
		pathDirs:    filepath.SplitList(os.Getenv("PATH")),
		packageDirs: packageDirs,
		downloads:   embeddedpostgres.DownloadProvider{CacheDir: cacheDir(dataDir)},
		runAs:       runAs,
		logger:      logger,
	}
}

// find returns the given major version or, for noData, the best on offer.
func (s sources) find(ctx context.Context, major int) (installation, error) {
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
		return installation{}, fmt.Errorf("download: %w", ctx.Err())
	case major == noData:
		return installation{}, fmt.Errorf(
			"install Postgres %d or later (apt install postgresql, dnf install postgresql-server or brew install postgresql): none was found that %s can run, and the download failed: %w",
			oldestMajor, s.runAs, err)
	}
	return installation{}, fmt.Errorf(
		"install Postgres %[1]d, which made this data (apt install postgresql-%[1]d, dnf install postgresql%[1]d-server or brew install postgresql@%[1]d): none was found that %[2]s can run, and the download failed: %[3]w",
		major, s.runAs, err)
}

// installed returns the first that suits on the PATH, or else the newest that suits.
func (s sources) installed(ctx context.Context, major int) (newest installation, ok bool) {
	suits := func(i installation) bool { return i.major == major || major == noData && i.major >= oldestMajor }
	for _, dir := range s.pathDirs {
		if !filepath.IsAbs(dir) {
			continue // As exec.LookPath does, never run what merely lies in the working directory.
		}
		if found, err := s.probe(ctx, dir); err == nil && suits(found) {
			return found, true
		}
	}
	for _, pattern := range s.packageDirs {
		dirs, _ := filepath.Glob(pattern)
		for _, dir := range dirs {
			if found, err := s.probe(ctx, dir); err == nil && suits(found) && found.major > newest.major {
				newest, ok = found, true
			}
		}
	}
	return newest, ok
}

// probe asks the Postgres in dir for its version, as the account that would have to run it.
func (s sources) probe(ctx context.Context, dir string) (installation, error) {
	// A folder on the PATH often has links to only some of the programs.
	program, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
	if err != nil {
		return installation{}, err
	}
	found := installation{binDir: filepath.Dir(program), release: func() error { return nil }}
	if _, err := os.Stat(filepath.Join(found.binDir, "initdb")); err != nil {
		return installation{}, err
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
		return installation{}, log.explain(err)
	}
	if _, err := fmt.Sscanf(version.String(), "postgres (PostgreSQL) %d", &found.major); err != nil {
		return installation{}, fmt.Errorf("%s gives its version as %q", program, version.String())
	}
	return found, nil
}
