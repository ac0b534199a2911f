package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/models"
)

// FoldChunks gives open versions that another package has read their text so far.
func FoldChunks(ctx context.Context, db bun.IDB, versions []*models.MessageVersion) error {
	return foldChunks(ctx, db, versions...)
}
