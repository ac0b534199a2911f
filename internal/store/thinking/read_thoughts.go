package thinking

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Thought loads one thought.
func (s *Store) Thought(ctx context.Context, scope access.Scope, id uuid.UUID) (_ *models.Thought, err error) {
	defer failure.Wrap(&err, "load a thought")
	return postgres.Get[models.Thought](ctx, s.db.Reads, scope, id, postgres.NoLock)
}

// ThoughtsByID loads the thoughts with those ids, leaving out any that do not exist.
func (s *Store) ThoughtsByID(ctx context.Context, scope access.Scope, ids []uuid.UUID) (_ map[uuid.UUID]*models.Thought, err error) {
	defer failure.Wrap(&err, "load thoughts")
	return postgres.ByID[models.Thought](ctx, s.db.Reads, scope, ids)
}

// ThoughtRange selects the thoughts whose numbers follow After: all of them, or only the first or last few.
type ThoughtRange struct{ After, First, Last *int }

// Thoughts lists that range of each session's thoughts, in order.
func (s *Store) Thoughts(ctx context.Context, scope access.Scope, sessions []uuid.UUID, r ThoughtRange) (_ map[uuid.UUID][]*models.Thought, err error) {
	defer failure.Wrap(&err, "list thoughts")
	check := s.limits.Check()
	check.AtLeast("after", r.After, 0)
	if check.FirstOrLast(r.First, r.Last); check.Err() != nil {
		return nil, check.Err()
	}
	order, limit := "thought_number", r.First
	if r.Last != nil {
		order, limit = "thought_number DESC", r.Last
	}
	if limit != nil && *limit == 0 {
		return map[uuid.UUID][]*models.Thought{}, nil
	}
	thoughts, err := postgres.Grouped(ctx, postgres.ForEach(s.db.Reads, sessions, func(session any) *bun.SelectQuery {
		return s.thoughts(scope).Where("session_id = ? AND thought_number > ?", session, postgres.Number(models.Deref(r.After))).
			Order(order).Limit(int64(models.Deref(limit)))
	}), func(thought *models.Thought) uuid.UUID { return thought.SessionID })
	if r.Last != nil {
		for _, list := range thoughts {
			slices.Reverse(list)
		}
	}
	return thoughts, err
}

// ThoughtsByNumber loads the thoughts with those numbers, leaving out any that do not exist.
func (s *Store) ThoughtsByNumber(ctx context.Context, scope access.Scope, refs []models.ThoughtRef) (_ map[models.ThoughtRef]*models.Thought, err error) {
	defer failure.Wrap(&err, "load thoughts by number")
	return postgres.Indexed(ctx, s.forEachRef(refs, s.thoughts(scope).Where("thought_number = ref.number")), (*models.Thought).Ref)
}

// Revisions lists the thoughts that revise each of the given ones, oldest first.
func (s *Store) Revisions(ctx context.Context, scope access.Scope, refs []models.ThoughtRef) (_ map[models.ThoughtRef][]*models.Thought, err error) {
	defer failure.Wrap(&err, "list the revisions of thoughts")
	return postgres.Grouped(ctx, s.forEachRef(refs, s.thoughts(scope).Where("revises_thought_number = ref.number")), (*models.Thought).RevisedRef)
}

// RevisedNumbers lists the numbers of each session's revised thoughts, in ascending order and without repeats.
func (s *Store) RevisedNumbers(ctx context.Context, scope access.Scope, sessions []uuid.UUID) (_ map[uuid.UUID][]int, err error) {
	defer failure.Wrap(&err, "list revised thoughts")
	refs, err := postgres.All[models.ThoughtRef](ctx, s.read(s.thoughts(scope).Where("revises_thought_number IS NOT NULL").Distinct().
		ColumnExpr("session_id, revises_thought_number AS number").Where("session_id = ANY (?)", postgres.IDs(sessions)).Order("number")))
	numbers := map[uuid.UUID][]int{}
	for _, ref := range refs {
		numbers[ref.SessionID] = append(numbers[ref.SessionID], ref.Number)
	}
	return numbers, err
}

func (s *Store) thoughts(scope access.Scope) *bun.SelectQuery {
	return postgres.Select[models.Thought](s.db.Reads, scope)
}

// forEachRef runs the query for each ref, among the thoughts of that ref's session. The query may use ref.number.
func (s *Store) forEachRef(refs []models.ThoughtRef, thoughts *bun.SelectQuery) postgres.Scanner {
	sessions, numbers := make([]uuid.UUID, len(refs)), make([]string, len(refs))
	for i, ref := range refs {
		sessions[i], numbers[i] = ref.SessionID, strconv.Itoa(ref.Number)
	}
	return s.read(s.db.Reads.NewRaw("SELECT item.* FROM unnest(?, (SELECT ?::int[])) AS ref (session, number), LATERAL (?) AS item",
		postgres.IDs(sessions), "{"+strings.Join(numbers, ",")+"}", thoughts.Where("session_id = ref.session").Order("thought_number")))
}
