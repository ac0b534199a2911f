package main

import (
	"context"
	"strings"
)

// memory is a server's memory use. Sizes are in bytes.
type memory struct{ resident, heap, stacks, goroutines float64 }

const (
	residentMetric    = "process_resident_memory_bytes"
	collectionsMetric = "go_gc_duration_seconds_count"
)

// memory returns the server's current resident size, and the other figures after garbage
// collection. The server has no way to request a collection, so padded requests create garbage
// until it collects by itself.
func (s *server) memory(ctx context.Context) (memory, error) {
	// One collection may already be running, and sync.Pool keeps its contents through the next.
	const collections = 3
	padding := vars{"unused": strings.Repeat("x", 256<<10)}
	first, err := s.metrics(ctx)
	last := first
	for err == nil && last[collectionsMetric] < first[collectionsMetric]+collections {
		if _, err = s.timed(ctx, `{ __typename }`, padding, want{"@this": "Query"}); err == nil {
			last, err = s.metrics(ctx)
		}
	}
	return memory{
		resident: first[residentMetric], heap: last["go_memstats_heap_alloc_bytes"],
		stacks: last["go_memstats_stack_inuse_bytes"], goroutines: last["go_goroutines"],
	}, err
}
