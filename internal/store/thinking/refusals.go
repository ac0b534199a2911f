package thinking

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// refusal is why a session does not take a thought. The rule itself is the SQL function thought_refusal,
// because it must be applied under the session's lock, in the statement that inserts the thought.
type refusal string

const (
	refusedClosed          refusal = "closed"
	refusedNothingToRevise refusal = "nothing to revise"
	refusedFull            refusal = "full"
	// refusedUnavailable means that the user has no such session, that it was locked and the statement did not wait,
	// or that it refused an earlier thought of the same statement.
	refusedUnavailable refusal = "unavailable"
)

// refusalError returns the client's error for the thought's outcome, or nil if the thought was added.
func (s *Store) refusalError(thought *pendingThought) error {
	switch outcome, limit := thought.outcome, s.limits.ThoughtsPerSession; outcome.Refusal {
	case "":
		return nil
	case refusedClosed:
		return (&models.ThinkingSession{ID: thought.SessionID, Status: outcome.SessionStatus}).ErrClosed()
	case refusedNothingToRevise:
		return models.BadInput("revisesThoughtNumber", "there is no thought number %d to revise; the session has %d",
			models.Deref(thought.RevisesThoughtNumber), outcome.SessionThoughts)
	case refusedFull:
		return models.LimitExceeded(limit, "the session has reached its limit of %d thoughts", limit)
	default:
		return fmt.Errorf("the thought was refused as %q", outcome.Refusal)
	}
}

// ThoughtProblems says which rules a list of thoughts would break if they were added to a new session one by one.
type ThoughtProblems struct {
	// TooMany is set if the session would be full before the last thought.
	TooMany bool
	// BadRevisions holds the thoughts that revise one that does not come before them.
	BadRevisions []*models.Thought
}

// CheckThoughts applies the rule of AddThought to several lists of thoughts without storing them, for an import.
func (s *Store) CheckThoughts(ctx context.Context, lists [][]*models.Thought) (_ []ThoughtProblems, err error) {
	defer failure.Wrap(&err, "check imported thoughts")
	var listNumbers, places []int
	var revises []sql.NullInt64
	for i, thoughts := range lists {
		for place, thought := range thoughts {
			listNumbers, places = append(listNumbers, i), append(places, place)
			revises = append(revises, sql.NullInt64{Int64: int64(models.Deref(thought.RevisesThoughtNumber)), Valid: thought.RevisesThoughtNumber != nil})
		}
	}
	problems := make([]ThoughtProblems, len(lists))
	if len(places) == 0 {
		return problems, nil
	}
	type refused struct {
		List, Place          int
		BadRevision, TooMany bool
	}
	// A thought with a bad revision is kept as a plain one, so the limit is checked without the revision.
	rows, err := postgres.All[refused](ctx, s.db.Reads.NewRaw(`
		SELECT * FROM (
			SELECT list, place,
				thought_refusal('active', place, ?0, revises) IS NOT DISTINCT FROM ?1 AS bad_revision,
				thought_refusal('active', place, ?0, NULL) IS NOT DISTINCT FROM ?2 AS too_many
			FROM unnest(?3::int[], ?4::int[], ARRAY[?5]::bigint[]) AS thought (list, place, revises)
		) AS checked WHERE bad_revision OR too_many`,
		s.limits.ThoughtsPerSession, refusedNothingToRevise, refusedFull, pgdialect.Array(listNumbers), pgdialect.Array(places), bun.List(revises)))
	for _, row := range rows {
		found := &problems[row.List]
		if found.TooMany = found.TooMany || row.TooMany; row.BadRevision {
			found.BadRevisions = append(found.BadRevisions, lists[row.List][row.Place])
		}
	}
	return problems, err
}
