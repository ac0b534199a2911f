package engine

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/internal/platform/access"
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
		values, err := load(ctx, access.From(ctx), []K{own})
		return values[own], err
	}
	shared := column.Shared(func(parents []any) any {
		values, err := load(ctx, access.From(ctx), keysOf(parents, key))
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

// LoadRequired is Load for a link that is never null, such as a thought's session.
func LoadRequired[P, T any](ctx context.Context, parent *P, key func(*P) uuid.UUID, load Loader[uuid.UUID, *T]) (*T, error) {
	object, err := Load(ctx, parent, key, load)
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
