package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AddThought(ctx context.Context, input models.AddThoughtInput) (*models.Thought, error) {
	return r.Thinking.AddThought(ctx, access.From(ctx), input)
}

func (r mutationResolver) ReviseThought(ctx context.Context, input models.ReviseThoughtInput) (*models.Thought, error) {
	return r.Thinking.ReviseThought(ctx, access.From(ctx), input)
}

func (r thoughtResolver) Session(ctx context.Context, thought *models.Thought) (*models.ThinkingSession, error) {
	return engine.LoadRequired(ctx, thought, func(t *models.Thought) uuid.UUID { return t.SessionID }, r.Thinking.SessionsByID)
}

func (r thoughtResolver) Revises(ctx context.Context, thought *models.Thought) (*models.Thought, error) {
	return engine.Load(ctx, thought, (*models.Thought).RevisedRef, r.Thinking.ThoughtsByNumber)
}

func (r thoughtResolver) Revisions(ctx context.Context, thought *models.Thought) ([]*models.Thought, error) {
	return engine.Load(ctx, thought, (*models.Thought).Ref, r.Thinking.Revisions)
}
