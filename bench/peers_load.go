package main

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// warmUp lets a server fill its caches and its pool, and Node compile its hot code.
	warmUp      = time.Second
	profileTime = 5 * time.Second
)

// loadRun is one server's part in a workload.
type loadRun struct {
	*comparedServer
	call         loadCall
	acknowledged *acknowledgedWrites

	// rates has the requests per second of each round. settledRates also counts the time until Thoughtline had
	// made the round's writes searchable.
	rates, settledRates []float64
	timings
	cpu cpuTime
}

func (c *comparison) compareLoad(ctx context.Context, chosen []peerWorkload) error {
	if len(chosen) == 0 {
		return nil
	}
	report := newLoadReport()
	for _, work := range chosen {
		runs, err := c.runWorkload(ctx, work)
		if err != nil {
			return fmt.Errorf("%s: %w", work.key, err)
		}
		report.add(work, runs[0], runs[1:1+len(c.peers)], runs[1+len(c.peers):])
	}
	report.print()
	return nil
}

// runWorkload lets the servers take turns at a workload, in rounds so short that the machine's speed changes little
// within one. It returns Thoughtline's run, then the peers', and then the handler's if it has the operation.
func (c *comparison) runWorkload(ctx context.Context, work peerWorkload) ([]*loadRun, error) {
	runs, err := c.prepareRuns(ctx, work)
	if err != nil {
		return nil, err
	}
	length := c.roundTime
	if work.textBytes > 0 {
		// A round of writes must span several of the search index's batches.
		length *= 3
	}
	order := slices.Clone(runs)
	for range c.rounds {
		for _, run := range order {
			if err := c.runRound(ctx, run, length); err != nil {
				return nil, fmt.Errorf("%s: %w", run.name, err)
			}
		}
		slices.Reverse(order)
	}
	if c.profileDir != "" {
		if err := c.profile(ctx, runs[0], filepath.Join(c.profileDir, work.key+".pprof")); err != nil {
			return nil, err
		}
	}
	for _, run := range runs {
		if run.acknowledged != nil {
			if err := run.acknowledged.verifyStored(ctx, c.db, run.stored[work.operation]); err != nil {
				return nil, fmt.Errorf("%s: %w", run.name, err)
			}
		}
	}
	return runs, nil
}

// prepareRuns checks each server's answers, and warms it up.
func (c *comparison) prepareRuns(ctx context.Context, work peerWorkload) (runs []*loadRun, err error) {
	// The expected answers are large, and must not be collected during a round.
	defer runtime.GC()
	var expected []any
	var contents []string
	if work.textBytes > 0 {
		contents = prose(10_000, work.textBytes)
	} else if expected, err = c.expectedAnswers(ctx, work); err != nil {
		return nil, err
	}
	for _, server := range slices.Concat([]*comparedServer{c.ours}, c.peers, []*comparedServer{c.handler}) {
		if server == nil {
			continue
		}
		if _, takesPart := server.operations[work.operation]; !takesPart {
			continue
		}
		run, warm := &loadRun{comparedServer: server}, lasting(warmUp)
		if work.textBytes > 0 {
			// No answers are checked in advance, which warms a server up for a read.
			run.acknowledged, warm = new(acknowledgedWrites), lasting(3*warmUp)
			run.call = run.acknowledged.newCall(work, contents)
		} else if run.call, err = server.newReadCall(ctx, work, expected); err != nil {
			return nil, fmt.Errorf("%s: %w", server.name, err)
		}
		if _, err := server.applyLoad(ctx, warm, run.call); err != nil {
			return nil, fmt.Errorf("%s: %w", server.name, err)
		}
		runs = append(runs, run)
	}
	_, err = c.catchUp(ctx)
	return runs, err
}

// runRound applies load to a server. It then waits for Thoughtline's background work, so that the work counts
// toward this round's processor time and does not slow another server's round.
func (c *comparison) runRound(ctx context.Context, run *loadRun, length time.Duration) error {
	backend := int(c.db.PgConn().PID())
	before, start := readCPUTime(run.pids(), backend), time.Now()
	measured, err := run.applyLoad(ctx, lasting(length), run.call)
	if err != nil {
		return err
	}
	took := time.Since(start)
	lag, err := c.catchUp(ctx)
	after := readCPUTime(run.pids(), backend)
	run.rates = append(run.rates, float64(len(measured))/took.Seconds())
	run.settledRates = append(run.settledRates, float64(len(measured))/(took+lag).Seconds())
	run.timings = append(run.timings, measured...)
	run.cpu.server += after.server - before.server
	run.cpu.postgres += after.postgres - before.postgres
	return err
}

// profile runs an extra round that is not measured, because the profiler slows the server.
func (c *comparison) profile(ctx context.Context, run *loadRun, path string) error {
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return c.writeProfile(running, path, profileTime) })
	group.Go(func() error {
		_, err := run.applyLoad(running, lasting(profileTime), run.call)
		return err
	})
	if err := group.Wait(); err != nil {
		return err
	}
	_, err := c.catchUp(ctx)
	return err
}
