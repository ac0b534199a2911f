package thinking

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// Thought loads one thought.
func (s *Store) Thought(ctx context.Context, user, id uuid.UUID) (*models.Thought, error) {
	return postgres.Get[models.Thought](ctx, s.DB.Reads, user, id, postgres.NoLock)
}

// ThoughtsByID loads those of the thoughts that the user has.
func (s *Store) ThoughtsByID(ctx context.Context, user uuid.UUID, ids []uuid.UUID) (map[uuid.UUID]*models.Thought, error) {
	return postgres.ByID[models.Thought](ctx, s.DB.Reads, user, ids)
}

// ThoughtRange picks all thoughts, or the first or last few, of those that follow a number.
type ThoughtRange struct {
	After, First, Last *int
	Columns            postgres.Columns `json:"-"`
}

// Thoughts lists that range of each session's thoughts, in order.
func (s *Store) Thoughts(ctx context.Context, user uuid.UUID, sessions []uuid.UUID, r ThoughtRange) (map[uuid.UUID][]*models.Thought, error) {
	check := s.Limits.Check()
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
	thoughts, err := postgres.Grouped(ctx, postgres.ForEach(s.DB.Reads, sessions, func(session any) *bun.SelectQuery {
		return s.thoughts(user).Column(r.Columns...).Where("session_id = ? AND thought_number > ?", session, models.Deref(r.After)).
			Order(order).Limit(int64(models.Deref(limit)))
	}), func(thought *models.Thought) uuid.UUID { return thought.SessionID })
	if r.Last != nil {
		for _, list := range thoughts {
			slices.Reverse(list)
		}
	}
	return thoughts, err
}

// ThoughtsByNumber loads those of the thoughts that exist.
func (s *Store) ThoughtsByNumber(ctx context.Context, user uuid.UUID, refs []models.ThoughtRef) (map[models.ThoughtRef]*models.Thought, error) {
	return postgres.Indexed(ctx, s.thoughts(user).Where("(session_id, thought_number) IN (?)", refRows(refs)), (*models.Thought).Ref)
}

// Revisions lists the thoughts that revise each of the given ones, oldest first.
func (s *Store) Revisions(ctx context.Context, user uuid.UUID, refs []models.ThoughtRef) (map[models.ThoughtRef][]*models.Thought, error) {
	return postgres.Grouped(ctx, s.revisions(user).Where("(session_id, revises_thought_number) IN (?)", refRows(refs)).
		Order("thought_number"), (*models.Thought).RevisedRef)
}

// RevisedNumbers lists the numbers of each session's revised thoughts, ascending and each once.
func (s *Store) RevisedNumbers(ctx context.Context, user uuid.UUID, sessions []uuid.UUID) (map[uuid.UUID][]int, error) {
	refs, err := postgres.All[models.ThoughtRef](ctx, s.revisions(user).Distinct().
		ColumnExpr("session_id, revises_thought_number AS number").Where("session_id = ANY (?)", postgres.IDs(sessions)).Order("number"))
	numbers := map[uuid.UUID][]int{}
	for _, ref := range refs {
		numbers[ref.SessionID] = append(numbers[ref.SessionID], ref.Number)
	}
	return numbers, err
}

func (s *Store) thoughts(user uuid.UUID) *bun.SelectQuery {
	return postgres.Owned[models.Thought](s.DB.Reads, user)
}

func (s *Store) revisions(user uuid.UUID) *bun.SelectQuery {
	return s.thoughts(user).Where("revises_thought_number IS NOT NULL")
}

func refRows(refs []models.ThoughtRef) any {
	sessions, numbers := make([]uuid.UUID, len(refs)), make([]int, len(refs))
	for i, ref := range refs {
		sessions[i], numbers[i] = ref.SessionID, ref.Number
	}
	return bun.SafeQuery("SELECT * FROM unnest(?, ?::int[])", postgres.IDs(sessions), pgdialect.Array(numbers))
}
