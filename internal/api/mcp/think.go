package mcp

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/google/uuid"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// thinkResult is the reference server's answer to a thought, with the session's id added.
type thinkResult struct {
	ThoughtNumber        int           `json:"thoughtNumber"`
	TotalThoughts        int           `json:"totalThoughts"`
	NextThoughtNeeded    bool          `json:"nextThoughtNeeded"`
	Branches             []models.Text `json:"branches"`
	ThoughtHistoryLength int           `json:"thoughtHistoryLength"`
	SessionID            uuid.UUID     `json:"sessionId"`
}

func (s *Server) thinkingTool() tool {
	input := sequential.InputSchema()
	input["properties"].(schema)["sessionId"] = property("string",
		"The sessionId of the previous answer, while you work on the same problem. Leave it out for a new problem.")
	return tool{run: s.think, Tool: sdk.Tool{
		Name: sequential.Name, Title: "Think step by step", Description: sequential.Description, Annotations: writes(), InputSchema: input,
		OutputSchema: object(schema{
			"thoughtNumber":        property("number", "As you sent it."),
			"totalThoughts":        property("number", "As you sent it, but at least thoughtNumber."),
			"nextThoughtNeeded":    property("boolean", "As you sent it."),
			"branches":             schema{"type": "array", "items": schema{"type": "string"}, "description": "The branches of this connection so far."},
			"thoughtHistoryLength": property("number", "How many thoughts this connection has sent."),
			"sessionId":            property("string", "The session that holds this thought."),
		}, "thoughtNumber", "totalThoughts", "nextThoughtNeeded", "branches", "thoughtHistoryLength", "sessionId"),
	}}
}

func (s *Server) think(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	call, err := sequential.Parse(request.Params.Arguments)
	if err != nil {
		return nil, err
	}
	thought, err := s.connectionThought(clientFrom(ctx), request, call)
	if err != nil {
		return nil, err
	}
	connection, err := s.Thinking.AddConnectionThought(ctx, access.From(ctx), thought)
	if err != nil {
		if thought.SessionID != nil {
			err = suggestAnotherSession(err)
		}
		return nil, err
	}
	branches, err := connection.BranchIDs()
	slices.SortStableFunc(branches, compareAsObjectKeys)
	return &thinkResult{
		ThoughtNumber: call.ThoughtNumber, TotalThoughts: call.TotalThoughts, NextThoughtNeeded: call.NextThoughtNeeded,
		Branches: branches, ThoughtHistoryLength: connection.HistoryLength, SessionID: *connection.SessionID,
	}, err
}

// connectionThought translates a call of the tool for the thinking store.
func (s *Server) connectionThought(client clientInfo, request *sdk.CallToolRequest, call sequential.Call) (thinking.ConnectionThought, error) {
	args := sequential.ReadArguments(request.Params.Arguments)
	namedSession, newSession := idArgument(args, "sessionId"), models.NewID(nil)
	input, err := call.ThoughtInput(s.Limits)
	if err := cmp.Or(args.Err(), err); err != nil {
		return thinking.ConnectionThought{}, err
	}
	agent := cmp.Or(client.agent, models.Text(models.Deref(request.ClientInfo()).Name))
	thought := thinking.ConnectionThought{
		// If the request names no connection, each session counts as a connection of its own.
		ConnectionKey: *cmp.Or(client.connection, new(connectionKey(bySession, cmp.Or(namedSession, &newSession).String()))),
		SessionID:     namedSession,
		NewSession:    models.CreateSessionInput{ID: &newSession, Name: s.nameFrom(call.Thought), Agent: s.nameFrom(agent), JobID: client.job},
		Thought:       input, Numbers: call.Numbers(), NewBranch: call.NewBranch(), Concludes: !call.NextThoughtNeeded,
	}
	if client.idempotencyKey != "" {
		thought.RetryDigest, err = postgres.RequestHash(client.idempotencyKey, request.Params.Arguments)
	}
	return thought, err
}

// suggestAnotherSession tells a model what to do if the session that it named is unknown, closed or full.
func suggestAnotherSession(err error) error {
	refusal, ok := errors.AsType[*models.Error](err)
	aboutSession := []models.ErrorCode{models.CodeNotFound, models.CodeForbidden, models.CodeInvalidState, models.CodeLimitExceeded}
	if !ok || !slices.Contains(aboutSession, refusal.Code) || refusal.Details["field"] != nil {
		return err
	}
	return models.Errorf(refusal.Code, "%s; leave sessionId out to go on in another session", refusal)
}

// nameFrom shortens any text to a valid name. It returns nil for blank text.
func (s *Server) nameFrom(text models.Text) *models.Text {
	excerpt := []rune(models.Excerpt(text))
	if len(excerpt) == 0 {
		return nil
	}
	return new(models.Text(excerpt[:min(len(excerpt), s.Limits.NameChars)]))
}

// compareAsObjectKeys orders branch ids as the reference server does. That server lists the keys of a
// JavaScript object, so ids that are array indexes come first, ascending, and the others keep their order.
func compareAsObjectKeys(a, b models.Text) int {
	rank := func(id models.Text) uint64 {
		if index, err := strconv.ParseUint(string(id), 10, 32); err == nil && strconv.FormatUint(index, 10) == string(id) {
			return index
		}
		return math.MaxUint32
	}
	return cmp.Compare(rank(a), rank(b))
}
