package models

import (
	"context"
	"database/sql/driver"
	"strings"
	"time"

	"github.com/google/uuid"
)

// SessionStatus says whether a session is active or how it ended. It is stored in lower case.
type SessionStatus string

// A session starts active and closes exactly once, as either completed or abandoned.
const (
	SessionActive    SessionStatus = "ACTIVE"
	SessionCompleted SessionStatus = "COMPLETED"
	SessionAbandoned SessionStatus = "ABANDONED"
)

// Value implements driver.Valuer.
func (s SessionStatus) Value() (driver.Value, error) { return strings.ToLower(string(s)), nil }

// Scan implements sql.Scanner.
func (s *SessionStatus) Scan(src any) error {
	var stored Text
	err := stored.Scan(src)
	*s = SessionStatus(strings.ToUpper(string(stored)))
	return err
}

// These are the keys that Thoughtline sets in a session's metadata.
const (
	JobIDKey         = "crew_job_id"
	AbandonReasonKey = "abandon_reason"
)

// ThinkingSession is a problem worked through in numbered thoughts.
type ThinkingSession struct {
	ID               uuid.UUID `bun:"id,pk"`
	UserID           uuid.UUID `bun:"client_user_id"`
	Name             *Text     `bun:"session_name"`
	ProblemStatement *Text
	Status           SessionStatus
	FinalAnswer      *Text
	Metadata         JSON
	Agent            *Text
	JobID            *Text
	JobKey           *uuid.UUID

	// A session that is attached to a version belongs to its conversation, and so does one whose parent does.
	VersionID      *uuid.UUID
	ConversationID *uuid.UUID
	DataSourceID   *uuid.UUID
	ParentID       *uuid.UUID
	ContinuesID    *uuid.UUID

	EstimatedTotalThoughts *int
	ThoughtCount           int
	RevisionCount          int
	ThoughtChars           int64

	CreatedAt      time.Time `bun:",nullzero"`
	LastActivityAt time.Time `bun:",nullzero"`
	CompletedAt    *time.Time

	RequestHash []byte
	// ClosingHash identifies the request that closed the session, so that a retry of it can be
	// recognised.
	ClosingHash []byte
}

// Key implements Node.
func (s *ThinkingSession) Key() uuid.UUID { return s.ID }

// Owner implements Stored.
func (s *ThinkingSession) Owner() uuid.UUID { return s.UserID }

// ObjectKind implements Node.
func (*ThinkingSession) ObjectKind() ObjectKind { return KindSession }

// AfterScanRow charges the row to the context's budget.
func (s *ThinkingSession) AfterScanRow(ctx context.Context) error { return chargeRow(ctx, s.Bytes()) }

// Bytes implements Stored.
func (s *ThinkingSession) Bytes() int {
	return len(Deref(s.ProblemStatement)) + len(Deref(s.FinalAnswer)) + len(s.Metadata)
}

// PageCursor returns the session's cursor in a list sorted newest first.
func (s *ThinkingSession) PageCursor() string {
	return BySessionAge.Cursor(PageKey{Rank: s.CreatedAt.UnixMicro(), ID: s.ID})
}

// ChildCursor returns the session's cursor in the list of its parent's children.
func (s *ThinkingSession) ChildCursor() string {
	return ByChildAge.Cursor(PageKey{Rank: s.CreatedAt.UnixMicro(), ID: s.ID})
}

// Event returns a new event about the session.
func (s *ThinkingSession) Event(kind EventKind) *Event {
	return &Event{
		Kind: kind, UserID: s.UserID, ObjectID: s.ID,
		Topics: Topics{SessionID: &s.ID, JobKey: s.JobKey, ConversationID: s.ConversationID, DataSourceID: s.DataSourceID},
	}
}

// ErrClosed returns the error for a write to a session that is no longer active.
func (s *ThinkingSession) ErrClosed() error {
	return Errorf(CodeInvalidState, "the session %s is %s and can no longer change", s.ID, strings.ToLower(string(s.Status)))
}

// JobKey returns a hash of a job's id. Indexes and the event log use the hash, because the log must
// not contain users' text.
func JobKey(jobID *Text) *uuid.UUID {
	if jobID == nil {
		return nil
	}
	return new(uuid.NewSHA1(uuid.Nil, []byte(*jobID)))
}

