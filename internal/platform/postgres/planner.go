package postgres

import (
	"context"

	"github.com/uptrace/bun"
)

// PlanByIndex prepares a transaction that adds or deletes many rows. Postgres checks foreign keys for each row, with
// plans that the connection keeps. A plan from when a table was small would read the whole table for every row.
func PlanByIndex(ctx context.Context, tx bun.IDB) error {
	_, err := tx.ExecContext(ctx, "SET LOCAL enable_seqscan = off; SET LOCAL jit = off; DISCARD PLANS")
	return err
}
