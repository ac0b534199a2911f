package telemetry

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"
	"go.opentelemetry.io/otel/trace/noop"

	"github.com/thoughtline/thoughtline/internal/platform/release"
)

const serviceName = "thoughtline"

// Tracing creates OpenTelemetry spans. It does nothing if no collector is configured.
type Tracing struct {
	provider *sdktrace.TracerProvider
	tracer   trace.Tracer
}

func newTracing(ctx context.Context, endpoint string) (*Tracing, error) {
	if endpoint == "" {
		return &Tracing{tracer: noop.Tracer{}}, nil
	}
	collector, err := url.Parse(endpoint)
	if err != nil || collector.Host == "" {
		return nil, fmt.Errorf("the OTLP endpoint must be a URL such as http://localhost:4318")
	}
	exporter, err := otlptracehttp.New(ctx, otlptracehttp.WithEndpointURL(collector.JoinPath("v1", "traces").String()))
	if err != nil {
		return nil, fmt.Errorf("create the trace exporter: %w", err)
	}
	identity := resource.WithAttributes(attribute.String("service.name", serviceName), attribute.String("service.version", release.Version()))
	service, err := resource.New(ctx, identity, resource.WithFromEnv())
	if err != nil {
		return nil, fmt.Errorf("read the service's OpenTelemetry attributes: %w", err)
	}
	provider := sdktrace.NewTracerProvider(sdktrace.WithBatcher(exporter), sdktrace.WithResource(service))
	return &Tracing{provider: provider, tracer: provider.Tracer(serviceName)}, nil
}

// TraceHandler gives each request a span, continuing the trace of its traceparent header.
func (t *Tracing) TraceHandler(handler http.Handler) http.Handler {
	if t.provider == nil {
		return handler
	}
	return otelhttp.NewHandler(handler, "HTTP", otelhttp.WithTracerProvider(t.provider), otelhttp.WithPropagators(propagation.TraceContext{}))
}

// Close sends the remaining spans to the collector.
func (t *Tracing) Close(ctx context.Context) error {
	if t.provider == nil {
		return nil
	}
	if err := t.provider.Shutdown(ctx); err != nil {
		return fmt.Errorf("send the remaining traces: %w", err)
	}
	return nil
}
