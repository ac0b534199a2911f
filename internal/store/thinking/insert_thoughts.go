package thinking

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// newThought is a thought on its way into the database, which gives it its number and its time.
type newThought struct {
	*models.Thought
	estimate *int
	hash     []byte
}

func (t *newThought) added() bool { return t.ThoughtNumber > 0 }

const addThoughtsSQL = `SELECT * FROM add_thoughts(?, ?, ?, ?, ?, ARRAY[?]::text[], ARRAY[?]::jsonb[],
	ARRAY[?]::int[], ARRAY[?]::int[], ARRAY[?]::int[], ARRAY[?]::int[], ARRAY[?]::bytea[])`

// insertThoughts adds those that the rules allow. Their sessions must differ. Only a patient call waits for locks.
func (s *Store) insertThoughts(ctx context.Context, db bun.IDB, thoughts []*newThought, patient bool) error {
	ids := func(of func(*newThought) uuid.UUID) bun.Safe { return postgres.IDs(column(thoughts, of)) }
	values := func(of func(*newThought) any) bun.ListValues { return bun.List(column(thoughts, of)) }
	type addition struct {
		AddedPlace, AddedNumber int
		AddedAt                 time.Time
	}
	additions, err := postgres.All[addition](ctx, db.NewRaw(addThoughtsSQL, patient, s.Limits.ThoughtsPerSession,
		ids(func(t *newThought) uuid.UUID { return t.ID }),
		ids(func(t *newThought) uuid.UUID { return t.UserID }),
		ids(func(t *newThought) uuid.UUID { return t.SessionID }),
		values(func(t *newThought) any { return t.Content }),
		values(func(t *newThought) any { return t.Metadata }),
		values(func(t *newThought) any { return t.RevisesThoughtNumber }),
		values(func(t *newThought) any { return t.estimate }),
		values(func(t *newThought) any { return t.Content.Length() }),
		values(func(t *newThought) any { return t.Bytes() }),
		values(func(t *newThought) any { return t.hash }),
	))
	if err != nil {
		return err
	}
	for _, added := range additions {
		thought := thoughts[added.AddedPlace-1]
		thought.ThoughtNumber, thought.CreatedAt = added.AddedNumber, added.AddedAt
	}
	return nil
}

func column[V any](thoughts []*newThought, of func(*newThought) V) []V {
	values := make([]V, len(thoughts))
	for i, thought := range thoughts {
		values[i] = of(thought)
	}
	return values
}
