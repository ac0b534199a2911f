package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// timings are the durations of one kind of call, shortest first.
type timings []time.Duration

// percentile is by nearest rank, so it is always a time that was measured.
func (t timings) percentile(p float64) time.Duration {
	return t[int(math.Ceil(p*float64(len(t))/100))-1]
}

// A step makes the nth call of its kind, counted from 0, and returns the part of it that is timed.
type step func(n int) (time.Duration, error)

// measure takes the steps one after another. It stops early where they are so slow that they use up the time.
func measure(runs int, next step) (timings, error) {
	const timeLimit = 30 * time.Second
	var measured timings
	for start := time.Now(); len(measured) < runs && time.Since(start) < timeLimit; {
		took, err := next(len(measured))
		if err != nil {
			return nil, err
		}
		measured = append(measured, took)
	}
	slices.Sort(measured)
	return measured, nil
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f", d.Seconds()*1000) }

// spread is the p50 and the p99.
func (t timings) spread() string {
	return milliseconds(t.percentile(50)) + " / " + milliseconds(t.percentile(99))
}
