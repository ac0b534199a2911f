package embedded

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// clearLeftovers ends what a killed server or postmaster left running on the
// cluster, then removes their lock files, which Postgres would trust if the pid
// in them had been recycled. The caller holds the data directory's lock.
//
// A pid in a file proves nothing, so only a Postgres process whose working
// directory is this very cluster is signalled. Should one go unseen, Postgres
// still refuses to start beside it, on finding its shared memory in use.
func (c cluster) clearLeftovers(ctx context.Context, logger *slog.Logger) error {
	began := time.Now()
	announced := false
	err := poll(ctx, func() (bool, error) {
		pids, err := c.processes(ctx)
		if err != nil || len(pids) == 0 {
			return true, err
		}
		recorded, _ := c.readPIDFile()
		waited := time.Since(began)
		switch {
		case slices.Contains(pids, -recorded):
			return false, fmt.Errorf("process %d has %s open in single-user mode; end it first", -recorded, c.dir)
		case waited > fastShutdownLimit+immediateShutdownLimit:
			return false, fmt.Errorf("processes %v of an earlier run still use %s; end them first", pids, c.dir)
		case slices.Contains(pids, recorded) && waited < fastShutdownLimit:
			_ = syscall.Kill(recorded, fastShutdown)
		default:
			// A backend that is busy with a query does not notice its postmaster's death.
			for _, pid := range pids {
				_ = syscall.Kill(pid, immediateShutdown)
			}
		}
		if !announced {
			announced = true
			logger.Info("stopping Postgres processes left by an earlier run", "pids", pids)
		}
		return false, nil
	})
	if err != nil {
		return err
	}
	if err := removeIfPresent(filepath.Join(c.dir, pidFileName)); err != nil {
		return err
	}
	return removeIfPresent(filepath.Join(c.dir, socketName+".lock"))
}

func isPostgresName(name string) bool { return name == "postgres" || name == "postmaster" }
