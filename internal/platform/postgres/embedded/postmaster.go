package embedded

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// These are the postmaster's shutdown signals.
const (
	fastShutdown      = syscall.SIGINT  // Ends the connections and writes a checkpoint.
	immediateShutdown = syscall.SIGQUIT // Skips the checkpoint, so the next start replays the WAL.
)

const (
	// fastShutdownLimit is how long a fast shutdown may take before an immediate one replaces it.
	fastShutdownLimit = time.Minute
	// immediateShutdownLimit leaves room for the 5 seconds that Postgres gives its own children.
	immediateShutdownLimit = 10 * time.Second

	pidFileName = "postmaster.pid"
)

// postmaster is one run of Postgres's main process.
type postmaster struct {
	*child
	log *logWriter
}

// launch cleans up after any earlier run, starts Postgres, and returns once it accepts connections.
func (c cluster) launch(ctx context.Context, flags []string, logger *slog.Logger) (*postmaster, error) {
	if err := c.checkReachable(ctx); err != nil {
		return nil, err
	}
	if err := c.clearLeftovers(ctx, logger); err != nil {
		return nil, err
	}

	p := &postmaster{log: &logWriter{logger: logger}}
	cmd := c.owner.command(filepath.Join(c.binDir, "postgres"), flags...)
	cmd.Stdout, cmd.Stderr = p.log, p.log
	var err error
	if p.child, err = c.start(cmd, fastShutdown); err != nil {
		return nil, err
	}

	err = poll(ctx, func() (bool, error) {
		select {
		case <-p.exited:
			return false, p.exitReason()
		default:
			pid, status := c.readPIDFile()
			return pid == p.process.Pid && status == "ready", nil
		}
	})
	if err != nil {
		_ = p.stop() // The failure to start is the one worth reporting.
		return nil, fmt.Errorf("could not start: %w", err)
	}
	return p, nil
}

// exitReason returns why the postmaster exited. It must be called only after the exit.
func (p *postmaster) exitReason() error {
	if p.err == nil {
		return p.log.withLastLines(errors.New("it was told to shut down"))
	}
	return p.log.withLastLines(p.err)
}

// stop ends the postmaster, by force if necessary. It returns an error if the shutdown was not
// clean.
func (p *postmaster) stop() error {
	// The signal is repeated, because a postmaster that has only just been forked may miss it.
	for range fastShutdownLimit / time.Second {
		_ = p.process.Signal(fastShutdown)
		if !p.exitsWithin(time.Second) {
			continue
		}
		if p.err != nil {
			return fmt.Errorf("embedded Postgres did not shut down cleanly: %w", p.exitReason())
		}
		return nil
	}
	_ = p.process.Signal(immediateShutdown)
	if !p.exitsWithin(immediateShutdownLimit) {
		_ = p.process.Kill()
		<-p.exited
	}
	return fmt.Errorf("embedded Postgres did not shut down within %s and was aborted; it will recover at the next start", fastShutdownLimit)
}

// readPIDFile reads postmaster.pid, and returns zero values for whatever is missing or not yet
// written. The pid is negative for Postgres in single-user mode.
func (c cluster) readPIDFile() (pid int, status string) {
	const statusLine = 7
	content, _ := os.ReadFile(filepath.Join(c.dir, pidFileName))
	lines := strings.Split(string(content), "\n")
	pid, _ = strconv.Atoi(lines[0])
	if len(lines) > statusLine {
		status = strings.TrimSpace(lines[statusLine])
	}
	return pid, status
}
