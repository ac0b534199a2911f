package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

type feedbackResolver struct{ *Domain }

func (r root) Feedback() generated.FeedbackResolver { return feedbackResolver{r.d} }

func (r queryResolver) Feedback(ctx context.Context, rating *models.Rating, first *int, after *string, userID *uuid.UUID, allUsers *bool) (*models.FeedbackConnection, error) {
	scope, err := r.listScope(ctx, userID, allUsers)
	if err != nil {
		return nil, err
	}
	return r.Chat.Feedback(ctx, scope, rating, models.PageRequest{First: first, After: text(after)})
}

func (r mutationResolver) SetFeedback(ctx context.Context, versionID uuid.UUID, rating *models.Rating, comment *string) (*models.MessageVersion, error) {
	return r.Chat.SetFeedback(ctx, access.From(ctx), versionID, rating, text(comment))
}

func (r versionResolver) Feedback(ctx context.Context, version *models.MessageVersion) (*models.Feedback, error) {
	return engine.Load(ctx, version, (*models.MessageVersion).Key, r.Chat.FeedbackOf)
}

func (r feedbackResolver) Version(ctx context.Context, feedback *models.Feedback) (*models.MessageVersion, error) {
	return engine.LoadRequired(ctx, feedback, func(f *models.Feedback) uuid.UUID { return f.VersionID }, r.Chat.VersionsByID)
}
