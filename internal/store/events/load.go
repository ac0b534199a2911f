package events

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/fair"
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
	query := postgres.Select[T, R](db, access.Server()).Where("id = ANY (?)", postgres.IDs(ids))
	rows, err := postgres.All[*T](ctx, postgres.Prepared(db, query))
	objects := make([]models.Stored, len(rows))
	for i, row := range rows {
		objects[i] = R(row)
	}
	return objects, err
}

var errTooLarge = errors.New("the objects are too large to load together")

// loadWithin loads the events' objects, or returns errTooLarge once they have passed maxBytes. It counts them
// as the memory of the context's work.
func (f *Feed) loadWithin(ctx context.Context, db bun.IDB, events []*models.Event, maxBytes int) error {
	budgeted, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	budget := &models.Budget{MaxObjects: math.MaxInt, MaxBytes: maxBytes, Exceeded: stop, Draw: fair.From(ctx).Draw}
	err := f.load(models.WithRowBudget(budgeted, budget), db, events)
	if models.CodeOf(context.Cause(budgeted)) == models.CodeLimitExceeded {
		return errTooLarge
	}
	return err
}

// loadForSubscriber loads the objects of as many of the first events as fit in maxLoadedBytes, and of at least
// one event. It returns the number of those events. It waits for the subscriber's share of memory and of reads.
func (f *Feed) loadForSubscriber(ctx context.Context, events []*models.Event) (count int, err error) {
	work := fair.From(ctx)
	before := work.Used()
	for count = min(len(events), maxLoadedObjects); ; count = max(count/8, 1) {
		maxBytes := maxLoadedBytes
		if count == 1 {
			maxBytes = math.MaxInt
		}
		if err := work.Repeat(ctx, func() {
			err = f.runReplayRead(ctx, func(ctx context.Context) error { return f.loadWithin(ctx, f.db.Reads, events[:count], maxBytes) })
		}); err != nil {
			return 0, err
		}
		if !errors.Is(err, errTooLarge) {
			return count, err
		}
		work.Keep(before)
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
	_, err := f.loadForSubscriber(ctx, []*models.Event{&fresh})
	return &fresh, err
}
