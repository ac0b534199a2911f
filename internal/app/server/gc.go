package server

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// busyHeadroom is how much garbage a busy server may gather between collections.
	busyHeadroom = 32 << 20
	// A server that makes garbage at this many bytes a second is busy.
	busyGarbageRate = 32 << 20
	// usualPercent is Go's own GOGC.
	usualPercent = 100
)

// PaceCollector makes garbage collections less frequent while the process is busy, unless GOGC is set. The live
// heap is only a few megabytes, so by default they would come many times a second. A fixed, high GOGC would
// avoid that too, but it would multiply the memory that many open subscriptions take.
func PaceCollector() {
	if os.Getenv("GOGC") == "" {
		afterCollection(collection{at: time.Now()})
	}
}

type collection struct {
	at        time.Time
	allocated uint64
}

func afterCollection(previous collection) {
	type marker struct{ _ *byte }
	runtime.AddCleanup(new(marker), func(previous collection) {
		samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
		metrics.Read(samples)
		this := collection{time.Now(), samples[0].Value.Uint64()}
		garbageRate := float64(this.allocated-previous.allocated) / this.at.Sub(previous.at).Seconds()
		debug.SetGCPercent(collectorPercent(garbageRate, samples[1].Value.Uint64()))
		afterCollection(this)
	}, previous)
}

func collectorPercent(garbageRate float64, liveBytes uint64) int {
	if garbageRate < busyGarbageRate {
		return usualPercent
	}
	// Go scales its smallest heap, of this size, by the percentage too.
	const smallestHeap = 4 << 20
	return max(usualPercent, int(100*busyHeadroom/max(liveBytes, smallestHeap)))
}
