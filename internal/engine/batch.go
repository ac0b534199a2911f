package graph

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

// A cohort is the objects that one statement loaded. The first of them to be
// asked for a field loads it for them all, and the results form the next cohort.
// So a query takes one statement a field, however many rows it has and however
// they nest, with no waiting window; gqlgen's own batching stops at the siblings
// of one list. Cohorts last for one response, so nothing stale is served.
type cohort struct {
	members []any
	// loads has an entry for each field and set of arguments.
	loads map[string]*sharedLoad
}

type sharedLoad struct {
	once   sync.Once
	result any
	err    error
}

type cohorts struct {
	mu sync.Mutex
	of map[any]*cohort
}

func (c *cohorts) enrol(members []any) {
	if len(members) < 2 {
		return
	}
	group := &cohort{members: members}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, member := range members {
		c.of[member] = group
	}
}

func (c *cohorts) share(member any, field string) ([]any, *sharedLoad) {
	c.mu.Lock()
	defer c.mu.Unlock()
	group := c.of[member]
	if group == nil {
		group = &cohort{members: []any{member}}
		c.of[member] = group
	}
	if group.loads == nil {
		group.loads = map[string]*sharedLoad{}
	}
	if group.loads[field] == nil {
		group.loads[field] = &sharedLoad{}
	}
	return group.members, group.loads[field]
}

func appendMembers[T any](members []any, objects ...*T) []any {
	for _, object := range objects {
		members = append(members, object)
	}
	return members
}

// together makes a cohort of a list that a root field loaded.
func together[T any](ctx context.Context, objects []*T, err error) ([]*T, error) {
	scopeOf(ctx).cohorts.enrol(appendMembers(nil, objects...))
	return objects, err
}

// pageTogether is together for a page.
func pageTogether[T any](ctx context.Context, page *models.Page[T], err error) (*models.Page[T], error) {
	if err == nil {
		_, err = together(ctx, page.Nodes, nil)
	}
	return page, err
}

// A loader fetches a value for each key that has one.
type loader[K comparable, V any] func(ctx context.Context, user uuid.UUID, keys []K) (map[K]V, error)

// batch gives the value for one parent's key, loading it for the parent's whole
// cohort. Parents whose key is the zero value have nothing to load.
func batch[P any, K comparable, V any](ctx context.Context, parent *P, field string, key func(*P) K, load loader[K, V], collect func([]any, V) []any) (V, error) {
	var noKey K
	var noValue V
	if key(parent) == noKey {
		return noValue, nil
	}
	scope := scopeOf(ctx)
	members, shared := scope.cohorts.share(parent, field)
	shared.once.Do(func() {
		keys := make([]K, 0, len(members))
		seen := map[K]bool{noKey: true}
		for _, member := range members {
			if k := key(member.(*P)); !seen[k] {
				seen[k], keys = true, append(keys, k)
			}
		}
		values, err := load(ctx, tokens.UserID(ctx), keys)
		if shared.result, shared.err = values, err; err != nil {
			return
		}
		var loaded []any
		for _, value := range values {
			loaded = collect(loaded, value)
		}
		scope.cohorts.enrol(loaded)
	})
	if shared.err != nil {
		return noValue, shared.err
	}
	return shared.result.(map[K]V)[key(parent)], nil
}

func loadOne[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load loader[K, *T]) (*T, error) {
	return batch(ctx, parent, field, key, load, func(members []any, one *T) []any { return append(members, one) })
}

func loadMany[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load loader[K, []*T]) ([]*T, error) {
	return batch(ctx, parent, field, key, load, func(members []any, many []*T) []any { return appendMembers(members, many...) })
}

func loadPage[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load loader[K, *models.Page[T]]) (*models.Page[T], error) {
	return batch(ctx, parent, field, key, load, func(members []any, page *models.Page[T]) []any { return appendMembers(members, page.Nodes...) })
}

func loadValues[P, V any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load loader[K, []V]) ([]V, error) {
	return batch(ctx, parent, field, key, load, func(members []any, _ []V) []any { return members })
}

// loadOwner is loadOne for an object that the parent cannot exist without.
func loadOwner[P, T any](ctx context.Context, parent *P, field string, key func(*P) uuid.UUID, load loader[uuid.UUID, *T]) (*T, error) {
	owner, err := loadOne(ctx, parent, field, key, load)
	if owner == nil && err == nil {
		err = models.Errorf(models.CodeNotFound, "the %s was deleted while it was being read", field)
	}
	return owner, err
}

// with binds a loader's last argument.
func with[K comparable, V, A any](load func(context.Context, uuid.UUID, []K, A) (map[K]V, error), argument A) loader[K, V] {
	return func(ctx context.Context, user uuid.UUID, keys []K) (map[K]V, error) {
		return load(ctx, user, keys, argument)
	}
}

// call names a field with its arguments, so that aliases that ask the same share a load.
func call(field string, arguments ...any) string {
	var name strings.Builder
	name.WriteString(field)
	for _, argument := range arguments {
		encoded, err := models.EncodeJSON(argument)
		if err != nil {
			panic(fmt.Errorf("argument of %s: %w", field, err))
		}
		name.WriteString(" " + string(encoded))
	}
	return name.String()
}
