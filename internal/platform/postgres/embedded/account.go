package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// account is the system user that Postgres runs as. It is the current user, unless that is root,
// because Postgres refuses to run as root.
type account struct{ uid, gid int }

func isRoot() bool { return os.Geteuid() == 0 }

// defaultAccount returns the account that should own a new cluster.
func defaultAccount() (account, error) {
	if !isRoot() {
		return account{os.Geteuid(), os.Getegid()}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		u, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.Atoi(u.Uid)
		gid, gidErr := strconv.Atoi(u.Gid)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return account{uid, gid}, nil
		}
	}
	return account{}, errors.New(`it cannot run as root, and there is no account "postgres" or "nobody"; add one, or run as an ordinary user`)
}

func ownerOf(info fs.FileInfo) account {
	stat := info.Sys().(*syscall.Stat_t)
	return account{int(stat.Uid), int(stat.Gid)}
}

// credential returns the credential with which root starts a child as the account, without root's
// groups. It returns nil if this process is not root.
func (a account) credential() *syscall.Credential {
	if !isRoot() {
		return nil
	}
	return &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
}

func (a account) String() string {
	if u, err := user.LookupId(strconv.Itoa(a.uid)); err == nil {
		return "user " + u.Username
	}
	return fmt.Sprintf("user %d", a.uid)
}
