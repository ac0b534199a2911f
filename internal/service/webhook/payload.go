package webhook

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/jobs"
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

// payload returns the body of a delivery, or "" if the session has been deleted. The body is the same in every
// attempt, because a closed session never changes.
func (s *Sender) payload(ctx context.Context, job jobs.Job) (models.JSON, error) {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	sessions, err := s.Thinking.SessionsByID(ctx, access.OnBehalfOf(job.UserID), []uuid.UUID{*job.SessionID})
	session := sessions[*job.SessionID]
	if session == nil {
		return "", err
	}
	user, err := s.Users.ByID(ctx, job.UserID)
	if user == nil {
		return "", err
	}
	closedAt := models.Deref(session.CompletedAt).UTC()
	return models.EncodeJSON(message{
		Type: "session." + strings.ToLower(string(session.Status)), Timestamp: closedAt,
		Data: closedSession{
			SessionID: session.ID, JobID: session.JobID, Status: session.Status, FinalAnswer: session.FinalAnswer,
			Name: session.Name, ProblemStatement: session.ProblemStatement, Agent: session.Agent, Metadata: session.Metadata,
			ThoughtCount: session.ThoughtCount, UserID: session.UserID, UserSubject: user.Subject,
			ConversationID: session.ConversationID, VersionID: session.VersionID,
			CreatedAt: session.CreatedAt.UTC(), CompletedAt: closedAt,
		},
	})
}
