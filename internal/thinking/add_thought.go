package thinking

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// AddThought gives an active session its next thought. A closed session is
// INVALID_STATE, and a full one LIMIT_EXCEEDED.
func (s *Store) AddThought(ctx context.Context, user uuid.UUID, input models.AddThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, user, input, nil)
}

// ReviseThought is AddThought for a thought that revises an earlier one, which must exist.
func (s *Store) ReviseThought(ctx context.Context, user uuid.UUID, input models.ReviseThoughtInput) (*models.Thought, error) {
	return s.addThought(ctx, user, input.AddThoughtInput, &input.RevisesThoughtNumber)
}

func (s *Store) addThought(ctx context.Context, user uuid.UUID, input models.AddThoughtInput, revises *int) (*models.Thought, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.Thought]{
		User: user, Name: "addThought", Input: []any{input, revises}, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Thought, error) {
			thought, err := input.NewThought(user, revises, s.Limits)
			if err != nil {
				return nil, err
			}
			if err := s.Storage.Admit(ctx, user); err != nil {
				return nil, err
			}
			return thought, s.insertThought(ctx, thought, input.EstimatedTotalThoughts, hash)
		},
		Recall: func(made postgres.Identity) (*models.Thought, error) { return s.Thought(ctx, user, made.ID) },
	})
}

// The hottest write is one statement. Its update takes the session's lock,
// checks the rules against the row as it is once locked, and draws the number;
// the inserts read from the update, so they follow the lock and abort with it.
const insertThoughtSQL = `
	WITH session AS (
		UPDATE thinking_sessions SET
			thought_count = thought_count + 1,
			revision_count = revision_count + ?is_revision::int,
			thought_chars = thought_chars + ?chars,
			thought_bytes = thought_bytes + ?size,
			estimated_total_thoughts = coalesce(?estimate, estimated_total_thoughts),
			last_activity_at = clock_timestamp()
		WHERE id = ?session_id AND client_user_id = ?user_id AND status = 'active'
			AND thought_count < ?cap AND thought_count >= coalesce(?revises_thought_number, 0)
		RETURNING id, thought_count, last_activity_at, job_key, conversation_id, data_source_id
	), thought AS (
		INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content,
			is_revision, revises_thought_number, metadata, created_at, request_hash)
		SELECT ?id, ?user_id, id, thought_count, ?thought_content,
			?is_revision, ?revises_thought_number, ?metadata, last_activity_at, ?request_hash
		FROM session
	), event AS (
		INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
		SELECT 'THOUGHT_ADDED', ?user_id, ?id, id, job_key, conversation_id, data_source_id, last_activity_at FROM session
	)
	SELECT thought_count, last_activity_at FROM session`

// thoughtValues fills the named placeholders of insertThoughtSQL.
type thoughtValues struct {
	models.Thought
	Chars, Size, Cap int
	Estimate         *int
	RequestHash      []byte
}

func (s *Store) insertThought(ctx context.Context, thought *models.Thought, estimate *int, hash []byte) error {
	values := &thoughtValues{
		Thought: *thought, Chars: thought.Content.Length(), Size: thought.Bytes(),
		Cap: s.Limits.ThoughtsPerSession, Estimate: estimate, RequestHash: hash,
	}
	for {
		err := s.DB.Writes.NewRaw(insertThoughtSQL, values).Scan(ctx, &thought.ThoughtNumber, &thought.CreatedAt)
		if err == nil {
			s.Feed.Written()
		}
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := s.whyRefused(ctx, thought); err != nil {
			return err
		}
	}
}

// whyRefused names the rule that the thought breaks. It is nil where the session
// or the revised thought has appeared since, so that another try will do.
func (s *Store) whyRefused(ctx context.Context, thought *models.Thought) error {
	session, err := s.Session(ctx, thought.UserID, thought.SessionID)
	switch limit := s.Limits.ThoughtsPerSession; {
	case err != nil:
		return err
	case session.Status != models.SessionActive:
		return session.ErrClosed()
	case session.ThoughtCount < models.Deref(thought.RevisesThoughtNumber):
		return models.BadInput("revisesThoughtNumber", "there is no thought number %d to revise; the session has %d",
			*thought.RevisesThoughtNumber, session.ThoughtCount)
	case session.ThoughtCount >= limit:
		return models.LimitExceeded(limit, "the session has reached its limit of %d thoughts", limit)
	default:
		return nil
	}
}
