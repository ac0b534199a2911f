package telemetry

import (
	"database/sql"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/thoughtline/thoughtline/models"
)

// Metrics are a server's Prometheus metrics. No label takes a value that a client chooses, so
// clients cannot create new series.
type Metrics struct {
	registry       *prometheus.Registry
	requests       *prometheus.CounterVec
	requestSeconds *prometheus.HistogramVec
	statements     *prometheus.CounterVec
	jobRuns        *prometheus.CounterVec
	feedLag        prometheus.Histogram
	// Sockets counts the open WebSocket connections.
	Sockets prometheus.Gauge
}

func newMetrics() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	register := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return register.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	seconds := prometheus.ExponentialBuckets(0.001, 2.5, 12)
	return &Metrics{
		registry:   registry,
		requests:   counter("thoughtline_requests_total", "GraphQL operations and MCP calls, by the code of their first error.", "type", "transport", "code"),
		statements: counter("thoughtline_database_statements_total", "SQL statements sent.", "pool"),
		jobRuns:    counter("thoughtline_job_runs_total", "Runs of background jobs on this replica.", "job", "outcome"),
		requestSeconds: register.NewHistogramVec(prometheus.HistogramOpts{
			Name: "thoughtline_request_duration_seconds", Help: "Time to answer an operation, or to start a subscription.", Buckets: seconds,
		}, []string{"type"}),
		feedLag: register.NewHistogram(prometheus.HistogramOpts{
			Name: "thoughtline_feed_lag_seconds", Help: "Time from a change until this replica passes its event to subscribers.", Buckets: seconds,
		}),
		Sockets: register.NewGauge(prometheus.GaugeOpts{Name: "thoughtline_sockets", Help: "Open WebSocket connections."}),
	}
}

// MetricsHandler serves the metrics.
func (m *Metrics) MetricsHandler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// RegisterPool registers metrics for a pool's connections and waits.
func (m *Metrics) RegisterPool(name string, pool *sql.DB) {
	m.registry.MustRegister(collectors.NewDBStatsCollector(pool, name))
}

// RegisterFeed registers metrics for the open subscriptions and for how far this replica has read the
// event log.
func (m *Metrics) RegisterFeed(subscribers func() int, position func() models.Cursor) {
	register := promauto.With(m.registry)
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "thoughtline_subscribers", Help: "Open subscriptions."},
		func() float64 { return float64(subscribers()) })
	register.NewGaugeFunc(prometheus.GaugeOpts{Name: "thoughtline_feed_position", Help: "The last position of the event log that this replica has read."},
		func() float64 { return float64(position().Position) })
}

// RecordDispatch records the lag of a page of events.
func (m *Metrics) RecordDispatch(page []*models.Event) {
	now := time.Now()
	for _, event := range page {
		m.feedLag.Observe(max(now.Sub(event.OccurredAt), 0).Seconds())
	}
}

// RecordJobRun counts one run of a background job, with its outcome.
func (m *Metrics) RecordJobRun(job string, err error) {
	outcome := "ok"
	if err != nil {
		outcome = "error"
	}
	m.jobRuns.WithLabelValues(job, outcome).Inc()
}
