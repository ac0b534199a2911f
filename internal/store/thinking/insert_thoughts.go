package thinking

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// pendingThought is a thought on its way into the database, which gives it its number and its time.
type pendingThought struct {
	*models.Thought
	// request is the thought as the SQL function append_thoughts takes it, without BranchFrom and the closing brace.
	request []byte
	outcome outcome
}

// outcome is what append_thoughts returns for one thought.
type outcome struct {
	RequestNumber int
	// Refusal is empty if the thought was added.
	Refusal       refusal
	SessionStatus models.SessionStatus
	// SessionThoughts is the number of thoughts that the session has after this one.
	SessionThoughts int
	AddedAt         time.Time
}

// newThought checks the input and prepares it for insertThoughts. hash is nil unless the client chose the id.
func (s *Store) newThought(scope access.Scope, input models.AddThoughtInput, revises *int, hash []byte) (*pendingThought, error) {
	thought, err := input.NewThought(scope.Owner(), revises, s.limits)
	if err != nil {
		return nil, err
	}
	const roomForOtherFields = 320
	request := append(make([]byte, 0, thought.Bytes()+roomForOtherFields), '{')
	if request, err = postgres.AppendRowJSON(request, s.db.Writes, thought, "thought_number", "created_at", "branch_from"); err != nil {
		return nil, err
	}
	if hash != nil {
		request = fmt.Appendf(request, `"request_hash":"\\x%x",`, hash)
	}
	if estimate := input.EstimatedTotalThoughts; estimate != nil {
		request = fmt.Appendf(request, `"estimate":%d,`, *estimate)
	}
	request = fmt.Appendf(request, `"char_count":%d,"byte_count":%d`, thought.Content.Length(), thought.Bytes())
	return &pendingThought{Thought: thought, request: request}, nil
}

// insertThoughts inserts the thoughts in one statement, and sets each one's outcome.
func (s *Store) insertThoughts(ctx context.Context, db bun.IDB, thoughts []*pendingThought, waitForLocks bool) error {
	size := len("]")
	for _, thought := range thoughts {
		size += len(",}") + len(thought.request)
	}
	var requests strings.Builder
	requests.Grow(size)
	separator := "["
	for _, thought := range thoughts {
		requests.WriteString(separator)
		requests.Write(thought.request)
		if thought.BranchFrom != nil {
			fmt.Fprintf(&requests, `,"branch_from":%d`, *thought.BranchFrom)
		}
		requests.WriteString("}")
		separator = ","
	}
	requests.WriteString("]")
	outcomes, err := postgres.All[outcome](ctx, postgres.Prepared(db, db.NewRaw("SELECT * FROM append_thoughts(?, ?, ?)",
		waitForLocks, s.limits.ThoughtsPerSession, requests.String())))
	if err != nil {
		return err
	}
	if len(outcomes) != len(thoughts) {
		return fmt.Errorf("append_thoughts returned %d rows for %d thoughts", len(outcomes), len(thoughts))
	}
	for _, result := range outcomes {
		thought := thoughts[result.RequestNumber-1]
		if thought.outcome = result; result.Refusal == "" {
			thought.ThoughtNumber, thought.CreatedAt = result.SessionThoughts, result.AddedAt
		}
	}
	return nil
}
