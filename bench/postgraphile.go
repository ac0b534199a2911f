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
	peersDir   = "bench/peers"
	oldestNode = 22
	// ownNode is where a newer Node is installed when the system's is too old.
	ownNode = "bin/node"
)

// installPostGraphile returns the Node that can run it.
func installPostGraphile(ctx context.Context) (string, error) {
	node, err := findNode(ctx)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(filepath.Join(peersDir, "node_modules", "postgraphile")); err == nil {
		return node, nil
	}
	return node, quietly(exec.CommandContext(ctx, "npm", "ci", "--no-audit", "--no-fund", "--prefix", peersDir))
}

func findNode(ctx context.Context) (string, error) {
	own := filepath.Join(ownNode, "bin", "node")
	for _, node := range []string{"node", own} {
		version, _ := exec.CommandContext(ctx, node, "-p", "parseInt(process.versions.node)").Output()
		if major, _ := strconv.Atoi(strings.TrimSpace(string(version))); major >= oldestNode {
			return node, nil
		}
	}
	if _, err := exec.LookPath("micromamba"); err != nil {
		return "", fmt.Errorf("PostGraphile needs Node %d or later: put that on PATH, or micromamba to install it in %s", oldestNode, ownNode)
	}
	return own, quietly(exec.CommandContext(ctx, "micromamba", "create", "--yes", "--prefix", "./"+ownNode,
		"--channel", "conda-forge", fmt.Sprint("nodejs=", oldestNode)))
}

func quietly(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	return nil
}

// withPostGraphile runs work while PostGraphile serves the tables of peers/setup.sql.
func withPostGraphile(ctx context.Context, node, databaseURL string, work func(*contender) error) error {
	life, stop := context.WithCancel(ctx)
	defer stop()
	process := exec.CommandContext(life, node, filepath.Join(peersDir, "postgraphile.mjs"))
	process.Env = append(os.Environ(), "NODE_ENV=production", "GRAPHILE_ENV=production", "DATABASE_URL="+databaseURL)
	process.Stderr = os.Stderr
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	defer func() {
		stop()
		_ = process.Wait() // It reports the kill.
	}()
	banner, _ := bufio.NewReader(output).ReadString('\n')
	url := loopbackURL.FindString(banner)
	if url == "" {
		return errors.New("PostGraphile ended before it served")
	}
	name, _, _ := strings.Cut(banner, " at ")
	return work(&contender{
		name: name, dialect: postgraphileDialect, Site: &apitest.Site{URL: url},
		pid: process.Process.Pid, storedThoughts: "SELECT * FROM app.thoughts",
	})
}
