package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/graph/generated"
	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AddThought(ctx context.Context, input models.AddThoughtInput) (*models.Thought, error) {
	return r.Thinking.AddThought(ctx, access.From(ctx), input)
}

func (r mutationResolver) ReviseThought(ctx context.Context, input models.ReviseThoughtInput) (*models.Thought, error) {
	return r.Thinking.ReviseThought(ctx, access.From(ctx), input)
}

func (r mutationResolver) AddThoughts(ctx context.Context, input models.AddThoughtsInput) ([]*models.Thought, error) {
	return r.Thinking.AddThoughts(ctx, access.From(ctx), input)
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

type branchResolver struct{ *Domain }

func (r root) ThoughtBranch() generated.ThoughtBranchResolver { return branchResolver{r.d} }

func (r branchResolver) From(ctx context.Context, branch *models.ThoughtBranch) (*models.Thought, error) {
	return engine.Load(ctx, branch, (*models.ThoughtBranch).FromRef, r.Thinking.ThoughtsByNumber)
}

func (r branchResolver) Thoughts(ctx context.Context, branch *models.ThoughtBranch) ([]*models.Thought, error) {
	return engine.Load(ctx, branch, func(b *models.ThoughtBranch) thinking.BranchKey {
		return thinking.BranchKey{Session: b.SessionID, Name: b.Name}
	}, r.Thinking.BranchThoughts)
}
