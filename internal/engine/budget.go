package engine

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/engine/plan"
	"github.com/thoughtline/thoughtline/models"
)

// ChargeBytes counts bytes that a resolver is about to allocate against the response's budget.
func ChargeBytes(ctx context.Context, bytes int) error { return stateOf(ctx).budget.Spend(0, bytes) }

// ExtendBudget makes room for a result that must not be lost to the response's limits, such as the report of
// an import that has already been stored. rows is how many rows will be loaded for that result.
func ExtendBudget(ctx context.Context, rows, objects, fields, textBytes int) error {
	bytes := textBytes + fields*plan.FieldOverhead
	if err := stateOf(ctx).budget.Spend(-objects, -bytes); err != nil {
		return err
	}
	return models.Grant(ctx, rows, bytes)
}
