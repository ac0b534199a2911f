package engine

import (
	"cmp"
	"context"
	"reflect"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine/direct"
	"github.com/thoughtline/thoughtline/models"
)

// fieldOverhead is charged for every field of a response, beside the size of its value.
const fieldOverhead = direct.FieldOverhead

// ChargeBytes counts bytes that a resolver is about to allocate against the response's budget.
func ChargeBytes(ctx context.Context, bytes int) error { return stateOf(ctx).budget.Spend(0, bytes) }

// ExtendBudget makes room for a result that must not be lost to the response's limits, such as the report of
// an import that has already been stored. rows is how many rows will be loaded for that result.
func ExtendBudget(ctx context.Context, rows, objects, fields, textBytes int) error {
	bytes := textBytes + fields*fieldOverhead
	if err := stateOf(ctx).budget.Spend(-objects, -bytes); err != nil {
		return err
	}
	return models.Grant(ctx, rows, bytes)
}

// resolveField is gqlgen's field middleware. It charges each field to the budget before anything beneath the
// field is resolved, and writes long lists directly where it can.
func (e *Executor) resolveField(ctx context.Context, next graphql.Resolver) (any, error) {
	budget, field := stateOf(ctx).budget, graphql.GetFieldContext(ctx)
	bytes := fieldOverhead + len(field.Field.Alias)
	for _, argument := range field.Args {
		_, size := sizeOfValue(argument, false)
		bytes += size
	}
	if err := cmp.Or(ctx.Err(), budget.Spend(0, bytes)); err != nil {
		return nil, err
	}

	result, err := next(ctx)
	if err == nil {
		if written := e.longLists.write(ctx, budget, result); written != nil {
			return written, nil
		}
	}
	objects, bytes := sizeOfValue(result, len(field.Field.Selections) > 0)
	if err != nil {
		// An error takes far more room than a value.
		objects, bytes = 1, 32*fieldOverhead
	}
	if budgetErr := budget.Spend(objects, bytes); budgetErr != nil {
		return nil, budgetErr
	}
	return result, err
}

// sizeOfValue measures a resolved value, without the fields that will be selected on it.
func sizeOfValue(result any, hasSelection bool) (objects, bytes int) {
	switch value := result.(type) {
	case models.Text:
		return 0, len(value)
	case *models.Text:
		return 0, len(models.Deref(value))
	case models.JSON:
		return 0, len(value)
	case *models.JSON:
		return 0, len(models.Deref(value))
	case string:
		return 0, len(value)
	case *string:
		return 0, len(models.Deref(value))
	case []models.Text:
		for _, item := range value {
			bytes += fieldOverhead + len(item)
		}
		return 0, bytes
	case []uuid.UUID:
		return 0, len(value) * fieldOverhead
	case []int:
		return 0, len(value) * fieldOverhead
	}
	if !hasSelection {
		return 0, 0
	}
	if list := reflect.ValueOf(result); list.Kind() == reflect.Slice {
		return list.Len(), 0
	}
	return 1, 0
}
