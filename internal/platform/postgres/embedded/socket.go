package embedded

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

const (
	// port only determines the socket's name. Postgres listens on no TCP port.
	port       = "5432"
	socketName = ".s.PGSQL." + port

	maxSocketPath = len(unix.RawSockaddrUnix{}.Path) - 1
)

// socketURL returns the connection URL. It sets some defaults explicitly, so that PG* variables
// meant for another server do not override them.
func socketURL(socketDir string) string {
	host := strings.ReplaceAll(url.QueryEscape(socketDir), "+", "%20") // libpq reads + as itself.
	return "postgres://" + superuser + "@/" + databaseName + "?host=" + host + "&port=" + port +
		"&sslmode=disable&target_session_attrs=any&options="
}

// linkDir returns the directory for links to sockets. It ignores TMPDIR, which may be long and may
// differ from one start to the next.
func linkDir() string { return fmt.Sprintf("/tmp/thoughtline-%d", os.Geteuid()) }

// addressableDir returns a path to clusterDir that clients can use as a host:
// clusterDir itself, or else a link to it in linkDir, which unlink removes.
func addressableDir(clusterDir, linkDir string) (dir string, unlink func() error, err error) {
	// Clients read a comma as the start of a second host.
	if len(filepath.Join(clusterDir, socketName)) <= maxSocketPath && !strings.Contains(clusterDir, ",") {
		return clusterDir, func() error { return nil }, nil
	}

	linkDirFile, err := openPrivateDir(linkDir)
	if err != nil {
		return "", nil, fmt.Errorf("%s cannot be used as a socket's address, so choose a shorter data directory without commas: %w", clusterDir, err)
	}
	// The lock keeps systemd-tmpfiles from deleting the link as an old file.
	_ = flock(linkDirFile, unix.LOCK_SH|unix.LOCK_NB)

	sum := sha256.Sum256([]byte(clusterDir))
	link := filepath.Join(linkDir, fmt.Sprintf("%x", sum[:12]))
	if err = removeIfPresent(link); err == nil {
		err = os.Symlink(clusterDir, link)
	}
	if err != nil {
		_ = linkDirFile.Close()
		return "", nil, fmt.Errorf("create a short link to the database's socket: %w", err)
	}
	return link, func() error { return errors.Join(removeIfPresent(link), linkDirFile.Close()) }, nil
}

// openPrivateDir creates and opens a directory that only this user can access. It refuses one that
// someone else created first, since they could redirect the links in it.
func openPrivateDir(path string) (*os.File, error) {
	if err := os.Mkdir(path, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	info, err := os.Lstat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() || info.Mode().Perm() != 0o700 || ownerOf(info).uid != os.Geteuid() {
		return nil, fmt.Errorf("%s is not a folder private to this user", path)
	}
	return os.Open(path)
}
