package main

import (
	"context"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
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

// watchResident is watchPeak for a child process's resident size. It kills the process once that passes limit.
func watchResident(ctx context.Context, pid int, limit float64) (stop func() (peak float64)) {
	return watchPeak(func() (resident float64, err error) {
		// Linux keeps the exact peak, which samples could miss.
		if peak := findInFile(fmt.Sprintf("/proc/%d/status", pid), `VmHWM:\s*(\d+)`); peak != "" {
			resident, err = strconv.ParseFloat(peak, 64)
			resident *= 1024
		} else {
			resident, err = residentBytes(ctx, pid)
		}
		if resident > limit {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		return resident, err
	})
}
