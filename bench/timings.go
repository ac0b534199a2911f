package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// timings are the durations of one kind of call, shortest first.
type timings []time.Duration

// percentile uses the nearest rank, so the result is always a time that was measured.
func (t timings) percentile(p float64) time.Duration {
	return t[int(math.Ceil(p*float64(len(t))/100))-1]
}

// step makes the nth call of a workload, counting from 0, and returns the duration of its timed
// part.
type step func(n int) (time.Duration, error)

// measure runs the steps one after another. It stops early if they are so slow that they reach a
// time limit.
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

// p50AndP99 formats the median and the 99th percentile in milliseconds.
func (t timings) p50AndP99() string {
	return milliseconds(t.percentile(50)) + " / " + milliseconds(t.percentile(99))
}
