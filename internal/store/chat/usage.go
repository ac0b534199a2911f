package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/store/usage"
	"github.com/thoughtline/thoughtline/models"
)

// price gives the version its cost from the operator's prices, unless it has one.
func (s *Store) price(version *models.MessageVersion) {
	version.SetUsage(s.usage.Prices.Priced(version.Author, version.Usage()))
}

// recordNewUsage enters the usage of new versions in the ledger. They must have been priced, and have their times.
func recordNewUsage(ctx context.Context, tx bun.Tx, versions ...*models.MessageVersion) error {
	var counted []*models.MessageVersion
	for _, version := range versions {
		if version.Usage() != nil {
			counted = append(counted, version)
		}
	}
	return usage.Record(ctx, tx, counted...)
}

// recordUsage prices and enters the usage of a stored version, if it has been given anew. Call it before the version is saved.
func (t *lockedTree) recordUsage(ctx context.Context, version *models.MessageVersion, given bool) error {
	if !given || version.Run > 0 {
		return nil
	}
	t.store.price(version)
	return usage.Record(ctx, t.tx.Tx, version)
}

// admitRun returns RATE_LIMITED unless the user's token budget lets the generated reply run.
func (t *lockedTree) admitRun(ctx context.Context, version *models.MessageVersion) error {
	return t.store.usage.Admit(ctx, t.tx.Tx, t.scope, func() (int64, error) {
		return t.tx.NewSelect().Table("message_versions").
			Where("status = 'STREAMING' AND run > 0 AND user_id = ? AND id <> ?", t.UserID, version.ID).Count(ctx)
	})
}
