package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var pgbenchRate = regexp.MustCompile(`tps = ([\d.]+)`)

// runPgbench runs a script directly on Postgres, on the rows that start at number first.
func runPgbench(ctx context.Context, databaseURL, script string, first int, content string, length time.Duration) (round, error) {
	logs, err := os.MkdirTemp("", "thoughtline-pgbench-")
	if err != nil {
		return round{}, fmt.Errorf("create a directory for pgbench's logs: %w", err)
	}
	defer func() { _ = os.RemoveAll(logs) }()
	output, err := exec.CommandContext(ctx, "pgbench", "--no-vacuum", "--protocol=prepared", fmt.Sprint("--client=", loadClients), "--jobs=2",
		fmt.Sprint("--time=", max(int(length.Seconds()), 1)), fmt.Sprint("--define=first=", first), "--define=text="+content,
		"--file="+filepath.Join(peersDir, script), "--log", "--log-prefix="+filepath.Join(logs, "log"), databaseURL).CombinedOutput()
	rate := pgbenchRate.FindSubmatch(output)
	if err != nil || rate == nil {
		return round{}, errors.Join(err, fmt.Errorf("pgbench: %s", output))
	}
	var result round
	if result.perSecond, err = strconv.ParseFloat(string(rate[1]), 64); err != nil {
		return round{}, fmt.Errorf("parse pgbench's rate: %w", err)
	}
	result.timings, err = pgbenchTimings(logs)
	return result, err
}

// pgbenchTimings reads the third column of each thread's log, which is a transaction's time in
// microseconds.
func pgbenchTimings(dir string) (timings, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("list pgbench's logs: %w", err)
	}
	var measured timings
	for _, file := range files {
		log, err := os.ReadFile(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, fmt.Errorf("read pgbench's log: %w", err)
		}
		for line := range strings.Lines(string(log)) {
			var client, number, microseconds int
			if _, err := fmt.Sscan(line, &client, &number, &microseconds); err != nil {
				return nil, fmt.Errorf("pgbench logged %q: %w", line, err)
			}
			measured = append(measured, time.Duration(microseconds)*time.Microsecond)
		}
	}
	slices.Sort(measured)
	return measured, nil
}
