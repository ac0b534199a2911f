package main

import (
	"slices"
	"time"

	"github.com/prometheus/procfs"
)

// cpuTime is the processor time that the parts of a benchmark have used.
type cpuTime struct{ server, postgres time.Duration }

// readCPUTime adds up the time of the server's processes, and that of the Postgres cluster to which backendPID
// belongs. It returns zeros on a system without /proc.
func readCPUTime(serverPIDs []int, backendPID int) cpuTime {
	const tick = 10 * time.Millisecond
	processes, _ := procfs.AllProcs()
	var stats []procfs.ProcStat
	postmaster := -1
	for _, process := range processes {
		// A process may have exited since it was listed.
		if stat, err := process.Stat(); err == nil {
			stats = append(stats, stat)
			if stat.PID == backendPID {
				postmaster = stat.PPID
			}
		}
	}
	var used cpuTime
	for _, stat := range stats {
		own := time.Duration(stat.UTime+stat.STime) * tick
		switch {
		case slices.Contains(serverPIDs, stat.PID):
			used.server += own
		case stat.PID == postmaster || stat.PPID == postmaster:
			// The postmaster inherits the time of backends that have exited.
			used.postgres += own + time.Duration(stat.CUTime+stat.CSTime)*tick
		}
	}
	return used
}
