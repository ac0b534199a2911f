package telemetry

import (
	"context"
	"log/slog"

	"github.com/thoughtline/thoughtline/internal/platform/access"
)

// ActorAttrs names the context's caller in the log. It gives ids and no subjects, which an erasure could not remove.
func ActorAttrs(ctx context.Context) []slog.Attr {
	caller := access.CallerFrom(ctx)
	attrs := []slog.Attr{slog.String("actor", caller.Scope.Actor().String())}
	if caller.Key != nil {
		attrs = append(attrs, slog.String("actor_key", caller.Key.ID.String()))
	}
	if caller.Scope.IsActing() {
		attrs = append(attrs, slog.String("acting_for", caller.Scope.Owner().String()))
	}
	return attrs
}

// Audit logs that the context's caller has changed a user or a key, or reads another user's data.
func Audit(ctx context.Context, logger *slog.Logger, action string, details ...any) {
	logger.With(details...).LogAttrs(ctx, slog.LevelInfo, "audit", append(ActorAttrs(ctx), slog.String("action", action))...)
}
