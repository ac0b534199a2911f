package chat

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/store/events"
)

// planByIndex prepares a transaction that adds or deletes many nodes. Postgres checks foreign keys for each row, with
// plans that the connection keeps. A plan from when a table was small would read the whole table for every row.
func planByIndex(ctx context.Context, tx *events.Tx) error {
	_, err := tx.ExecContext(ctx, "SET LOCAL enable_seqscan = off; SET LOCAL jit = off; DISCARD PLANS")
	return err
}
