package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
)

// loadReport holds the tables of the workloads' results.
type loadReport struct{ rates, costs table }

func newLoadReport() *loadReport {
	return &loadReport{
		rates: table{{"Requests a second from 32 clients", "Thoughtline", "PostGraphile (processes)", "Ratio (range)", "Target", "Met", "Handler's ratio"}},
		costs: table{{"CPU µs a request: server + Postgres", "Thoughtline", "PostGraphile", "Handler", "Thoughtline p50 / p99 ms", "PostGraphile p50 / p99 ms"}},
	}
}

// add compares Thoughtline's run with that of the fastest peer. There may be no peers and no handler.
func (r *loadReport) add(work peerWorkload, ours *loadRun, peers, handler []*loadRun) {
	const settled = "… counting the time until all are searchable"
	if len(peers) == 0 {
		r.rates.add(work.name, rateCell(ours.rates), "", "", "", "", "")
		if work.textBytes > 0 {
			r.rates.add(settled, rateCell(ours.settledRates), "", "", "", "", "")
		}
		r.costs.add(work.name, ours.cpuCell(), "", "", ours.latencyCell(), "")
		return
	}
	peer := slices.MaxFunc(peers, func(a, b *loadRun) int { return cmp.Compare(median(a.rates), median(b.rates)) })
	var handlerRatio, handlerCPU string
	if len(handler) > 0 {
		handlerRatio, handlerCPU = ratioCell(ratios(handler[0].rates, peer.rates)), handler[0].cpuCell()
	}
	lead := ratios(ours.rates, peer.rates)
	r.rates.add(work.name, rateCell(ours.rates), fmt.Sprintf("%s (%d)", rateCell(peer.rates), len(peer.processes)),
		ratioCell(lead), fmt.Sprint("≥ ", work.target), verdict(median(lead) >= work.target), handlerRatio)
	if work.textBytes > 0 {
		r.rates.add(settled, rateCell(ours.settledRates), "", ratioCell(ratios(ours.settledRates, peer.rates)), "", "", "")
	}
	r.costs.add(work.name, ours.cpuCell(), peer.cpuCell(), handlerCPU, ours.latencyCell(), peer.latencyCell())
}

func (r *loadReport) print() {
	r.rates.print()
	r.costs.print()
}

func (r *loadRun) cpuCell() string {
	if r.cpu == (cpuTime{}) {
		return ""
	}
	each := func(total time.Duration) string { return humanize.Comma(total.Microseconds() / int64(len(r.timings))) }
	return each(r.cpu.server) + " + " + each(r.cpu.postgres)
}

func (r *loadRun) latencyCell() string {
	slices.Sort(r.timings)
	return r.p50AndP99()
}

// ratios divides the rates of the same round.
func ratios(rates, peer []float64) []float64 {
	each := make([]float64, len(rates))
	for round := range rates {
		each[round] = rates[round] / peer[round]
	}
	return each
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func rateCell(rates []float64) string { return humanize.Comma(int64(median(rates))) }

func ratioCell(ratios []float64) string {
	return fmt.Sprintf("%.2f (%.2f to %.2f)", median(ratios), slices.Min(ratios), slices.Max(ratios))
}
