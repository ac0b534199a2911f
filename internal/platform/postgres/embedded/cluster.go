package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	clusterDirName = "postgres"

	// noData stands in for the major version of a cluster that does not exist yet.
	noData = 0
)

// cluster is a Postgres data directory, with the account and the programs that run on it.
type cluster struct {
	dir    string
	major  int
	owner  account
	binDir string
}

// inspectCluster finds out which version of Postgres and which account the data in dataDir needs.
// It changes nothing.
func inspectCluster(dataDir string) (cluster, error) {
	c := cluster{dir: filepath.Join(dataDir, clusterDirName)}
	info, err := os.Stat(c.dir)
	if errors.Is(err, fs.ErrNotExist) {
		c.owner, err = defaultAccount()
		return c, err
	}
	if err != nil {
		return c, fmt.Errorf("inspect the cluster's directory: %w", err)
	}

	c.owner = ownerOf(info)
	if !isRoot() && c.owner.uid != os.Geteuid() {
		return c, fmt.Errorf("%s belongs to %s; run as that user or as root", c.dir, c.owner)
	}
	if c.owner.uid == 0 {
		// Root copied the cluster here, perhaps from a backup. restrictAccess changes its owner.
		if c.owner, err = defaultAccount(); err != nil {
			return c, err
		}
	}
	c.major, err = readMajorVersion(c.dir)
	return c, err
}

// readMajorVersion returns the major version of the cluster in dir, or noData if dir is empty.
func readMajorVersion(dir string) (int, error) {
	path := filepath.Join(dir, "PG_VERSION")
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return noData, fmt.Errorf("list the cluster's directory: %w", err)
		}
		if len(entries) > 0 {
			return noData, fmt.Errorf("%s holds files but no database (it has no PG_VERSION); move it away to start afresh", dir)
		}
		return noData, nil
	}
	if err != nil {
		return noData, fmt.Errorf("read the cluster's version: %w", err)
	}
	version := strings.TrimSpace(string(content))
	major, err := strconv.Atoi(version)
	if err != nil || major < minMajorVersion {
		return noData, fmt.Errorf("%s names version %q, but Postgres %d or later is needed", path, version, minMajorVersion)
	}
	return major, nil
}

// restrictAccess returns the cluster to its account and closes it to everyone else. The socket needs
// no password, so these permissions are all that protects it.
func (c cluster) restrictAccess() error {
	root, err := os.OpenRoot(c.dir)
	if err != nil {
		return fmt.Errorf("open the cluster's directory: %w", err)
	}
	defer func() { _ = root.Close() }()
	if err := root.Chmod(".", 0o700); err != nil {
		return fmt.Errorf("make %s private: %w", c.dir, err)
	}
	info, err := root.Stat(".")
	if err != nil {
		return fmt.Errorf("find the owner of %s: %w", c.dir, err)
	}
	if ownerOf(info).uid == c.owner.uid {
		return nil
	}

	// The top directory changes its owner last, so that an interrupted change is repeated at the
	// next start.
	err = fs.WalkDir(root.FS(), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		return root.Lchown(name, c.owner.uid, c.owner.gid)
	})
	if err == nil {
		err = root.Chown(".", c.owner.uid, c.owner.gid)
	}
	if err != nil {
		return fmt.Errorf("change the owner of %s to %s: %w", c.dir, c.owner, err)
	}
	return nil
}
