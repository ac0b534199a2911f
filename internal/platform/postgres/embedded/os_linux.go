package embedded

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const unicodeLocale = "C.UTF-8"

func signalOnParentDeath(attr *syscall.SysProcAttr, signal syscall.Signal) { attr.Pdeathsig = signal }

// inheritedDirPath returns the path by which a child can reach the directory that it inherits as
// its first extra file, or "" if the system has no such path.
func inheritedDirPath() string {
	if _, err := os.Stat("/proc/self/fd"); err != nil {
		return ""
	}
	return "/proc/self/fd/3"
}

// processes lists the live Postgres processes whose working directory is the cluster.
func (c cluster) processes(context.Context) ([]int, error) {
	dir, err := os.Stat(c.dir)
	if err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir("/proc") // Without /proc, Postgres's own check for a running server has to suffice.
	var pids []int
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		name, err := os.ReadFile("/proc/" + entry.Name() + "/comm")
		if err != nil || !isPostgresName(strings.TrimSpace(string(name))) {
			continue
		}
		if cwd, err := c.owner.stat("/proc/" + entry.Name() + "/cwd"); err == nil && os.SameFile(cwd, dir) {
			pids = append(pids, pid)
		}
	}
	return pids, nil
}

// stat is like os.Stat, but root retries with the account's permissions. Root in a container
// usually lacks CAP_SYS_PTRACE, and so cannot inspect another user's processes.
func (a account) stat(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if !errors.Is(err, fs.ErrPermission) || !isRoot() {
		return info, err
	}
	// These calls change the current thread only.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	gid, _ := unix.SetfsgidRetGid(a.gid)
	uid, _ := unix.SetfsuidRetUid(a.uid)
	defer func() {
		_ = unix.Setfsuid(uid)
		_ = unix.Setfsgid(gid)
	}()
	return os.Stat(path)
}
