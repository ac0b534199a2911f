package graph

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/format/markdown"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

func (r queryResolver) Session(ctx context.Context, id uuid.UUID) (*models.ThinkingSession, error) {
	return lookUp(ctx, r.Domain, id, r.Thinking.Session)
}

func (r queryResolver) Sessions(ctx context.Context, status *models.SessionStatus, jobID, agent *string, first *int, after *string, offset *int,
	createdAfter, createdBefore *time.Time, metadata *models.JSON, topLevel *bool, userID *uuid.UUID, allUsers *bool,
) (*models.ThinkingSessionConnection, error) {
	scope, err := r.listScope(ctx, userID, allUsers)
	if err != nil {
		return nil, err
	}
	return r.Thinking.Sessions(ctx, scope, thinking.SessionFilter{
		Status: status, JobID: text(jobID), Agent: text(agent), Created: postgres.Period{After: createdAfter, Before: createdBefore},
		Metadata: metadata, TopLevel: models.Deref(topLevel),
	}, models.PageRequest{First: first, After: text(after), Offset: offset})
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

func (r mutationResolver) AttachSessions(ctx context.Context, versionID uuid.UUID, sessionIDs []uuid.UUID) (*models.MessageVersion, error) {
	if err := r.Thinking.AttachSessions(ctx, access.From(ctx), versionID, sessionIDs); err != nil {
		return nil, err
	}
	return r.Chat.Version(ctx, access.From(ctx), versionID)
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

func (r sessionResolver) Conversation(ctx context.Context, session *models.ThinkingSession) (*models.Conversation, error) {
	return engine.LoadByID(ctx, session, func(s *models.ThinkingSession) uuid.UUID { return models.Deref(s.ConversationID) }, r.Chat.ConversationsByID)
}

func (r sessionResolver) Parent(ctx context.Context, session *models.ThinkingSession) (*models.ThinkingSession, error) {
	return engine.LoadByID(ctx, session, func(s *models.ThinkingSession) uuid.UUID { return models.Deref(s.ParentID) }, r.Thinking.SessionsByID)
}

func (r sessionResolver) Continues(ctx context.Context, session *models.ThinkingSession) (*models.ThinkingSession, error) {
	return engine.LoadByID(ctx, session, func(s *models.ThinkingSession) uuid.UUID { return models.Deref(s.ContinuesID) }, r.Thinking.SessionsByID)
}

func (r sessionResolver) Children(ctx context.Context, session *models.ThinkingSession, first *int, after *string) (*models.ThinkingSessionConnection, error) {
	request := models.PageRequest{First: first, After: text(after)}
	return engine.Load(ctx, session, (*models.ThinkingSession).Key, engine.WithArg(r.Thinking.Children, request))
}

func (r sessionResolver) Branches(ctx context.Context, session *models.ThinkingSession) ([]*models.ThoughtBranch, error) {
	return engine.Load(ctx, session, (*models.ThinkingSession).Key, r.Thinking.Branches)
}

func (r sessionResolver) Markdown(ctx context.Context, session *models.ThinkingSession) (string, error) {
	thoughts, err := r.Thoughts(ctx, session, nil, nil, nil)
	if err != nil {
		return "", err
	}
	// Charging keeps many parents that are one session from each making a copy before any of them is counted.
	written := markdown.Session(session, thoughts)
	return written, models.ChargeBytes(ctx, len(written))
}

func (r statisticsResolver) RevisedThoughtNumbers(ctx context.Context, statistics *models.SessionStatistics) ([]int, error) {
	if statistics.RevisionCount == 0 {
		return nil, nil
	}
	return engine.Load(ctx, statistics, func(s *models.SessionStatistics) uuid.UUID { return s.Session.ID }, r.Thinking.RevisedNumbers)
}
