package failure

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/telemetry"
	"github.com/thoughtline/thoughtline/models"
)

// Reporter decides what a client is told about an error, and logs the causes that the client is not told.
type Reporter struct {
	logger *slog.Logger
	// outageLog limits the lines about the database, since an outage fails every request for the same reason.
	outageLog rate.Sometimes
}

// NewReporter returns a Reporter that writes to the logger.
func NewReporter(logger *slog.Logger) *Reporter {
	return &Reporter{logger: logger, outageLog: rate.Sometimes{Interval: time.Second}}
}

// Report returns the error that a client may see for err. An unexpected error is logged and becomes INTERNAL.
func (r *Reporter) Report(ctx context.Context, err error) *models.Error {
	if forClient, ok := errors.AsType[*models.Error](err); ok {
		return forClient
	}
	if forClient := postgres.ClientError(err); forClient != nil {
		// A cancelled call only means that its client has gone.
		if !errors.Is(err, context.Canceled) {
			r.outageLog.Do(func() { r.logger.WarnContext(ctx, "the database failed a call", "error", postgres.ForLog(err)) })
		}
		return forClient
	}
	r.logger.ErrorContext(ctx, "internal error", "error", postgres.ForLog(err))
	return models.Errorf(models.CodeInternal, "something went wrong on the server; its log has the details").
		With("requestId", telemetry.RequestID(ctx))
}
