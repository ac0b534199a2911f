package events

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// These limits bound the objects that are loaded at once. Passing maxLoadedBytes costs a second query, so
// maxLoadedObjects is low enough for objects of ordinary size to fit.
const (
	maxLoadedObjects = 128
	maxLoadedBytes   = 4 << 20
)

// Loader loads the objects of one kind that events link to, whoever owns them.
type Loader func(ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error)

// RowLoader is the Loader of a kind whose objects are plain rows.
func RowLoader[T any, R interface {
	*T
	models.Stored
}](ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error) {
	rows, err := postgres.All[*T](ctx, postgres.Select[T, R](db, access.Server()).Where("id = ANY (?)", postgres.IDs(ids)))
	objects := make([]models.Stored, len(rows))
	for i, row := range rows {
		objects[i] = R(row)
	}
	return objects, err
}

// loadPrefix loads the objects of as many of the first events as fit in maxLoadedBytes, and of at least one
// event. It returns the number of those events.
func (f *Feed) loadPrefix(ctx context.Context, db bun.IDB, events []*models.Event) (int, error) {
	for count := min(len(events), maxLoadedObjects); ; count = max(count/8, 1) {
		if count <= 1 {
			return count, f.load(models.WithRowBudget(ctx, nil), db, events[:count])
		}
		budgeted, stop := context.WithCancelCause(ctx)
		budget := &models.Budget{MaxObjects: count, MaxBytes: maxLoadedBytes, Exceeded: stop}
		err := f.load(models.WithRowBudget(budgeted, budget), db, events[:count])
		tooLarge := ctx.Err() == nil && budgeted.Err() != nil
		stop(nil)
		if !tooLarge {
			return count, err
		}
	}
}

func (f *Feed) load(ctx context.Context, db bun.IDB, events []*models.Event) error {
	wanted := map[models.ObjectKind][]uuid.UUID{}
	for _, event := range events {
		if kind := event.Kind.Links(); kind != "" {
			wanted[kind] = append(wanted[kind], event.ObjectID)
		}
	}
	found := map[uuid.UUID]models.Stored{}
	for kind, ids := range wanted {
		objects, err := f.loaders[kind](ctx, db, ids)
		if err != nil {
			return fmt.Errorf("load the events' objects of the kind %q: %w", kind, err)
		}
		for _, object := range objects {
			found[object.Key()] = object
		}
	}
	for _, event := range events {
		// The id of a deleted object becomes free in the end, and anyone may then use it for anything.
		if object := found[event.ObjectID]; object != nil && object.Owner() == event.UserID && object.ObjectKind() == event.Kind.Links() {
			event.Object = object
		}
	}
	return nil
}

// Reload returns a copy of the event with the present state of its object.
func (f *Feed) Reload(ctx context.Context, event *models.Event) (*models.Event, error) {
	fresh := *event
	fresh.Object = nil
	err := f.runReplayRead(ctx, func(ctx context.Context) error {
		_, err := f.loadPrefix(ctx, f.db.Reads, []*models.Event{&fresh})
		return err
	})
	return &fresh, err
}
