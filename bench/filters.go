package main

import (
	"context"
	"fmt"
	"slices"
)

// Session n is n seconds old. Whatever their number, 20 sessions have the rare value, and half have the common one.
const seedFiltered = `
	ALTER TABLE thinking_sessions SET (autovacuum_enabled = false);
	ALTER TABLE session_terms SET (autovacuum_enabled = false);
	INSERT INTO thinking_sessions (id, client_user_id, created_at, metadata)
	SELECT gen_random_uuid(), users.id, '2026-01-01Z'::timestamptz - n * interval '1 second',
		jsonb_build_object('run', 'run-' || n, 'even', n %% 2 = 0, 'customer', jsonb_build_object('id', n %% (%[1]d / 20)))
	FROM users, generate_series(1, %[1]d) AS n`

var filterCases = []struct {
	name, arguments string
	found           int
}{
	{"A period with 20 sessions", `createdAfter: "2025-12-31T23:50:00Z", createdBefore: "2025-12-31T23:50:21Z"`, 20},
	{"The first 50 before a time", `createdBefore: "2025-12-31T23:50:00Z"`, 50},
	{"Metadata that one session has", `metadata: {run: "run-900"}`, 1},
	{"Metadata that 20 sessions have", `metadata: {customer: {id: 7}}`, 20},
	{"The first 50 with metadata that half have", `metadata: {even: true}`, 50},
	{"Metadata that none has", `metadata: {run: "none"}`, 0},
}

// runFilters compares the filters of a list of 1,000 sessions with those of 100,000. The two take turns.
func runFilters(ctx context.Context, opts options) error {
	seeded := func(sessions int, work func(*server) error) error {
		return withServer(ctx, opts, func(s *server) error {
			if _, err := s.call(ctx, `{ viewer { id } }`, nil); err != nil {
				return err
			}
			if _, err := s.db.Exec(ctx, fmt.Sprintf(seedFiltered, sessions)); err != nil {
				return fmt.Errorf("seed the sessions: %w", err)
			}
			return work(s)
		})
	}
	return seeded(1000, func(few *server) error {
		return seeded(100_000, func(many *server) error {
			printHeading("Filters", few.postgres)
			for _, phase := range phases {
				if err := compareFilters(ctx, [2]*server{few, many}, phase.name, phase.sql, opts.runs); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

func compareFilters(ctx context.Context, servers [2]*server, phase, sql string, runs int) error {
	for _, s := range servers {
		if _, err := s.db.Exec(ctx, sql); err != nil {
			return fmt.Errorf("run %s: %w", sql, err)
		}
	}
	rows := table{{phase + ", p50 / p99 ms", "1,000 sessions", "100,000 sessions", "Times", "Within 1.5 times"}}
	for _, c := range filterCases {
		var measured [2]timings
		for range runs {
			for i, s := range servers {
				took, err := s.timed(ctx, `{ sessions(`+c.arguments+`) { nodes { id createdAt metadata } } }`, nil, want{"nodes.#": c.found})
				if err != nil {
					return fmt.Errorf("%s: %w", c.name, err)
				}
				measured[i] = append(measured[i], took)
			}
		}
		slices.Sort(measured[0])
		slices.Sort(measured[1])
		times := float64(measured[1].percentile(50)) / float64(measured[0].percentile(50))
		rows.add(c.name, measured[0].p50AndP99(), measured[1].p50AndP99(), tenths(times), verdict(times <= allowedGrowth))
	}
	rows.print()
	return nil
}
