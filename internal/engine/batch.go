package engine

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// This file keeps a nested query at one SQL statement for each field, however many rows it returns.
//
// The objects that one statement loaded form a group. When a resolver asks for a field of one object, the
// field is loaded for the whole group, and the results form the next group. Unlike a dataloader, this needs
// no waiting window. gqlgen's own batching is not used, because it covers only the elements of one list.
// Groups last for one response, so nothing stale is served.

type group struct {
	members []any
	// loads has one entry for each field and set of arguments that has been asked of the group.
	loads map[string]*sharedLoad
}

type sharedLoad struct {
	once   sync.Once
	result any
	err    error
}

// groups knows the group of each object in one response.
type groups struct {
	mu       sync.Mutex
	byMember map[any]*group
}

func (g *groups) add(members []any) {
	if len(members) < 2 {
		return
	}
	added := &group{members: members}
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, member := range members {
		g.byMember[member] = added
	}
}

// loadFor returns the members of the object's group, and their shared load of the field.
func (g *groups) loadFor(member any, field string) ([]any, *sharedLoad) {
	g.mu.Lock()
	defer g.mu.Unlock()
	found := g.byMember[member]
	if found == nil {
		found = &group{members: []any{member}}
		g.byMember[member] = found
	}
	if found.loads == nil {
		found.loads = map[string]*sharedLoad{}
	}
	if found.loads[field] == nil {
		found.loads[field] = &sharedLoad{}
	}
	return found.members, found.loads[field]
}

func appendMembers[T any](members []any, objects ...*T) []any {
	for _, object := range objects {
		members = append(members, object)
	}
	return members
}

// BatchList makes the objects that a root field loaded share the loads of their fields. It returns its arguments.
func BatchList[T any](ctx context.Context, objects []*T, err error) ([]*T, error) {
	stateOf(ctx).groups.add(appendMembers(nil, objects...))
	return objects, err
}

// BatchPage is BatchList for a page.
func BatchPage[T any](ctx context.Context, page *models.Page[T], err error) (*models.Page[T], error) {
	if err == nil {
		_, err = BatchList(ctx, page.Nodes, nil)
	}
	return page, err
}

// A Loader loads the values of many keys at once. It leaves out the keys that have no value.
type Loader[K comparable, V any] func(ctx context.Context, scope access.Scope, keys []K) (map[K]V, error)

// loadBatched returns the value for one parent's key, and loads it for the parent's whole group. A parent
// whose key is the zero value has nothing to load. collect appends a value's objects to the next group.
func loadBatched[P any, K comparable, V any](ctx context.Context, parent *P, field string, key func(*P) K, load Loader[K, V], collect func([]any, V) []any) (V, error) {
	var noKey K
	var noValue V
	if key(parent) == noKey {
		return noValue, nil
	}
	groups := &stateOf(ctx).groups
	members, shared := groups.loadFor(parent, field)
	shared.once.Do(func() {
		keys := make([]K, 0, len(members))
		seen := map[K]bool{noKey: true}
		for _, member := range members {
			if k := key(member.(*P)); !seen[k] {
				seen[k], keys = true, append(keys, k)
			}
		}
		values, err := load(ctx, access.From(ctx), keys)
		if shared.result, shared.err = values, err; err != nil {
			return
		}
		var loaded []any
		for _, value := range values {
			loaded = collect(loaded, value)
		}
		groups.add(loaded)
	})
	if shared.err != nil {
		return noValue, shared.err
	}
	return shared.result.(map[K]V)[key(parent)], nil
}

// LoadOne resolves a field that holds one object or null. field names the load within the parent's group,
// and key returns what the loader needs to know about a parent.
func LoadOne[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load Loader[K, *T]) (*T, error) {
	return loadBatched(ctx, parent, field, key, load, func(members []any, one *T) []any { return append(members, one) })
}

// LoadRequired is LoadOne for a field that is never null, such as a thought's session.
func LoadRequired[P, T any](ctx context.Context, parent *P, field string, key func(*P) uuid.UUID, load Loader[uuid.UUID, *T]) (*T, error) {
	object, err := LoadOne(ctx, parent, field, key, load)
	if object == nil && err == nil {
		err = models.Errorf(models.CodeNotFound, "the %s was deleted while it was being read", field)
	}
	return object, err
}

// LoadMany is LoadOne for a list of objects.
func LoadMany[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load Loader[K, []*T]) ([]*T, error) {
	return loadBatched(ctx, parent, field, key, load, func(members []any, many []*T) []any { return appendMembers(members, many...) })
}

// LoadPage is LoadOne for a page of objects.
func LoadPage[P, T any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load Loader[K, *models.Page[T]]) (*models.Page[T], error) {
	return loadBatched(ctx, parent, field, key, load, func(members []any, page *models.Page[T]) []any { return appendMembers(members, page.Nodes...) })
}

// LoadValues is LoadOne for a list of scalars.
func LoadValues[P, V any, K comparable](ctx context.Context, parent *P, field string, key func(*P) K, load Loader[K, []V]) ([]V, error) {
	return loadBatched(ctx, parent, field, key, load, func(members []any, _ []V) []any { return members })
}

// WithArg makes a Loader of a store's method that takes one more argument.
func WithArg[K comparable, V, A any](load func(context.Context, access.Scope, []K, A) (map[K]V, error), argument A) Loader[K, V] {
	return func(ctx context.Context, scope access.Scope, keys []K) (map[K]V, error) {
		return load(ctx, scope, keys, argument)
	}
}

// FieldKey names the load of a field that has arguments, so that only aliases with the same arguments share it.
func FieldKey(field string, arguments ...any) string {
	var name strings.Builder
	name.WriteString(field)
	for _, argument := range arguments {
		encoded, err := models.EncodeJSON(argument)
		if err != nil {
			panic(fmt.Errorf("encode an argument of %s: %w", field, err))
		}
		name.WriteString(" " + string(encoded))
	}
	return name.String()
}
