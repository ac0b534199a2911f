package thinking

import (
	"bytes"
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// continuesKey is the key in a session's metadata that names the full session which it continues.
const continuesKey = "continues_session_id"

// ConnectionThought is a thought from an MCP client, which need not say what session it belongs to.
type ConnectionThought struct {
	ConnectionKey uuid.UUID
	// RetryDigest identifies the call. If it equals that of the connection's latest thought, nothing is stored again.
	RetryDigest []byte
	// SessionID is the session that the client named. If it is nil, the thought goes to the connection's
	// session, or to NewSession if that one is missing, closed or full.
	SessionID  *uuid.UUID
	NewSession models.CreateSessionInput
	// Thought's own SessionID is ignored.
	Thought models.AddThoughtInput
	Numbers AuthorNumbers
	// NewBranch, unless it is empty, is added to the connection's branches.
	NewBranch models.Text
	// Concludes completes the session, with the thought as its answer.
	Concludes bool
}

// AddConnectionThought stores the thought, and starts or completes its session as needed, all in one
// transaction. It returns the connection as it is afterwards, and fails as AddThought does.
func (s *Store) AddConnectionThought(ctx context.Context, scope access.Scope, request ConnectionThought) (connection *Connection, err error) {
	defer failure.Wrap(&err, "add an MCP client's thought")
	if err := s.quota.Check(ctx, scope); err != nil {
		return nil, err
	}
	err = s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
		if connection, err = lockConnection(ctx, tx, scope, request.ConnectionKey); err != nil {
			return err
		}
		if request.RetryDigest != nil && bytes.Equal(request.RetryDigest, connection.LastCall) {
			return nil
		}
		session, err := s.addToChosenSession(ctx, tx, scope, connection, request)
		if err != nil {
			return err
		}
		if request.Concludes {
			end := ending{Status: models.SessionCompleted, Answer: &request.Thought.Content}
			if err := end.check(s.limits); err != nil {
				return err
			}
			if err := s.closeLocked(ctx, tx, []*models.ThinkingSession{session}, end); err != nil {
				return err
			}
		}
		connection.SessionID, connection.LastCall, connection.HistoryLength = &session.ID, request.RetryDigest, connection.HistoryLength+1
		if err := connection.addBranch(request.NewBranch); err != nil {
			return err
		}
		return connection.save(ctx, tx)
	})
	return connection, err
}

// addToChosenSession adds the thought to the session that ConnectionThought describes, and returns that session, locked.
func (s *Store) addToChosenSession(ctx context.Context, tx *events.Tx, scope access.Scope, connection *Connection, request ConnectionThought) (*models.ThinkingSession, error) {
	if request.SessionID != nil {
		named, err := postgres.Get[models.ThinkingSession](ctx, tx, scope, *request.SessionID, postgres.LockForUpdate)
		if err != nil {
			return nil, err
		}
		_, err = s.addToLockedSession(ctx, tx, scope, named, request)
		return named, err
	}

	current, err := postgres.First[models.ThinkingSession](ctx, postgres.Select[models.ThinkingSession](tx, scope).
		Where("id = ?", connection.SessionID).For(string(postgres.LockForUpdate)))
	if err != nil {
		return nil, err
	}
	input := request.NewSession
	if current != nil {
		switch refused, err := s.addToLockedSession(ctx, tx, scope, current, request); refused {
		case refusedClosed:
		case refusedFull:
			metadata, err := models.EmptyObject.WithText(continuesKey, models.Text(current.ID.String()))
			if err != nil {
				return nil, err
			}
			input.Metadata, input.JobID = &metadata, cmp.Or(current.JobID, input.JobID)
		default:
			return current, err
		}
	}

	session, err := input.NewSession(scope.Owner(), s.limits)
	if err != nil {
		return nil, err
	}
	if err := insertSession(ctx, tx, session); err != nil {
		return nil, err
	}
	// The session's event must come before the thought's, which the next statement writes itself.
	if err := tx.Flush(ctx); err != nil {
		return nil, err
	}
	_, err = s.addToLockedSession(ctx, tx, scope, session, request)
	return session, err
}

// addToLockedSession returns the refusal beside its error, if the session did not take the thought.
func (s *Store) addToLockedSession(ctx context.Context, tx *events.Tx, scope access.Scope, session *models.ThinkingSession, request ConnectionThought) (refusal, error) {
	request.Thought.SessionID = session.ID
	revises, err := request.Numbers.resolve(ctx, tx, scope, &request.Thought)
	if err != nil {
		return "", err
	}
	thought, err := s.newThought(scope, request.Thought, revises, nil)
	if err != nil {
		return "", err
	}
	err = s.insertAlone(ctx, tx, scope, thought)
	return thought.outcome.Refusal, err
}
