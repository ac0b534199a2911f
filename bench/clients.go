package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
)

// runClients runs the benchmarks in clients/typescript/bench.
func runClients(ctx context.Context, _ options) error {
	fmt.Print("### The TypeScript client\n\n")
	defer fmt.Println()
	for _, script := range []string{"bench:size", "bench:first-token"} {
		command := exec.CommandContext(ctx, "npm", "run", "--silent", script)
		command.Dir, command.Stdout, command.Stderr = "clients/typescript", os.Stdout, os.Stderr
		if err := command.Run(); err != nil {
			return fmt.Errorf("%s: %w", script, err)
		}
	}
	return nil
}
