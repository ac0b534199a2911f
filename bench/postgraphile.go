package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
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

// startPostGraphile starts two processes that serve the tables of peers/setup.sql. It returns two contenders: the
// first process alone, and both together. Each process has a connection for every client that it can get.
func (c *comparison) startPostGraphile(ctx context.Context) ([]*comparedServer, error) {
	node, err := installPostGraphile(ctx)
	if err != nil {
		return nil, err
	}
	operations, err := readOperations(filepath.Join(peersDir, "postgraphile.graphql"))
	if err != nil {
		return nil, err
	}
	var contenders []*comparedServer
	var processes []serverProcess
	for count := 1; count <= 2; count++ {
		command := exec.CommandContext(ctx, node, filepath.Join(peersDir, "postgraphile.mjs"))
		command.Env = append(os.Environ(), "NODE_ENV=production", "GRAPHILE_ENV=production", fmt.Sprint("CONNECTIONS=", loadClients/count))
		name, process, err := c.startProcess(command)
		if err != nil {
			return nil, err
		}
		processes = append(processes, process)
		contenders = append(contenders, &comparedServer{
			name: name, processes: processes, operations: operations, added: "data.*.added",
			stored: map[string]string{
				"AddThought":    "SELECT id, session_id, thought_number, content FROM app.thoughts",
				"AppendMessage": "SELECT id, conversation_id, depth, content FROM bench.messages",
			},
		})
	}
	return contenders, nil
}
