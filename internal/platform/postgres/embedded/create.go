package embedded

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const (
	superuser    = "postgres"
	databaseName = "thoughtline"

	draftPrefix = "postgres.draft-"
)

// create builds the cluster under another name and renames it once it is whole
// and on disk, so that a crash at any point leaves either all of it or none.
func (c cluster) create(ctx context.Context) error {
	// The link may lead to a disk that is not mounted, and the rename would replace it.
	if target, err := os.Readlink(c.dir); err == nil {
		return fmt.Errorf("%s is a link to %s, which holds no database; restore that, or remove the link to start afresh", c.dir, target)
	}
	dataDir := filepath.Dir(c.dir)
	removeDrafts(dataDir)
	defer removeDrafts(dataDir)

	// A new name each time, as a child of a killed initdb may still be writing to the last.
	draft := c
	var err error
	if draft.dir, err = os.MkdirTemp(dataDir, draftPrefix); err != nil {
		return err
	}
	if err := draft.populate(ctx); err != nil {
		return err
	}
	if err := removeIfPresent(c.dir); err != nil { // An empty folder may hold the name.
		return err
	}
	if err := os.Rename(draft.dir, c.dir); err != nil {
		return err
	}
	return syncDir(dataDir)
}

// populate fills an empty folder. Nothing is synced until the last step, which syncs everything.
func (c cluster) populate(ctx context.Context) error {
	if err := c.secure(); err != nil {
		return err
	}
	if err := c.checkReachable(ctx); err != nil {
		return err
	}
	err := c.initdb(ctx, unicodeLocale)
	if err != nil && strings.Contains(err.Error(), "invalid locale") {
		err = c.initdb(ctx, "C")
	}
	if err != nil {
		return err
	}
	if err := c.appendConfig(tunableSettings); err != nil {
		return err
	}
	err = c.run(ctx, "CREATE DATABASE "+databaseName+"\n",
		"postgres", "--single", "-c", "fsync=off", "-c", "exit_on_error=on", "-c", "log_line_prefix=", "template1")
	if err != nil {
		return err
	}
	return c.run(ctx, "", "initdb", "--sync-only")
}

// initdb sorts text by code point, which no upgrade of the C library can
// reorder beneath an index, and takes letter case from ctype.
func (c cluster) initdb(ctx context.Context, ctype string) error {
	return c.run(ctx, "", "initdb", "--no-sync", "--no-instructions", "--data-checksums",
		"--encoding=UTF8", "--locale=C", "--lc-ctype="+ctype,
		"--username="+superuser, "--auth-local=trust", "--auth-host=reject")
}

func (c cluster) appendConfig(lines string) error {
	// The folder is the account's, so root must not follow a link out of it.
	root, err := os.OpenRoot(c.dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	file, err := root.OpenFile("postgresql.conf", os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(lines)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// removeDrafts does its best: a draft that stays takes up room but blocks nothing.
func removeDrafts(dataDir string) {
	entries, _ := os.ReadDir(dataDir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.RemoveAll(filepath.Join(dataDir, entry.Name()))
		}
	}
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = dir.Close() }()
	// Some file systems cannot sync a folder. Postgres tolerates that too.
	if err := dir.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return fmt.Errorf("save the new database: %w", err)
	}
	return nil
}
