package main

import (
	"context"
	"strings"
)

// memory is what a server holds. Sizes are in bytes.
type memory struct{ resident, heap, stacks, goroutines float64 }

const (
	residentMetric    = "process_resident_memory_bytes"
	collectionsMetric = "go_gc_duration_seconds_count"
)

// memory reads the resident size as it stands, and the rest after garbage collection.
// The server offers no way to ask for one, so padded requests make garbage until it has run by itself.
func (s *server) memory(ctx context.Context) (memory, error) {
	// One collection may be under way already, and pools keep their contents through the next.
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
