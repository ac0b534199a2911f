//go:build !linux

package server

import "time"

func limitUnacknowledged(int, time.Duration) {}
