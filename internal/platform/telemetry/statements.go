package telemetry

import (
	"context"
	"database/sql"
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/uptrace/bun"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
)

// StatementHook returns a hook that counts a pool's statements, and records a span for each
// statement of a traced request. bun's own tracing hook is not used, because it would export the
// SQL text.
func (t *Telemetry) StatementHook(pool string) bun.QueryHook {
	return statementHook{pool: pool, count: t.statements.WithLabelValues(pool), tracer: t.tracer}
}

type statementHook struct {
	pool   string
	count  prometheus.Counter
	tracer trace.Tracer
}

func (h statementHook) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context {
	return ctx
}

func (h statementHook) AfterQuery(ctx context.Context, event *bun.QueryEvent) {
	for _, query := range postgres.QueriesOf(ctx, event) {
		if h.count.Inc(); trace.SpanFromContext(ctx).IsRecording() {
			h.record(ctx, event, query)
		}
	}
}

func (h statementHook) record(ctx context.Context, event *bun.QueryEvent, query bun.Query) {
	name := "SQL"
	if query != nil && query.GetTableName() != "" {
		name = query.Operation() + " " + query.GetTableName()
	}
	_, span := h.tracer.Start(ctx, name, trace.WithTimestamp(event.StartTime), trace.WithSpanKind(trace.SpanKindClient),
		trace.WithAttributes(attribute.String("db.system.name", "postgresql"), attribute.String("db.client.connection.pool.name", h.pool)))
	if event.Err != nil && !errors.Is(event.Err, sql.ErrNoRows) {
		span.SetStatus(codes.Error, "")
	}
	span.End()
}
