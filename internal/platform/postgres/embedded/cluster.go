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

	// noData is the major version of a cluster that is yet to be made.
	noData = 0
)

// cluster is a Postgres data directory, and what it takes to run programs on it.
type cluster struct {
	dir    string
	major  int
	owner  account
	binDir string
}

// inspectCluster learns which version and which account the data in dataDir calls for. It changes nothing.
func inspectCluster(dataDir string) (cluster, error) {
	c := cluster{dir: filepath.Join(dataDir, clusterDirName)}
	info, err := os.Stat(c.dir)
	if errors.Is(err, fs.ErrNotExist) {
		c.owner, err = defaultAccount()
		return c, err
	}
	if err != nil {
		return c, err
	}

	c.owner = ownerOf(info)
	if !isRoot() && c.owner.uid != os.Geteuid() {
		return c, fmt.Errorf("%s belongs to %s; run as that user or as root", c.dir, c.owner)
	}
	if c.owner.uid == 0 {
		// Root copied it here, from a backup perhaps. secure hands it over.
		if c.owner, err = defaultAccount(); err != nil {
			return c, err
		}
	}
	c.major, err = readMajor(c.dir)
	return c, err
}

func readMajor(dir string) (int, error) {
	path := filepath.Join(dir, "PG_VERSION")
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		entries, err := os.ReadDir(dir)
		if err == nil && len(entries) > 0 {
			err = fmt.Errorf("%s holds files but no database (it has no PG_VERSION); move it away to start afresh", dir)
		}
		return noData, err
	}
	if err != nil {
		return noData, err
	}
	version := strings.TrimSpace(string(content))
	major, err := strconv.Atoi(version)
	if err != nil || major < oldestMajor {
		return noData, fmt.Errorf("%s names version %q, but Postgres %d or later is needed", path, version, oldestMajor)
	}
	return major, nil
}

// secure leaves the cluster open to its owner alone, which is all that guards the socket.
func (c cluster) secure() error {
	root, err := os.OpenRoot(c.dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := root.Chmod(".", 0o700); err != nil {
		return fmt.Errorf("make %s private: %w", c.dir, err)
	}
	info, err := root.Stat(".")
	if err != nil || ownerOf(info).uid == c.owner.uid {
		return err
	}

	// The top folder changes hands last, so that an interrupted handover is done again.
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
		return fmt.Errorf("hand %s to %s: %w", c.dir, c.owner, err)
	}
	return nil
}
