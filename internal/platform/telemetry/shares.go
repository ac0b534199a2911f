package telemetry

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/thoughtline/thoughtline/internal/platform/fair"
)

// RegisterShares registers metrics that say how much of each resource is used, what waits for it, and why.
func (m *Metrics) RegisterShares(shares *fair.Shares) {
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc("thoughtline_resource_"+name, help, append([]string{"resource"}, labels...), nil)
	}
	capacity := describe("capacity", "How much there is of a resource, in bytes or slots.")
	used := describe("used", "How much of a resource is held. One piece of work may take it past the capacity.")
	waiting := describe("waiting", "Work that waits, because its user holds their share or because the resource is full.", "reason")
	waits := describe("waits_total", "Times that work had to wait for a resource.")
	waited := describe("wait_seconds_total", "Time that work has waited for a resource.")
	refusals := describe("refusals_total", "Times that a resource was denied, at once or after the longest wait.", "reason")

	m.registry.MustRegister(prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
		for _, pool := range shares.Pools() {
			send := func(desc *prometheus.Desc, kind prometheus.ValueType, value float64, labels ...string) {
				out <- prometheus.MustNewConstMetric(desc, kind, value, append([]string{pool.Name}, labels...)...)
			}
			stats := pool.Stats()
			send(capacity, prometheus.GaugeValue, float64(pool.Capacity))
			send(used, prometheus.GaugeValue, float64(stats.Used+stats.Excess))
			send(waiting, prometheus.GaugeValue, float64(stats.WaitingForShare), "user_share")
			send(waiting, prometheus.GaugeValue, float64(stats.WaitingForCapacity), "full")
			send(waits, prometheus.CounterValue, float64(stats.Waits))
			send(waited, prometheus.CounterValue, stats.Waited.Seconds())
			send(refusals, prometheus.CounterValue, float64(stats.Rejected), "no_room")
			send(refusals, prometheus.CounterValue, float64(stats.TimedOut), "timeout")
		}
	}))
}
