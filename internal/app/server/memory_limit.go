package server

import (
	"context"
	"math"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/thoughtline/thoughtline/internal/platform/wait"
)

// subscriptionBytes is the stated cost of an idle subscription on a socket of its own.
const subscriptionBytes = 60_000

// LimitGarbage makes Go's collector keep the process within the memory limit until the server stops, unless
// GOMEMLIMIT is set. The budget bounds only the memory that is in use, and by default as much again may be garbage. The
// setting is the whole process's, so Start leaves it alone.
func (s *Server) LimitGarbage() {
	if os.Getenv("GOMEMLIMIT") == "" {
		s.background.Go(func() { s.adjustCollector(s.lifetime) })
	}
}

func (s *Server) adjustCollector(ctx context.Context) {
	defer debug.SetMemoryLimit(math.MaxInt64)
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for running := true; running; running = wait.Sleep(ctx, 250*time.Millisecond) {
		metrics.Read(samples)
		inUse := int64(samples[0].Value.Uint64() + samples[1].Value.Uint64())
		debug.SetMemoryLimit(collectorLimit(s.config.MemoryLimit, s.domain.Feed.Subscribers(), inUse))
	}
}

// collectorLimit stays above what is in use, because the collector would otherwise run without a pause while
// one piece of work is larger than the budget.
func collectorLimit(budget int64, subscriptions int, inUse int64) int64 {
	return max(budget+int64(subscriptions)*subscriptionBytes, inUse+inUse/8)
}
