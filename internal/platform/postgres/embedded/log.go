package embedded

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
)

const (
	// maxLogLine is the length in bytes at which a line is truncated.
	maxLogLine = 2000
	// keptLines is how many of the last lines are kept to explain a failure.
	keptLines = 4
)

// logWriter passes a program's output to a logger, and keeps the last lines.
type logWriter struct {
	logger *slog.Logger // If it is nil, lines are only kept.

	mu        sync.Mutex
	partial   []byte
	lastLines []string
}

func (w *logWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for line := range bytes.Lines(p) {
		w.partial = append(w.partial, line[:min(len(line), maxLogLine-len(w.partial))]...)
		if bytes.HasSuffix(line, []byte("\n")) {
			w.endLine()
		}
	}
	return len(p), nil
}

func (w *logWriter) endLine() {
	raw := string(w.partial)
	w.partial = w.partial[:0]
	// Statements contain users' text, so they are dropped. A PANIC logs its statement whatever the
	// settings, and a line that starts with a tab continues the entry before it.
	if strings.HasPrefix(raw, "STATEMENT:") || strings.HasPrefix(raw, "\t") {
		return
	}
	line := strings.Join(strings.Fields(raw), " ")
	if line == "" {
		return
	}
	w.lastLines = append(w.lastLines[max(0, len(w.lastLines)-keptLines+1):], line)
	if w.logger != nil {
		w.logger.Log(context.Background(), levelOf(line), "postgres: "+line)
	}
}

func levelOf(line string) slog.Level {
	switch {
	case strings.HasPrefix(line, "PANIC:"):
		return slog.LevelError
	case strings.HasPrefix(line, "FATAL: terminating connection due to administrator command"):
		return slog.LevelDebug // Every open connection logs this at shutdown.
	case strings.HasPrefix(line, "LOG:") && !strings.Contains(line, "terminated by signal"):
		return slog.LevelDebug
	}
	return slog.LevelWarn
}

// withLastLines adds the program's last lines of output to err, joined into one line.
func (w *logWriter) withLastLines(err error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.endLine()
	if len(w.lastLines) == 0 {
		return err
	}
	return fmt.Errorf("%s (%w)", strings.Join(w.lastLines, "; "), err)
}
