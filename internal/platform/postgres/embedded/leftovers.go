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

// clearLeftovers stops any processes that a killed server or postmaster left running on the
// cluster. It then removes their lock files, which Postgres would trust if the pid in them had been
// reused. The caller must hold the data directory's lock.
//
// A pid in a file may belong to any process by now, so only Postgres processes whose working
// directory is this cluster are signalled. If one is missed, Postgres still refuses to start,
// because it finds its shared memory in use.
func (c cluster) clearLeftovers(ctx context.Context, logger *slog.Logger) error {
	began := time.Now()
	announced := false
	err := poll(ctx, func() (bool, error) {
		pids, err := c.processes(ctx)
		if err != nil {
			return true, fmt.Errorf("look for Postgres processes of an earlier run: %w", err)
		}
		if len(pids) == 0 {
			return true, nil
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
	for _, name := range []string{pidFileName, socketName + ".lock"} {
		if err := removeIfPresent(filepath.Join(c.dir, name)); err != nil {
			return fmt.Errorf("remove a stale lock file: %w", err)
		}
	}
	return nil
}

func isPostgresName(name string) bool { return name == "postgres" || name == "postmaster" }
