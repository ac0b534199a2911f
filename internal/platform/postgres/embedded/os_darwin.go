package embedded

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

const unicodeLocale = "en_US.UTF-8"

// signalOnParentDeath does nothing, because macOS has no such signal. The next Start stops an
// orphaned Postgres.
func signalOnParentDeath(*syscall.SysProcAttr, syscall.Signal) {}

// inheritedDirPath is empty because paths cannot continue below /dev/fd/N on macOS.
func inheritedDirPath() string { return "" }

// processes lists the live Postgres processes whose working directory is the cluster.
func (c cluster) processes(ctx context.Context) ([]int, error) {
	if _, err := os.Stat(c.dir); err != nil {
		return nil, err
	}
	// lsof fails when it finds nothing. It prints a line "pPID", then a line "cNAME".
	out, _ := exec.CommandContext(ctx, "/usr/sbin/lsof", "-w", "-Fpc", "-a", "-d", "cwd", "--", c.dir).Output()
	var pids []int
	pid := 0
	for line := range strings.Lines(string(out)) {
		switch value := strings.TrimSpace(line[1:]); {
		case line[0] == 'p':
			pid, _ = strconv.Atoi(value)
		case line[0] == 'c' && pid > 0 && isPostgresName(value):
			pids = append(pids, pid)
		}
	}
	return pids, ctx.Err()
}
