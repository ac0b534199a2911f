package mcp

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// Pages are small by default, since they go into a model's context.
const (
	defaultSessions = 20
	defaultThoughts = 50
)

var statuses = []models.SessionStatus{models.SessionActive, models.SessionCompleted, models.SessionAbandoned}

func (s *Server) sessionTools() []tool {
	sessionID := property("string", "The session. Leave it out for the one that you last thought in.")
	return []tool{
		{run: s.listSessions, Tool: sdk.Tool{
			Name: "list_sessions", Title: "List thinking sessions", Annotations: reads(),
			Description: "List stored thinking sessions, newest first. Use it to find earlier reasoning, then read_session to see it.",
			InputSchema: object(schema{
				"status": schema{"type": "string", "enum": statuses, "description": "Only sessions in this state."},
				"jobId":  property("string", "Only sessions of this job."),
				"limit":  property("integer", "How many sessions to list; 20 if left out."),
				"cursor": property("string", "The nextCursor of the previous page."),
			}),
		}},
		{run: s.readSession, Tool: sdk.Tool{
			Name: "read_session", Title: "Read a thinking session", Annotations: reads(),
			Description: "Read a thinking session: its problem, its thoughts in order, and its answer if it has one.",
			InputSchema: object(schema{
				"sessionId": sessionID,
				"after":     property("integer", "Only thoughts after this number: the nextAfter of the previous page."),
				"limit":     property("integer", "How many thoughts to read; 50 if left out."),
			}),
		}},
		{run: s.completeSession, Tool: sdk.Tool{
			Name: "complete_session", Title: "Complete a thinking session", Annotations: writes(),
			Description: "Close an active session with its answer, for good. A thought with nextThoughtNeeded false does this already.",
			InputSchema: object(schema{"sessionId": sessionID, "finalAnswer": property("string", "The answer, in full.")}, "finalAnswer"),
		}},
		{run: s.abandonSession, Tool: sdk.Tool{
			Name: "abandon_session", Title: "Abandon a thinking session",
			// An abandoned session is deleted in the end.
			Annotations: &sdk.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(false)},
			Description: "Close an active session without an answer, for good. Use it when you give up on its problem.",
			InputSchema: object(schema{"sessionId": sessionID, "reason": property("string", "Why you are giving up.")}),
		}},
	}
}

// summary is a session without its long texts.
type summary struct {
	SessionID    uuid.UUID            `json:"sessionId"`
	Name         *models.Text         `json:"name,omitzero"`
	Status       models.SessionStatus `json:"status"`
	Agent        *models.Text         `json:"agent,omitzero"`
	JobID        *models.Text         `json:"jobId,omitzero"`
	ThoughtCount int                  `json:"thoughtCount"`
	CreatedAt    time.Time            `json:"createdAt"`
}

func summarize(session *models.ThinkingSession) summary {
	name := session.Name
	if name == nil && session.ProblemStatement != nil {
		name = new(models.Excerpt(*session.ProblemStatement))
	}
	return summary{
		SessionID: session.ID, Name: name, Status: session.Status, Agent: session.Agent, JobID: session.JobID,
		ThoughtCount: session.ThoughtCount, CreatedAt: session.CreatedAt.UTC(),
	}
}

type sessionPage struct {
	Sessions   []summary `json:"sessions"`
	NextCursor string    `json:"nextCursor,omitzero"`
}

func (s *Server) listSessions(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	filter := thinking.SessionFilter{JobID: models.NilIfEmpty(args.Text("jobId"))}
	if status := models.SessionStatus(strings.ToUpper(string(args.Text("status")))); status != "" {
		if filter.Status = &status; !slices.Contains(statuses, status) {
			args.Refuse("status", "must be ACTIVE, COMPLETED or ABANDONED")
		}
	}
	wanted := models.PageRequest{First: s.pageSize(args, defaultSessions), After: models.NilIfEmpty(args.Text("cursor"))}
	if args.Err() != nil {
		return nil, args.Err()
	}
	found, err := s.Thinking.Sessions(ctx, access.From(ctx), filter, wanted)
	if err != nil {
		return nil, err
	}
	page := sessionPage{Sessions: []summary{}}
	for _, session := range found.Nodes {
		page.Sessions = append(page.Sessions, summarize(session))
		if found.HasNext {
			page.NextCursor = session.PageCursor()
		}
	}
	return page, nil
}

type sessionText struct {
	summary
	ProblemStatement *models.Text  `json:"problemStatement,omitzero"`
	FinalAnswer      *models.Text  `json:"finalAnswer,omitzero"`
	Metadata         models.JSON   `json:"metadata"`
	Thoughts         []thoughtText `json:"thoughts"`
	NextAfter        int           `json:"nextAfter,omitzero"`
}

type thoughtText struct {
	Number   int         `json:"number"`
	Thought  models.Text `json:"thought"`
	Revises  *int        `json:"revises,omitzero"`
	Metadata models.JSON `json:"metadata"`
}

func (s *Server) readSession(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	wanted := thinking.ThoughtRange{After: new(args.Number("after", 0)), First: s.pageSize(args, defaultThoughts)}
	id, err := s.targetSession(ctx, args)
	if err != nil {
		return nil, err
	}
	session, err := s.Thinking.Session(ctx, access.From(ctx), id)
	if err != nil {
		return nil, err
	}
	thoughts, err := s.Thinking.Thoughts(ctx, access.From(ctx), []uuid.UUID{id}, wanted)
	text := sessionText{
		summary: summarize(session), ProblemStatement: session.ProblemStatement, FinalAnswer: session.FinalAnswer,
		Metadata: session.Metadata, Thoughts: []thoughtText{},
	}
	for _, thought := range thoughts[id] {
		text.Thoughts = append(text.Thoughts, thoughtText{thought.ThoughtNumber, thought.Content, thought.RevisesThoughtNumber, thought.Metadata})
	}
	if last := *wanted.After + len(text.Thoughts); last < session.ThoughtCount {
		text.NextAfter = last
	}
	return text, err
}

func (s *Server) completeSession(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	args.Require("finalAnswer")
	answer := args.Text("finalAnswer")
	id, err := s.targetSession(ctx, args)
	if err != nil {
		return nil, err
	}
	return summarizeClosed(s.Thinking.CompleteSession(ctx, access.From(ctx), id, answer))
}

func (s *Server) abandonSession(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	reason := models.NilIfEmpty(args.Text("reason"))
	id, err := s.targetSession(ctx, args)
	if err != nil {
		return nil, err
	}
	return summarizeClosed(s.Thinking.AbandonSession(ctx, access.From(ctx), id, reason))
}

func summarizeClosed(session *models.ThinkingSession, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return summarize(session), nil
}

// targetSession returns the session that the call names, or else the connection's session. Call it after reading
// the other arguments, because it also reports their errors.
func (s *Server) targetSession(ctx context.Context, args *sequential.Arguments) (uuid.UUID, error) {
	id, err := idArgument(args, "sessionId"), args.Err()
	if key := clientFrom(ctx).connection; err == nil && id == nil && key != nil {
		id, err = s.Thinking.ConnectionSession(ctx, access.From(ctx), *key)
	}
	if err == nil && id == nil {
		err = models.BadInput("sessionId", "sessionId is needed, as this connection has no session; list_sessions gives ids")
	}
	return models.Deref(id), err
}

// pageSize shortens a page that is over the limit instead of refusing it, because the answer says how to get the
// rest.
func (s *Server) pageSize(args *sequential.Arguments, byDefault int) *int {
	return new(min(cmp.Or(args.Number("limit", 0), byDefault), s.Limits.PageSize))
}
