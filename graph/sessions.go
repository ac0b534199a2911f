package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) Session(ctx context.Context, id uuid.UUID) (*models.ThinkingSession, error) {
	return r.Thinking.Session(ctx, access.From(ctx), id)
}

func (r queryResolver) Sessions(ctx context.Context, status *models.SessionStatus, jobID, agent *string, first *int, after *string, offset *int) (*models.ThinkingSessionConnection, error) {
	return r.Thinking.Sessions(ctx, access.From(ctx),
		thinking.SessionFilter{Status: status, JobID: text(jobID), Agent: text(agent)}, models.PageRequest{First: first, After: text(after), Offset: offset})
}

func (r mutationResolver) CreateSession(ctx context.Context, input models.CreateSessionInput) (*models.ThinkingSession, error) {
	return r.Thinking.CreateSession(ctx, access.From(ctx), input)
}

func (r mutationResolver) CompleteSession(ctx context.Context, id uuid.UUID, finalAnswer string) (*models.ThinkingSession, error) {
	return r.Thinking.CompleteSession(ctx, access.From(ctx), id, models.Text(finalAnswer))
}

func (r mutationResolver) AbandonSession(ctx context.Context, id uuid.UUID, reason *string) (*models.ThinkingSession, error) {
	return r.Thinking.AbandonSession(ctx, access.From(ctx), id, text(reason))
}

func (r mutationResolver) CompleteJob(ctx context.Context, jobID, finalAnswer string) ([]*models.ThinkingSession, error) {
	return r.Thinking.CompleteJob(ctx, access.From(ctx), models.Text(jobID), models.Text(finalAnswer))
}

func (r mutationResolver) DeleteSession(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
	return id, r.Thinking.DeleteSession(ctx, access.From(ctx), id)
}

func (r sessionResolver) Thoughts(ctx context.Context, session *models.ThinkingSession, after, first, last *int) ([]*models.Thought, error) {
	span := thinking.ThoughtRange{After: after, First: first, Last: last}
	return engine.Load(ctx, session, (*models.ThinkingSession).Key, engine.WithArg(r.Thinking.Thoughts, span))
}

func (r sessionResolver) Thought(ctx context.Context, session *models.ThinkingSession, number int) (*models.Thought, error) {
	return engine.Load(ctx, session, func(s *models.ThinkingSession) models.ThoughtRef {
		return models.ThoughtRef{SessionID: s.ID, Number: number}
	}, r.Thinking.ThoughtsByNumber)
}

func (r sessionResolver) CurrentThought(ctx context.Context, session *models.ThinkingSession) (*models.Thought, error) {
	return engine.Load(ctx, session, func(s *models.ThinkingSession) models.ThoughtRef {
		return models.ThoughtRef{SessionID: s.ID, Number: s.ThoughtCount}
	}, r.Thinking.ThoughtsByNumber)
}

func (r sessionResolver) Version(ctx context.Context, session *models.ThinkingSession) (*models.MessageVersion, error) {
	return engine.LoadByID(ctx, session, func(s *models.ThinkingSession) uuid.UUID { return models.Deref(s.VersionID) }, r.Chat.VersionsByID)
}

func (r statisticsResolver) RevisedThoughtNumbers(ctx context.Context, statistics *models.SessionStatistics) ([]int, error) {
	if statistics.RevisionCount == 0 {
		return nil, nil
	}
	return engine.Load(ctx, statistics, func(s *models.SessionStatistics) uuid.UUID { return s.Session.ID }, r.Thinking.RevisedNumbers)
}
