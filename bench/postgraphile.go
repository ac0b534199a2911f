package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/thoughtline/thoughtline/internal/testkit/apitest"
)

const (
	peersDir       = "bench/peers"
	minNodeVersion = 22
	// localNodeDir is where a newer Node is installed when the system's is too old.
	localNodeDir = "bin/node"
)

// installPostGraphile installs PostGraphile if necessary, and returns the path of a Node that can
// run it.
func installPostGraphile(ctx context.Context) (string, error) {
	node, err := findNode(ctx)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(filepath.Join(peersDir, "node_modules", "postgraphile")); err == nil {
		return node, nil
	}
	return node, runQuietly(exec.CommandContext(ctx, "npm", "ci", "--no-audit", "--no-fund", "--prefix", peersDir))
}

func findNode(ctx context.Context) (string, error) {
	own := filepath.Join(localNodeDir, "bin", "node")
	for _, node := range []string{"node", own} {
		version, _ := exec.CommandContext(ctx, node, "-p", "parseInt(process.versions.node)").Output()
		if major, _ := strconv.Atoi(strings.TrimSpace(string(version))); major >= minNodeVersion {
			return node, nil
		}
	}
	if _, err := exec.LookPath("micromamba"); err != nil {
		return "", fmt.Errorf("PostGraphile needs Node %d or later: put that on PATH, or micromamba to install it in %s", minNodeVersion, localNodeDir)
	}
	return own, runQuietly(exec.CommandContext(ctx, "micromamba", "create", "--yes", "--prefix", "./"+localNodeDir,
		"--channel", "conda-forge", fmt.Sprint("nodejs=", minNodeVersion)))
}

// runQuietly runs a command, and shows its output only if it fails.
func runQuietly(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}

// withPostGraphile runs work while PostGraphile serves the tables of peers/setup.sql.
func withPostGraphile(ctx context.Context, node, databaseURL string, work func(*comparedServer) error) error {
	processCtx, stop := context.WithCancel(ctx)
	defer stop()
	process := exec.CommandContext(processCtx, node, filepath.Join(peersDir, "postgraphile.mjs"))
	process.Env = append(os.Environ(), "NODE_ENV=production", "GRAPHILE_ENV=production", "DATABASE_URL="+databaseURL)
	process.Stderr = os.Stderr
	output, err := process.StdoutPipe()
	if err != nil {
		return fmt.Errorf("capture PostGraphile's output: %w", err)
	}
	if err := process.Start(); err != nil {
		return fmt.Errorf("start PostGraphile: %w", err)
	}
	defer func() {
		stop()
		_ = process.Wait() // The error only reports the kill.
	}()
	banner, _ := bufio.NewReader(output).ReadString('\n')
	url := loopbackURL.FindString(banner)
	if url == "" {
		return errors.New("PostGraphile exited before it printed its address")
	}
	name, _, _ := strings.Cut(banner, " at ")
	return work(&comparedServer{
		name: name, dialect: postgraphileDialect, Site: &apitest.Site{URL: url},
		pid: process.Process.Pid, storedThoughts: "SELECT * FROM app.thoughts",
	})
}
