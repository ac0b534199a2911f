package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	megabyte       = 1_000_000
	chainLength    = 50_000
	messagesTarget = 5_000
	memoryTarget   = 200 * megabyte
)

// importResult describes one import into a fresh server. The memory figures are peak resident
// sizes.
type importResult struct {
	exportFile
	took, opened               time.Duration
	serverMemory, clientMemory float64
	postgres                   string
}

func runImport(ctx context.Context, opts options) error {
	if opts.importMB < 10 {
		return fmt.Errorf("-import-mb must be at least 10, not %d", opts.importMB)
	}
	tenth := opts.importMB * megabyte / 10
	shapes := []exportShape{{"tenth", tenth, 40}, {"whole", 10 * tenth, 40}, {"small", tenth, 2}, {"chain", 0, chainLength}}
	rows := table{{"ChatGPT export", "Messages", "Seconds", "Messages a second", "Server's peak, MB", "Client's peak, MB"}}
	var results []importResult
	for _, shape := range shapes {
		result, err := measureImport(ctx, opts, shape)
		if err != nil {
			return fmt.Errorf("%s: %w", shape.name, err)
		}
		results = append(results, result)
		rows.add(fmt.Sprintf("%d MB, %d × %d messages", result.bytes/megabyte, result.conversations, shape.messagesEach),
			fmt.Sprint(result.messages), fmt.Sprintf("%.1f", result.took.Seconds()), fmt.Sprintf("%.0f", result.rate()),
			fmt.Sprintf("%.0f", result.serverMemory/megabyte), fmt.Sprintf("%.0f", result.clientMemory/megabyte))
	}
	small, whole, chain := results[0], results[1], results[3]
	printHeading("Import", whole.postgres)
	rows.print()
	fmt.Printf("%d messages a second: %s. Under %d MB: %s. Ten times the file took %.1f times as long. The chain's last page opened in %d ms.\n\n",
		messagesTarget, verdict(whole.rate() >= messagesTarget), memoryTarget/megabyte, verdict(whole.serverMemory+whole.clientMemory < memoryTarget),
		whole.took.Seconds()/small.took.Seconds(), chain.opened.Milliseconds())
	return nil
}

func (r importResult) rate() float64 { return float64(r.messages) / r.took.Seconds() }

func measureImport(ctx context.Context, opts options, shape exportShape) (result importResult, err error) {
	err = withServer(ctx, opts, func(s *server) (err error) {
		if result.exportFile, err = writeExport(filepath.Join(s.dataDir, "conversations.json"), shape); err != nil {
			return err
		}
		result.postgres = s.postgres
		command := s.command(ctx, "import", result.path, "--url", s.URL, "--token", s.Token)
		var report strings.Builder
		command.Stdout, command.Stderr = &report, os.Stderr
		start := time.Now()
		if err := command.Start(); err != nil {
			return fmt.Errorf("start the import command: %w", err)
		}
		serverPeak := watchPeak(func() (float64, error) {
			samples, err := s.metrics(ctx)
			return samples[residentMetric], err
		})
		// The client's memory is sampled, because the peak that the system reports at its exit
		// would include this process's memory from before the fork.
		clientPeak := watchPeak(func() (float64, error) { return residentBytes(ctx, command.Process.Pid) })
		err = command.Wait()
		result.took, result.serverMemory, result.clientMemory = time.Since(start), serverPeak(), clientPeak()
		if err != nil || !strings.Contains(report.String(), fmt.Sprintf(": %d created", result.conversations)) {
			return fmt.Errorf("the import ended with %v: %.500s", err, &report) //nolint:errorlint // It may be nil.
		}

		var stored int
		if err := s.db.QueryRow(ctx, "SELECT count(*) FROM message_versions").Scan(&stored); err != nil {
			return fmt.Errorf("count the imported messages: %w", err)
		}
		if stored != result.messages {
			return fmt.Errorf("%d of %d messages were stored", stored, result.messages)
		}
		result.opened, err = s.timed(ctx, `{ conversations(first: 1) { nodes { messages(last: 50) { nodes { currentVersion { content } } } } } }`,
			nil, want{"nodes.0.messages.nodes.#": min(shape.messagesEach, 50)})
		return err
	})
	return result, err
}
