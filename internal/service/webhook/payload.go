package webhook

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// message is the body of a delivery, in the shape that Standard Webhooks recommends.
type message struct {
	Type      string        `json:"type"`
	Timestamp time.Time     `json:"timestamp"`
	Data      closedSession `json:"data"`
}

type closedSession struct {
	SessionID        uuid.UUID            `json:"sessionId"`
	JobID            *models.Text         `json:"jobId"`
	Status           models.SessionStatus `json:"status"`
	FinalAnswer      *models.Text         `json:"finalAnswer"`
	Name             *models.Text         `json:"name"`
	ProblemStatement *models.Text         `json:"problemStatement"`
	Agent            *models.Text         `json:"agent"`
	Metadata         models.JSON          `json:"metadata"`
	ThoughtCount     int                  `json:"thoughtCount"`
	UserID           uuid.UUID            `json:"userId"`
	UserSubject      models.Text          `json:"userSubject"`
	ConversationID   *uuid.UUID           `json:"conversationId"`
	VersionID        *uuid.UUID           `json:"versionId"`
	CreatedAt        time.Time            `json:"createdAt"`
	CompletedAt      time.Time            `json:"completedAt"`
}

// payload is the same for every attempt, since a closed session never changes. It is empty for a deleted one.
func (s *Sender) payload(ctx context.Context, d delivery) (models.JSON, error) {
	ctx, cancel := context.WithTimeout(ctx, statementLimit)
	defer cancel()
	session, err := postgres.First[models.ThinkingSession](ctx,
		postgres.Owned[models.ThinkingSession](s.DB.Reads, d.UserID).Where("id = ?", d.SessionID))
	if session == nil {
		return "", err
	}
	var subject models.Text
	if err := s.DB.Reads.NewRaw("SELECT subject FROM users WHERE id = ?", d.UserID).Scan(ctx, &subject); err != nil {
		return "", err
	}
	closedAt := models.Deref(session.CompletedAt).UTC()
	return models.EncodeJSON(message{
		Type: "session." + strings.ToLower(string(session.Status)), Timestamp: closedAt,
		Data: closedSession{
			SessionID: session.ID, JobID: session.JobID, Status: session.Status, FinalAnswer: session.FinalAnswer,
			Name: session.Name, ProblemStatement: session.ProblemStatement, Agent: session.Agent, Metadata: session.Metadata,
			ThoughtCount: session.ThoughtCount, UserID: session.UserID, UserSubject: subject,
			ConversationID: session.ConversationID, VersionID: session.VersionID,
			CreatedAt: session.CreatedAt.UTC(), CompletedAt: closedAt,
		},
	})
}
