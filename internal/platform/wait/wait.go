// Package wait holds the two ways in which the server's loops pause: for a duration, or until they are woken.
package wait

import (
	"context"
	"time"
)

// Sleep pauses for the duration. It reports false if ctx ended first.
func Sleep(ctx context.Context, duration time.Duration) bool {
	timer := time.NewTimer(duration)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}

// Signal wakes the one goroutine that receives from it.
type Signal chan struct{}

// NewSignal returns a signal that has not been raised.
func NewSignal() Signal { return make(Signal, 1) }

// Notify raises the signal without blocking. Several calls before the receiver wakes count as one.
func (s Signal) Notify() {
	select {
	case s <- struct{}{}:
	default:
	}
}
