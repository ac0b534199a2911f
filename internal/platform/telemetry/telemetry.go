package telemetry

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// Telemetry is one server's logger, metrics and tracing. It uses no global state, so several
// servers can run in one process.
type Telemetry struct {
	Logger *slog.Logger
	*Metrics
	*Tracing
}

// New returns a Telemetry that exports traces to the OTLP endpoint, unless that is empty. The
// caller must call Close.
func New(ctx context.Context, logger *slog.Logger, otlpEndpoint string) (*Telemetry, error) {
	tracing, err := newTracing(ctx, otlpEndpoint)
	return &Telemetry{Logger: logger, Metrics: newMetrics(), Tracing: tracing}, err
}

// Operation measures one GraphQL operation or MCP call. For a subscription it covers only the
// start.
type Operation struct {
	telemetry *Telemetry
	transport string
	started   time.Time
	span      trace.Span
	// Type and Name are set by the caller once the request has been parsed.
	Type, Name string
}

// StartOperation starts measuring an operation. The caller must call End on the result.
func (t *Telemetry) StartOperation(ctx context.Context, transport string) (context.Context, *Operation) {
	ctx, span := t.tracer.Start(ctx, "operation")
	return ctx, &Operation{telemetry: t, transport: transport, started: time.Now(), span: span, Type: "invalid"}
}

// End records the operation in the log, the metrics and the trace. The failure is the code of its
// first error, or empty if it succeeded.
func (o *Operation) End(ctx context.Context, failure models.ErrorCode) {
	const maxNameBytes = 100
	took, name, code := time.Since(o.started), o.Name[:min(len(o.Name), maxNameBytes)], "OK"
	if failure != "" {
		code = string(failure)
	}
	o.telemetry.requests.WithLabelValues(o.Type, o.transport, code).Inc()
	o.telemetry.requestSeconds.WithLabelValues(o.Type).Observe(took.Seconds())
	// The logger would also look up its caller, which is never shown.
	if log := o.telemetry.Logger.Handler(); log.Enabled(ctx, slog.LevelInfo) {
		record := slog.NewRecord(o.started.Add(took), slog.LevelInfo, "operation", 0)
		record.AddAttrs(slog.String("type", o.Type), slog.String("name", name), slog.String("transport", o.transport),
			slog.String("code", code), slog.Float64("ms", float64(took.Microseconds())/1000))
		if scope, ok := access.Lookup(ctx); ok && scope.ActorRole() != models.UserMember {
			record.AddAttrs(ActorAttrs(ctx)...)
		}
		_ = log.Handle(ctx, record) // There is nowhere to report that the log failed.
	}
	if o.span.IsRecording() {
		if o.transport == "mcp" {
			o.span.SetName(strings.TrimSpace("MCP " + name))
		} else {
			o.span.SetName("GraphQL " + o.Type)
			o.span.SetAttributes(attribute.String("graphql.operation.type", o.Type), attribute.String("graphql.operation.name", name))
		}
		o.span.SetAttributes(attribute.String("thoughtline.request_id", RequestID(ctx)))
		if failure != "" {
			o.span.SetStatus(codes.Error, code)
		}
	}
	o.span.End()
}