// SessionStatistics summarises the thoughts and the duration of a session.
type SessionStatistics struct {
	Session              *ThinkingSession
	TotalThoughts        int
	RevisionCount        int
	AverageThoughtLength float64
	DurationSeconds      float64
	ThoughtsPerMinute    float64
}

// Statistics computes the session's statistics. An active session's duration runs until now.
func (s *ThinkingSession) Statistics() *SessionStatistics {
	end := time.Now()
	if s.CompletedAt != nil {
		end = *s.CompletedAt
	}
	duration := max(end.Sub(s.CreatedAt), 0)
	stats := &SessionStatistics{
		Session: s, TotalThoughts: s.ThoughtCount, RevisionCount: s.RevisionCount, DurationSeconds: duration.Seconds(),
	}
	if s.ThoughtCount > 0 {
		stats.AverageThoughtLength = float64(s.ThoughtChars) / float64(s.ThoughtCount)
	}
	if duration > 0 {
		stats.ThoughtsPerMinute = float64(s.ThoughtCount) / duration.Minutes()
	}
	return stats
}

// CreateSessionInput describes a new session.
type CreateSessionInput struct {
	ID               *uuid.UUID `json:"id,omitzero"`
	Name             *Text      `json:"name,omitzero"`
	ProblemStatement *Text      `json:"problemStatement,omitzero"`
	JobID            *Text      `json:"jobId,omitzero"`
	Agent            *Text      `json:"agent,omitzero"`
	VersionID        *uuid.UUID `json:"versionId,omitzero"`
	Metadata         *JSON      `json:"metadata,omitzero"`
	ConversationID   *uuid.UUID `json:"conversationId,omitzero"`
	ParentID         *uuid.UUID `json:"parentId,omitzero"`
	ContinuesID      *uuid.UUID `json:"continuesId,omitzero"`
}

// NewSession checks the input and makes the session that it describes.
func (in CreateSessionInput) NewSession(user uuid.UUID, limits Limits) (*ThinkingSession, error) {
	check := limits.Check()
	check.Name("name", in.Name)
	check.Name("agent", in.Agent)
	check.Prose("problemStatement", in.ProblemStatement)
	session := &ThinkingSession{
		ID: NewID(in.ID), UserID: user, Status: SessionActive, Name: in.Name, ProblemStatement: in.ProblemStatement,
		Agent: in.Agent, JobID: in.JobID, VersionID: in.VersionID, Metadata: check.Metadata(in.Metadata),
		ConversationID: in.ConversationID, ParentID: in.ParentID, ContinuesID: in.ContinuesID,
	}
	if check.Err() == nil {
		session.linkJob(check)
	}
	return session, check.Err()
}

// InheritJob puts a new session into its parent's job, unless it names one itself.
func (s *ThinkingSession) InheritJob(parent *ThinkingSession) (err error) {
	if s.JobID == nil && parent.JobID != nil {
		s.JobID, s.JobKey = parent.JobID, parent.JobKey
		s.Metadata, err = s.Metadata.WithText(JobIDKey, *s.JobID)
	}
	return err
}

// linkJob makes JobID and the metadata's job id agree, whichever was given.
func (s *ThinkingSession) linkJob(check *Checker) {
	fields, _ := s.Metadata.Fields()
	if value := fields[JobIDKey]; value != "" && value != "null" {
		job, isText := value.AsText()
		switch {
		case !isText && !strings.ContainsAny(string(value[:1]), "-0123456789"):
			check.Fail(BadInput("metadata", "metadata.%s must be a string or a number", JobIDKey))
		case !isText:
			job = Text(value)
		}
		if s.JobID != nil && *s.JobID != job {
			check.Fail(BadInput("jobId", "jobId differs from metadata.%s", JobIDKey))
		}
		s.JobID = &job
	} else if s.JobID != nil {
		var err error
		s.Metadata, err = s.Metadata.WithText(JobIDKey, *s.JobID)
		check.Fail(err)
	}
	check.Key("jobId", s.JobID)
	s.JobKey = JobKey(s.JobID)
}
