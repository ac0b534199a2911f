package thinking

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// BadOrigins is the rule for branches: a new one leaves from a thought that exists. It applies that to thoughts which
// follow `count` stored ones, on the branches in begun. It returns the indexes of those that break the rule, and
// removes their BranchFrom, as it does for each thought whose branch has begun already.
func BadOrigins(thoughts []*models.Thought, count int, begun []models.Text) (bad []int) {
	hasBegun := map[models.Text]bool{"": true}
	for _, name := range begun {
		hasBegun[name] = true
	}
	for i, thought := range thoughts {
		name, from := models.Deref(thought.Branch), thought.BranchFrom
		if hasBegun[name] {
			thought.BranchFrom = nil
		} else if from != nil && (*from < 1 || *from > count+i) {
			thought.BranchFrom, bad = nil, append(bad, i)
		}
		hasBegun[name] = true
	}
	return bad
}

// checkOrigins returns BAD_INPUT and an index if a thought breaks the rule of BadOrigins. It needs no lock, because
// a session only ever gains thoughts and branches.
func checkOrigins(ctx context.Context, db bun.IDB, scope access.Scope, session uuid.UUID, pending []*pendingThought) (index int, err error) {
	if !slices.ContainsFunc(pending, func(thought *pendingThought) bool { return thought.BranchFrom != nil }) {
		return -1, nil
	}
	stored, err := postgres.GetColumns[models.ThinkingSession](ctx, db, scope, session, postgres.NoLock, "thought_count")
	if err != nil {
		return -1, err
	}
	begun, err := postgres.All[models.Text](ctx, postgres.Prepared(db, onBranches(db, scope, []uuid.UUID{session}).Distinct().Column("branch")))
	if err != nil {
		return -1, err
	}
	thoughts, origins := make([]*models.Thought, len(pending)), make([]int, len(pending))
	for i, thought := range pending {
		thoughts[i], origins[i] = thought.Thought, models.Deref(thought.BranchFrom)
	}
	if bad := BadOrigins(thoughts, stored.ThoughtCount, begun); len(bad) > 0 {
		return bad[0], models.BadInput("branchFromThoughtNumber", "there is no thought number %d to branch from; the session has %d",
			origins[bad[0]], stored.ThoughtCount+bad[0])
	}
	return -1, nil
}

func onBranches(db bun.IDB, scope access.Scope, sessions []uuid.UUID) *bun.SelectQuery {
	return postgres.Select[models.Thought](db, scope).Where("session_id = ANY (?) AND branch IS NOT NULL", postgres.IDs(sessions))
}

// Branches lists each session's branches, in the order in which they began.
func (s *Store) Branches(ctx context.Context, scope access.Scope, sessions []uuid.UUID) (_ map[uuid.UUID][]*models.ThoughtBranch, err error) {
	defer failure.Wrap(&err, "list branches")
	query := onBranches(s.db.Reads, scope, sessions).Column("session_id", "thought_number", "branch", "branch_from").Order("session_id", "thought_number")
	thoughts, err := postgres.Grouped(ctx, postgres.Prepared(s.db.Reads, query), func(thought *models.Thought) uuid.UUID { return thought.SessionID })
	branches := make(map[uuid.UUID][]*models.ThoughtBranch, len(thoughts))
	for session, list := range thoughts {
		branches[session] = models.BranchesOf(list)
	}
	return branches, err
}

// BranchKey identifies a branch.
type BranchKey struct {
	Session uuid.UUID
	Name    models.Text
}

// BranchThoughts lists each branch's thoughts in order.
func (s *Store) BranchThoughts(ctx context.Context, scope access.Scope, branches []BranchKey) (_ map[BranchKey][]*models.Thought, err error) {
	defer failure.Wrap(&err, "list the branches' thoughts")
	sessions := make([]uuid.UUID, len(branches))
	for i, branch := range branches {
		sessions[i] = branch.Session
	}
	return postgres.Grouped(ctx, s.read(onBranches(s.db.Reads, scope, slices.Compact(sessions)).Order("session_id", "thought_number")),
		func(thought *models.Thought) BranchKey { return BranchKey{thought.SessionID, *thought.Branch} })
}
