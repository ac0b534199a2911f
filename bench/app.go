package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
)

// runApp runs the benchmark in web/bench, which drives bin/thoughtline in Chromium.
func runApp(ctx context.Context, _ options) error {
	fmt.Println("### App")
	defer fmt.Println()
	browser := exec.CommandContext(ctx, "node_modules/.bin/playwright", "test", "--config", "bench")
	browser.Dir, browser.Stdout, browser.Stderr = "web", os.Stdout, os.Stderr
	browser.Cancel = func() error { return browser.Process.Signal(os.Interrupt) }
	return browser.Run()
}
