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

// outputGrace bounds the wait for output that a dead child's own children hold open.
const outputGrace = 2 * time.Second

// child is a running program of ours.
type child struct {
	process *os.Process
	exited  chan struct{}
	err     error // Set before exited is closed.
}

// command prepares a program to run as the account, unaffected by the caller's locale and PG* variables.
func (a account) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...) //nolint:noctx // Callers stop it by a signal that lets it clean up.
	cmd.Dir = "/"                         // Ours may be out of the account's reach.
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"} {
		if value, ok := os.LookupEnv(name); ok {
			cmd.Env = append(cmd.Env, name+"="+value)
		}
	}
	// In a group of its own it misses Ctrl-C, and so outlasts the requests that we drain.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: a.credential()}
	cmd.WaitDelay = outputGrace
	return cmd
}

// startChild starts cmd, which on Linux gets the signal onOrphaned if this process dies.
func startChild(cmd *exec.Cmd, onOrphaned syscall.Signal) (*child, error) {
	signalOnParentDeath(cmd.SysProcAttr, onOrphaned)
	c := &child{exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// The "parent" is the thread that forked, so keep Go from ending it before the child ends.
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
		return nil, err
	}
	c.process = cmd.Process
	return c, nil
}

// wait waits for a short-lived child, and ends it and its own children if ctx ends first.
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

// start starts cmd with PGDATA naming the cluster. Root hands the folder over
// already open where it can, so the folders above, and the secrets in them, can
// stay closed to the account.
func (c cluster) start(cmd *exec.Cmd, onOrphaned syscall.Signal) (*child, error) {
	path := c.dir
	if inherited := inheritedDirPath(); isRoot() && inherited != "" {
		dir, err := os.Open(c.dir)
		if err != nil {
			return nil, err
		}
		defer func() { _ = dir.Close() }()
		cmd.ExtraFiles, path = []*os.File{dir}, inherited
	}
	cmd.Env = append(cmd.Env, "PGDATA="+path)
	return startChild(cmd, onOrphaned)
}

// run runs one of Postgres's programs on the cluster, to its end.
func (c cluster) run(ctx context.Context, input, program string, args ...string) error {
	log := &logWriter{}
	cmd := c.owner.command(filepath.Join(c.binDir, program), args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), log
	running, err := c.start(cmd, syscall.SIGTERM)
	if err != nil {
		return err
	}
	if err := running.wait(ctx); err != nil {
		return fmt.Errorf("%s failed: %w", program, log.explain(err))
	}
	return nil
}

// checkReachable says what to do when root's folders keep the account out of the cluster.
func (c cluster) checkReachable(ctx context.Context) error {
	if !isRoot() || inheritedDirPath() != "" {
		return nil
	}
	probe, err := c.start(c.owner.command("/bin/sh", "-c", `cd "$PGDATA"`), syscall.SIGTERM)
	if err != nil {
		return err
	}
	if probe.wait(ctx) != nil && ctx.Err() == nil {
		return fmt.Errorf("it runs as %s, who cannot enter %s; run as an ordinary user, or choose a data directory that others may pass through",
			c.owner, filepath.Dir(c.dir))
	}
	return ctx.Err()
}
