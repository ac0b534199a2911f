package thinking

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

const thoughtsField = "thoughts"

// AddThoughts adds a batch of thoughts in order, or none of them. It fails as AddThought does.
func (s *Store) AddThoughts(ctx context.Context, scope access.Scope, input models.AddThoughtsInput) (_ []*models.Thought, err error) {
	defer failure.Wrap(&err, "add a batch of thoughts")
	ids := make([]*uuid.UUID, len(input.Thoughts))
	for i, thought := range input.Thoughts {
		ids[i] = thought.ID
	}
	check := s.limits.Check()
	if check.BatchIDs(thoughtsField, ids); check.Err() != nil {
		return nil, check.Err()
	}
	if len(ids) == 0 {
		return nil, postgres.Require(ctx, s.db.Reads, scope, models.KindSession, input.SessionID)
	}
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[[]*models.Thought]{
		Scope: scope, Name: "addThoughts", Input: input, IDs: ids, Batch: thoughtsField, BatchSize: len(ids),
		Create: func(hash []byte) ([]*models.Thought, error) { return s.createThoughts(ctx, scope, input, hash) },
		LoadExisting: func(postgres.Object) ([]*models.Thought, error) {
			return postgres.ExistingBatch(thoughtsField, ids, func(ids []uuid.UUID) (map[uuid.UUID]*models.Thought, error) {
				return s.ThoughtsByID(ctx, scope, ids)
			})
		},
	})
}

func (s *Store) createThoughts(ctx context.Context, scope access.Scope, input models.AddThoughtsInput, hash []byte) (_ []*models.Thought, err error) {
	pending, thoughts := make([]*pendingThought, len(input.Thoughts)), make([]*models.Thought, len(input.Thoughts))
	for i, element := range input.Thoughts {
		one := element.AddThoughtInput
		one.SessionID = input.SessionID
		if pending[i], err = s.newThought(scope, one, element.RevisesThoughtNumber, hash); err != nil {
			return nil, models.InElement(thoughtsField, i, err)
		}
		thoughts[i] = pending[i].Thought
	}
	if index, err := checkOrigins(ctx, s.db.Reads, scope, input.SessionID, pending); index >= 0 {
		return nil, models.InElement(thoughtsField, index, err)
	} else if err != nil {
		return nil, err
	}
	if err := s.quota.Check(ctx, scope); err != nil {
		return nil, err
	}
	return thoughts, fair.InTurn(ctx, input.SessionID, func() error {
		return s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) error {
			if err := s.insertThoughts(ctx, tx, pending, true); err != nil {
				return err
			}
			return s.firstRefusal(ctx, tx, scope, pending)
		})
	})
}

func (s *Store) firstRefusal(ctx context.Context, tx *events.Tx, scope access.Scope, batch []*pendingThought) error {
	for i, thought := range batch {
		switch thought.outcome.Refusal {
		case "":
		case refusedUnavailable:
			return postgres.ExplainMissing(ctx, tx, scope, models.KindSession, thought.SessionID)
		case refusedClosed:
			return s.refusalError(thought)
		default:
			return models.InElement(thoughtsField, i, s.refusalError(thought))
		}
	}
	return nil
}
