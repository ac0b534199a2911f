package mcp

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/internal/service/sequential"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// continuesKey, in a session's metadata, names the full session that it follows.
const continuesKey = "continues_session_id"

// progress is the reference server's answer, with the session's id.
type progress struct {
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

// step is one call of the thinking tool.
type step struct {
	sequential.Call
	peer
	store     *thinking.Store
	user, key uuid.UUID
	// named is the session that the caller asked for, and fresh the id for one that has to begin.
	named *uuid.UUID
	fresh uuid.UUID
	// digest tells a retry, and is nil without an idempotency key.
	digest []byte
}

func (s *Server) think(ctx context.Context, request *sdk.CallToolRequest) (any, error) {
	st, err := s.readStep(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := s.store.Storage.Admit(ctx, st.user); err != nil {
		return nil, err
	}
	var answer *progress
	for answer == nil && err == nil {
		err = s.store.Feed.Write(ctx, func(ctx context.Context, tx *events.Tx) (err error) {
			answer, err = st.advance(ctx, tx)
			return err
		})
		// If yet another session is needed, a parallel call has closed or filled this one.
		st.fresh = models.NewID(nil)
	}
	return answer, err
}

func (s *Server) readStep(ctx context.Context, request *sdk.CallToolRequest) (*step, error) {
	call, err := sequential.Parse(request.Params.Arguments)
	args := sequential.ReadArguments(request.Params.Arguments)
	st := &step{Call: call, peer: peerFrom(ctx), store: s.store, user: tokens.UserID(ctx), named: idArgument(args, "sessionId"), fresh: models.NewID(nil)}
	if err := cmp.Or(err, args.Err()); err != nil {
		return nil, err
	}
	st.agent = cmp.Or(st.agent, models.Text(models.Deref(request.ClientInfo()).Name))
	// Without a connection, the session stands in for one.
	st.key = *cmp.Or(st.connection, new(connectionKey(bySession, cmp.Or(st.named, &st.fresh).String())))
	if st.idempotencyKey != "" {
		st.digest, err = postgres.RequestHash(st.idempotencyKey, request.Params.Arguments)
	}
	return st, err
}

// advance stores the thought, counts it and perhaps completes the session, all
// or nothing. Where a session has to begin, it does only that, and gives nil.
func (st *step) advance(ctx context.Context, tx *events.Tx) (*progress, error) {
	conn, err := lockConnection(ctx, tx, st.user, st.key)
	if err != nil {
		return nil, err
	}
	if st.digest != nil && bytes.Equal(st.digest, conn.LastCall) {
		return st.answer(conn)
	}
	session, err := st.lockSession(ctx, tx, conn)
	if err != nil {
		return nil, err
	}
	if st.named == nil && (session == nil || session.ThoughtCount >= st.store.Limits.ThoughtsPerSession) {
		return nil, st.begin(ctx, tx, conn, session)
	}
	input, revises, err := st.Input(ctx, tx, st.store.Limits, st.user, session.ID, nil)
	if err != nil {
		return nil, err
	}
	if err := st.store.AddLocked(ctx, tx, session, input, revises); err != nil {
		return nil, withWayOut(err)
	}
	if !st.NextThoughtNeeded {
		if err := st.store.CompleteLocked(ctx, tx, session, st.Thought); err != nil {
			return nil, err
		}
	}
	conn.SessionID, conn.LastCall = &session.ID, st.digest
	if err := conn.count(st.Call); err != nil {
		return nil, err
	}
	if err := conn.save(ctx, tx); err != nil {
		return nil, err
	}
	return st.answer(conn)
}

// lockSession gives the named session, or else the connection's if that is still active, or nil.
func (st *step) lockSession(ctx context.Context, tx *events.Tx, conn *connection) (*models.ThinkingSession, error) {
	switch {
	case st.named != nil:
		session, err := postgres.Get[models.ThinkingSession](ctx, tx, st.user, *st.named, postgres.ToChange)
		return session, withWayOut(err)
	case conn.SessionID == nil:
		return nil, nil
	default:
		return postgres.First[models.ThinkingSession](ctx, postgres.Owned[models.ThinkingSession](tx, st.user).
			Where("id = ? AND status = ?", conn.SessionID, models.SessionActive).For(string(postgres.ToChange)))
	}
}

// withWayOut tells a model what to do about a named session that takes no thought.
func withWayOut(err error) error {
	if code := models.CodeOf(err); code != "" && code != models.CodeInternal {
		return models.Errorf(code, "%s; leave sessionId out to go on in another session", err)
	}
	return err
}

// begin gives the connection a new session, which may follow a full one.
func (st *step) begin(ctx context.Context, tx *events.Tx, conn *connection, full *models.ThinkingSession) error {
	limits := st.store.Limits
	// A thought that will be refused must leave no empty session.
	if _, _, err := st.Input(ctx, tx, limits, st.user, st.fresh, nil); err != nil {
		return err
	}
	input := models.CreateSessionInput{ID: &st.fresh, Name: label(st.Thought, limits), Agent: label(st.agent, limits), JobID: st.job}
	if full != nil {
		metadata, err := models.EmptyObject.WithText(continuesKey, models.Text(full.ID.String()))
		if err != nil {
			return err
		}
		input.Metadata, input.JobID = &metadata, cmp.Or(full.JobID, st.job)
	}
	session, err := input.NewSession(st.user, limits)
	if err != nil {
		return err
	}
	if err := thinking.InsertSession(ctx, tx, session); err != nil {
		return err
	}
	conn.SessionID, conn.LastCall = &session.ID, nil
	return conn.save(ctx, tx)
}

// label makes a name of any text, and nil of blank text.
func label(text models.Text, limits models.Limits) *models.Text {
	excerpt := []rune(models.Excerpt(text))
	if len(excerpt) == 0 {
		return nil
	}
	return new(models.Text(excerpt[:min(len(excerpt), limits.NameChars)]))
}

func (st *step) answer(conn *connection) (*progress, error) {
	branches, err := conn.branchIDs()
	slices.SortStableFunc(branches, likeObjectKeys)
	return &progress{
		ThoughtNumber: st.ThoughtNumber, TotalThoughts: st.TotalThoughts, NextThoughtNeeded: st.NextThoughtNeeded,
		Branches: branches, ThoughtHistoryLength: conn.HistoryLength, SessionID: *conn.SessionID,
	}, err
}
