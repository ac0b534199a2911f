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

	tempClusterPrefix = "postgres.draft-"
)

// create builds the cluster under a temporary name and renames it once it is complete and on disk.
// A crash at any point therefore leaves either a complete cluster or none.
func (c cluster) create(ctx context.Context) error {
	// The link may lead to a disk that is not mounted, and the rename would replace it.
	if target, err := os.Readlink(c.dir); err == nil {
		return fmt.Errorf("%s is a link to %s, which holds no database; restore that, or remove the link to start afresh", c.dir, target)
	}
	dataDir := filepath.Dir(c.dir)
	removeTempClusters(dataDir)
	defer removeTempClusters(dataDir)

	// The name is new each time, because a child of a killed initdb may still be writing to the
	// previous one.
	temp := c
	var err error
	if temp.dir, err = os.MkdirTemp(dataDir, tempClusterPrefix); err != nil {
		return fmt.Errorf("create a directory for the new cluster: %w", err)
	}
	if err := temp.populate(ctx); err != nil {
		return err
	}
	if err := removeIfPresent(c.dir); err != nil { // An empty directory may have that name.
		return fmt.Errorf("remove the empty directory in the new cluster's place: %w", err)
	}
	if err := os.Rename(temp.dir, c.dir); err != nil {
		return fmt.Errorf("move the new cluster into place: %w", err)
	}
	return syncDir(dataDir)
}

// populate initialises a cluster in an empty directory. Only the last step syncs, and it syncs
// everything.
func (c cluster) populate(ctx context.Context) error {
	if err := c.restrictAccess(); err != nil {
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
		return fmt.Errorf("add the default settings to postgresql.conf: %w", err)
	}
	err = c.run(ctx, "CREATE DATABASE "+databaseName+"\n",
		"postgres", "--single", "-c", "fsync=off", "-c", "exit_on_error=on", "-c", "log_line_prefix=", "template1")
	if err != nil {
		return fmt.Errorf("create the database %s: %w", databaseName, err)
	}
	return c.run(ctx, "", "initdb", "--sync-only")
}

// initdb creates the cluster with the C collation, which sorts by code point, so that no upgrade of
// the C library can invalidate an index by reordering text. Letter case follows the ctype locale.
func (c cluster) initdb(ctx context.Context, ctype string) error {
	return c.run(ctx, "", "initdb", "--no-sync", "--no-instructions", "--data-checksums",
		"--encoding=UTF8", "--locale=C", "--lc-ctype="+ctype,
		"--username="+superuser, "--auth-local=trust", "--auth-host=reject")
}

func (c cluster) appendConfig(lines string) error {
	// The directory belongs to the account, so root must not follow a link that leads out of it.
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

// removeTempClusters removes unfinished clusters. It ignores errors, because a leftover one only
// takes up space.
func removeTempClusters(dataDir string) {
	entries, _ := os.ReadDir(dataDir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), tempClusterPrefix) {
			_ = os.RemoveAll(filepath.Join(dataDir, entry.Name()))
		}
	}
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("save the new database: %w", err)
	}
	defer func() { _ = dir.Close() }()
	// Some file systems cannot sync a folder. Postgres tolerates that too.
	if err := dir.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return fmt.Errorf("save the new database: %w", err)
	}
	return nil
}
