package engine

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// This file keeps a nested query at one SQL statement for each field, however many rows it returns.
//
// A resolver is written for one parent. The plan knows all the parents that the field has, so the first call
// loads for all of them. Unlike a dataloader, this needs no waiting window. A load lasts for one response, so
// nothing stale is served.

// A Loader loads the values of many keys at once. It leaves out the keys that have no value.
type Loader[K comparable, V any] func(ctx context.Context, scope access.Scope, keys []K) (map[K]V, error)

type loaded[K comparable, V any] struct {
	values map[K]V
	err    error
}

// Load returns the value for one parent, and loads it for all the field's parents. key returns what the loader
// needs to know about a parent; the zero key has nothing to load. A resolver may call Load only once.
func Load[P any, K comparable, V any](ctx context.Context, parent *P, key func(*P) K, load Loader[K, V]) (V, error) {
	var noKey K
	var noValue V
	own := key(parent)
	if own == noKey {
		return noValue, nil
	}
	column := plan.ColumnOf(ctx)
	if column == nil {
		values, err := load(ctx, access.From(ctx).Readable(), []K{own})
		return values[own], err
	}
	shared := column.Shared(func(parents []any) any {
		values, err := load(ctx, access.From(ctx).Readable(), keysOf(parents, key))
		return &loaded[K, V]{values, err}
	}).(*loaded[K, V])
	if shared.err != nil {
		return noValue, shared.err
	}
	return shared.values[own], nil
}

// keysOf lists the parents' keys, without repeats and without the zero key.
func keysOf[P any, K comparable](parents []any, key func(*P) K) []K {
	var noKey K
	keys, seen := make([]K, 0, len(parents)), make(map[K]struct{}, len(parents))
	for _, parent := range parents {
		k := key(parent.(*P))
		if _, repeated := seen[k]; !repeated && k != noKey {
			seen[k], keys = struct{}{}, append(keys, k)
		}
	}
	return keys
}

// LoadByID is Load for a link that the parent holds as an id. A link often leads back to an object that the response
// already has, such as a thought's session or a message's parent, and that object is not loaded again.
func LoadByID[P, T any, R postgres.Row[T]](ctx context.Context, parent *P, id func(*P) uuid.UUID, load Loader[uuid.UUID, *T]) (*T, error) {
	return Load(ctx, parent, id, func(ctx context.Context, scope access.Scope, ids []uuid.UUID) (map[uuid.UUID]*T, error) {
		known := ancestors[T, R](ctx, len(ids))
		if len(known) == 0 {
			return load(ctx, scope, ids)
		}
		if ids = slices.DeleteFunc(ids, func(id uuid.UUID) bool { return known[id] != nil }); len(ids) == 0 {
			return known, nil
		}
		others, err := load(ctx, scope, ids)
		maps.Copy(known, others)
		return known, err
	})
}

// ancestors returns the objects of type T above the field, by id. It passes over a group that is so much larger than
// the number wanted that loading them is cheaper than looking through it.
func ancestors[T any, R postgres.Row[T]](ctx context.Context, wanted int) (known map[uuid.UUID]*T) {
	const objectsPerLoad = 16
	column := plan.ColumnOf(ctx)
	if column == nil {
		return nil
	}
	for objects := range column.Ancestors(reflect.TypeFor[*T]()) {
		if len(objects) > objectsPerLoad*wanted {
			continue
		}
		if known == nil {
			known = make(map[uuid.UUID]*T, len(objects))
		}
		for _, object := range objects {
			known[object.(R).Key()] = object.(*T)
		}
	}
	return known
}

// LoadRequired is LoadByID for a link that is never null.
func LoadRequired[P, T any, R postgres.Row[T]](ctx context.Context, parent *P, id func(*P) uuid.UUID, load Loader[uuid.UUID, *T]) (*T, error) {
	object, err := LoadByID[P, T, R](ctx, parent, id, load)
	if object == nil && err == nil {
		err = models.Errorf(models.CodeNotFound, "the %s was deleted while it was being read", graphql.GetFieldContext(ctx).Field.Name)
	}
	return object, err
}

// Itself is the key for a loader that takes the parents themselves.
func Itself[P any](parent *P) *P { return parent }

// WithArg makes a Loader of a store's method that takes one more argument.
func WithArg[K comparable, V, A any](load func(context.Context, access.Scope, []K, A) (map[K]V, error), argument A) Loader[K, V] {
	return func(ctx context.Context, scope access.Scope, keys []K) (map[K]V, error) {
		return load(ctx, scope, keys, argument)
	}
}
