package postgres

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/99designs/gqlgen/graphql"

	"github.com/thoughtline/thoughtline/internal/jsonorder"
	"github.com/thoughtline/thoughtline/models"
)

// RequestHash returns a short digest of a request. The order of the keys in its JSON values makes no difference,
// as in the hashes that release 0.1.0 stored.
func RequestHash(name string, input any) ([]byte, error) {
	const length = 16
	digest := sha256.New()
	request, _ := withSortedKeys(reflect.ValueOf([]any{name, input}))
	if err := json.NewEncoder(digest).Encode(request.Interface()); err != nil {
		return nil, fmt.Errorf("hash a request: %w", err)
	}
	return digest.Sum(nil)[:length], nil
}

// withSortedKeys sorts each models.JSON in an input. It copies only what leads to a value that changes.
func withSortedKeys(v reflect.Value) (_ reflect.Value, changed bool) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[models.JSON]():
		sorted := jsonorder.Sort(v.String())
		return reflect.ValueOf(models.JSON(sorted)), sorted != v.String()
	case v.Type() == reflect.TypeFor[models.Optional[*models.JSON]]():
		if value, changed := withSortedKeys(reflect.ValueOf(v.Interface().(models.Optional[*models.JSON]).Value())); changed {
			return reflect.ValueOf(graphql.OmittableOf(value.Interface().(*models.JSON))), true
		}
	case kind == reflect.Interface && !v.IsNil():
		return withSortedKeys(v.Elem())
	case kind == reflect.Pointer && !v.IsNil():
		if target, changed := withSortedKeys(v.Elem()); changed {
			pointer := reflect.New(target.Type())
			pointer.Elem().Set(target)
			return pointer, true
		}
	case kind == reflect.Struct:
		return withSortedItems(v, v.NumField(), reflect.Value.Field)
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8:
		return withSortedItems(v, v.Len(), reflect.Value.Index)
	}
	return v, false
}

func withSortedItems(v reflect.Value, count int, item func(reflect.Value, int) reflect.Value) (_ reflect.Value, copied bool) {
	for i := range count {
		if !item(v, i).CanInterface() {
			continue
		}
		if sorted, changed := withSortedKeys(item(v, i)); changed {
			if !copied {
				v, copied = shallowCopy(v), true
			}
			item(v, i).Set(sorted)
		}
	}
	return v, copied
}

func shallowCopy(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
