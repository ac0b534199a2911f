package graph

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/period"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

type usageResolver struct{ *Domain }

func (r root) UsageRow() generated.UsageRowResolver { return usageResolver{r.d} }

func (r queryResolver) Activity(ctx context.Context, from time.Time, to *time.Time, interval models.Interval, timeZone string, jobID, agent *string,
	userID *uuid.UUID, allUsers *bool,
) (*models.Activity, error) {
	scope, err := r.listScope(ctx, userID, allUsers)
	if err != nil {
		return nil, err
	}
	span, err := period.New(from, to, &interval, timeZone)
	if err != nil {
		return nil, err
	}
	return r.Thinking.Activity(ctx, scope, thinking.SessionFilter{JobID: text(jobID), Agent: text(agent)}, span)
}

func (r queryResolver) Usage(ctx context.Context, from time.Time, to *time.Time, interval *models.Interval, timeZone string, groupBy []models.UsageKey,
	userID *uuid.UUID, allUsers *bool,
) ([]*models.UsageRow, error) {
	scope, err := r.listScope(ctx, userID, allUsers)
	if err != nil {
		return nil, err
	}
	span, err := period.New(from, to, interval, timeZone)
	if err != nil {
		return nil, err
	}
	return r.Ledger.Report(ctx, scope, span, groupBy)
}

func (r usageResolver) User(ctx context.Context, row *models.UsageRow) (*models.User, error) {
	return engine.LoadByID(ctx, row, func(row *models.UsageRow) uuid.UUID { return models.Deref(row.UserID) }, r.Accounts.UsersByID)
}
