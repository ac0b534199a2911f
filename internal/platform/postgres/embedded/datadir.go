package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	lockFileName = "postgres.lock"
	urlFileName  = "postgres.url"

	// lockGrace is how long to wait for the lock, so that a server that was just killed has time to
	// exit.
	lockGrace = time.Second
)

// makeDataDir creates dir if it is missing, and returns its absolute path with links resolved.
func makeDataDir(dir string) (string, error) {
	if dir == "" {
		return "", errors.New("no data directory was given")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", fmt.Errorf("resolve the data directory's path: %w", err)
	}
	// postmaster.pid stores the path as one of its lines, so a line break would corrupt that file.
	if strings.ContainsAny(dir, "\r\n") {
		return "", fmt.Errorf("the data directory %q has a line break in its path", dir)
	}
	mode := fs.FileMode(0o700)
	if isRoot() && inheritedDirPath() == "" {
		mode = 0o711 // The Postgres account has to pass through.
	}
	if err := os.MkdirAll(dir, mode); err != nil {
		return "", fmt.Errorf("make the data directory: %w", err)
	}
	resolved, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return "", fmt.Errorf("resolve the data directory's path: %w", err)
	}
	return resolved, nil
}

// lockDataDir locks dir until unlock is called or this process ends, even by a crash.
func lockDataDir(ctx context.Context, dir string) (unlock func() error, err error) {
	file, err := os.OpenFile(filepath.Join(dir, lockFileName), os.O_RDWR|os.O_CREATE|unix.O_NOFOLLOW, 0o600)
	if err != nil {
		return nil, fmt.Errorf("lock the data directory: %w", err)
	}
	deadline := time.Now().Add(lockGrace)
	err = poll(ctx, func() (bool, error) {
		err := flock(file, unix.LOCK_EX|unix.LOCK_NB)
		switch {
		case err == nil:
			return true, nil
		case !errors.Is(err, unix.EWOULDBLOCK):
			return false, fmt.Errorf("lock %s: %w", file.Name(), err)
		case time.Now().After(deadline):
			return false, fmt.Errorf("another server is using %s; stop it, or choose another data directory", dir)
		}
		return false, nil
	})
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return func() error { return unlockAndClose(file) }, nil
}

// publishURL writes url to the file that RunningURL reads. That file has a lock of its own, so that
// calling RunningURL can never make a starting server think that the directory is in use.
func publishURL(dir, url string) (unpublish func() error, err error) {
	file, err := os.CreateTemp(dir, urlFileName+".*")
	if err != nil {
		return nil, fmt.Errorf("create a file for the database's URL: %w", err)
	}
	path := filepath.Join(dir, urlFileName)
	if _, err = file.WriteString(url); err == nil {
		err = flock(file, unix.LOCK_EX)
	}
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = file.Close()
		_ = os.Remove(file.Name())
		return nil, fmt.Errorf("write %s: %w", path, err)
	}
	return func() error { return errors.Join(removeIfPresent(path), unlockAndClose(file)) }, nil
}

// RunningURL returns the URL of the live server that holds dir, in this process
// or another. A server that is still starting does not count.
func RunningURL(dir string) (url string, ok bool) {
	file, err := os.Open(filepath.Join(dir, urlFileName))
	if err != nil {
		return "", false
	}
	defer func() { _ = file.Close() }()
	if err := flock(file, unix.LOCK_SH|unix.LOCK_NB); !errors.Is(err, unix.EWOULDBLOCK) {
		return "", false
	}
	content, err := io.ReadAll(file)
	if err != nil {
		return "", false
	}
	return string(content), true
}

func flock(file *os.File, how int) error { return unix.Flock(int(file.Fd()), how) }

// unlockAndClose does not leave the unlocking to Close, because a child that
// another goroutine has just forked shares the descriptor until it execs.
func unlockAndClose(file *os.File) error {
	return errors.Join(flock(file, unix.LOCK_UN), file.Close())
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
