package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

func residentBytes(ctx context.Context, pid int) (float64, error) {
	text, err := exec.CommandContext(ctx, "ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output()
	if err != nil {
		return 0, fmt.Errorf("ps: %w", err)
	}
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return kibibytes * 1024, err
}

// watchPeak samples a value four times a second, and once more when it is stopped. The stop
// function returns the highest sample.
func watchPeak(read func() (float64, error)) (stop func() (peak float64)) {
	done, peak := make(chan struct{}), make(chan float64)
	go func() {
		highest := 0.0
		for stopped := false; !stopped; {
			select {
			case <-done:
				stopped = true
			case <-time.After(250 * time.Millisecond):
			}
			if reading, err := read(); err == nil {
				highest = max(highest, reading)
			}
		}
		peak <- highest
	}()
	return func() float64 {
		close(done)
		return <-peak
	}
}
