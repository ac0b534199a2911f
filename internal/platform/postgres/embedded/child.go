package embedded

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// outputGrace limits the wait for a dead child's output, which its own children may be holding
// open.
const outputGrace = 2 * time.Second

// child is a running child process.
type child struct {
	process *os.Process
	exited  chan struct{}
	err     error // Set before exited is closed.
}

// command prepares a program to run as the account, unaffected by the caller's locale and PG* variables.
func (a account) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...) //nolint:noctx // Callers stop it by a signal that lets it clean up.
	cmd.Dir = "/"                         // The account may not have access to this process's working directory.
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"} {
		if value, ok := os.LookupEnv(name); ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	// In its own process group the child does not receive Ctrl-C, so it keeps running while the
	// server finishes its requests.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: a.credential()}
	cmd.WaitDelay = outputGrace
	return cmd
}

// startChild starts cmd. On Linux, the child receives the signal onOrphaned if this process dies.
func startChild(cmd *exec.Cmd, onOrphaned syscall.Signal) (*child, error) {
	signalOnParentDeath(cmd.SysProcAttr, onOrphaned)
	c := &child{exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends that signal when the forking thread ends, so the thread is held until the
		// child exits.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			c.err = cmd.Wait()
			close(c.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("start %s: %w", filepath.Base(cmd.Path), err)
	}
	c.process = cmd.Process
	return c, nil
}

// wait waits for a short-lived child to exit. If ctx ends first, it kills the child's process
// group.
func (c *child) wait(ctx context.Context) error {
	select {
	case <-c.exited:
		return c.err
	case <-ctx.Done():
	}
	_ = syscall.Kill(-c.process.Pid, syscall.SIGTERM)
	if !c.exitsWithin(outputGrace) {
		_ = syscall.Kill(-c.process.Pid, syscall.SIGKILL)
		<-c.exited
	}
	return ctx.Err()
}

func (c *child) exitsWithin(d time.Duration) bool {
	select {
	case <-c.exited:
		return true
	case <-time.After(d):
		return false
	}
}

// start starts cmd with PGDATA set to the cluster. If the system allows it, root passes the
// directory as an open file. The account then needs no access to the directories above it, which
// hold secrets.
func (c cluster) start(cmd *exec.Cmd, onOrphaned syscall.Signal) (*child, error) {
	path := c.dir
	if inherited := inheritedDirPath(); isRoot() && inherited != "" {
		dir, err := os.Open(c.dir)
		if err != nil {
			return nil, fmt.Errorf("open the cluster's directory: %w", err)
		}
		defer func() { _ = dir.Close() }()
		cmd.ExtraFiles, path = []*os.File{dir}, inherited
	}
	cmd.Env = append(cmd.Env, "PGDATA="+path)
	return startChild(cmd, onOrphaned)
}

// run runs one of Postgres's programs on the cluster, and waits for it to exit.
func (c cluster) run(ctx context.Context, input, program string, args ...string) error {
	log := &logWriter{}
	cmd := c.owner.command(filepath.Join(c.binDir, program), args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), log
	running, err := c.start(cmd, syscall.SIGTERM)
	if err != nil {
		return err
	}
	if err := running.wait(ctx); err != nil {
		return fmt.Errorf("%s failed: %w", program, log.withLastLines(err))
	}
	return nil
}

// checkReachable returns an error with advice if this process is root and the account cannot enter
// the cluster's directory.
func (c cluster) checkReachable(ctx context.Context) error {
	if !isRoot() || inheritedDirPath() != "" {
		return nil
	}
	probe, err := c.start(c.owner.command("/bin/sh", "-c", `cd "$PGDATA"`), syscall.SIGTERM)
	if err != nil {
		return fmt.Errorf("check that %s can enter the cluster's directory: %w", c.owner, err)
	}
	if probe.wait(ctx) != nil && ctx.Err() == nil {
		return fmt.Errorf("it runs as %s, who cannot enter %s; run as an ordinary user, or choose a data directory that others may pass through",
			c.owner, filepath.Dir(c.dir))
	}
	return ctx.Err()
}
