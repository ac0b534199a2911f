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
	// maxLogLine is where a line is cut.
	maxLogLine = 2000
	// keptLines is how many of the last lines can explain a failure.
	keptLines = 4
)

// logWriter passes a program's output to a logger, and remembers how it ended.
type logWriter struct {
	logger *slog.Logger // Nil only remembers.

	mu      sync.Mutex
	partial []byte
	last    []string
}

func (w *logWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for piece := range bytes.Lines(p) {
		w.partial = append(w.partial, piece[:min(len(piece), maxLogLine-len(w.partial))]...)
		if bytes.HasSuffix(piece, []byte("\n")) {
			w.endLine()
		}
	}
	return len(p), nil
}

func (w *logWriter) endLine() {
	raw := string(w.partial)
	w.partial = w.partial[:0]
	// A PANIC names its statement whatever the settings, and a tab continues an entry.
	if strings.HasPrefix(raw, "STATEMENT:") || strings.HasPrefix(raw, "\t") {
		return
	}
	line := strings.Join(strings.Fields(raw), " ")
	if line == "" {
		return
	}
	w.last = append(w.last[max(0, len(w.last)-keptLines+1):], line)
	if w.logger != nil {
		w.logger.Log(context.Background(), levelOf(line), "postgres: "+line)
	}
}

func levelOf(line string) slog.Level {
	switch {
	case strings.HasPrefix(line, "PANIC:"):
		return slog.LevelError
	case strings.HasPrefix(line, "FATAL: terminating connection due to administrator command"):
		return slog.LevelDebug // Every open connection says so at shutdown.
	case strings.HasPrefix(line, "LOG:") && !strings.Contains(line, "terminated by signal"):
		return slog.LevelDebug
	}
	return slog.LevelWarn
}

// explain adds the program's last words to err, on one line.
func (w *logWriter) explain(err error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.endLine()
	if len(w.last) == 0 {
		return err
	}
	return fmt.Errorf("%s (%w)", strings.Join(w.last, "; "), err)
}
