package events

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// These bound the objects that are loaded at once. Passing loadBytes costs a
// second try, so loadEvents is low enough for ordinary objects to fit.
const (
	loadEvents = 128
	loadBytes  = 4 << 20
)

// Loader fetches the objects of one kind that events link to, whoever owns them.
type Loader func(ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error)

// RowLoader is the Loader of a kind whose objects are plain rows.
func RowLoader[T any, R interface {
	*T
	models.Stored
}](ctx context.Context, db bun.IDB, ids []uuid.UUID) ([]models.Stored, error) {
	rows, err := postgres.All[*T](ctx, db.NewSelect().Model(R(nil)).Where("id = ANY (?)", postgres.IDs(ids)))
	objects := make([]models.Stored, len(rows))
	for i, row := range rows {
		objects[i] = R(row)
	}
	return objects, err
}

// loadPrefix loads the objects of as many of the first events as fit in
// loadBytes, and of one event at least. It returns how many those are.
func (f *Feed) loadPrefix(ctx context.Context, db bun.IDB, events []*models.Event) (int, error) {
	for count := min(len(events), loadEvents); ; count = max(count/8, 1) {
		if count <= 1 {
			return count, f.load(models.WithRowBudget(ctx, nil), db, events[:count])
		}
		budgeted, stop := context.WithCancelCause(ctx)
		budget := &models.Budget{MaxObjects: count, MaxBytes: loadBytes, Exceeded: stop}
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
		objects, err := f.Loaders[kind](ctx, db, ids)
		if err != nil {
			return err
		}
		for _, object := range objects {
			found[object.Key()] = object
		}
	}
	for _, event := range events {
		// Long after a deletion, its id can be taken again, by anyone and for anything.
		if object := found[event.ObjectID]; object != nil && object.Owner() == event.UserID && object.ObjectKind() == event.Kind.Links() {
			event.Object = object
		}
	}
	return nil
}

// Reload gives a copy of the event with its object as it is now.
func (f *Feed) Reload(ctx context.Context, event *models.Event) (*models.Event, error) {
	fresh := *event
	fresh.Object = nil
	err := f.withLog(ctx, func(ctx context.Context) error {
		_, err := f.loadPrefix(ctx, f.DB.Reads, []*models.Event{&fresh})
		return err
	})
	return &fresh, err
}
