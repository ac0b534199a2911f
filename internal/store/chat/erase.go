package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// One batch has up to eraseNodes nodes, from up to eraseConversations conversations.
const eraseConversations, eraseNodes = 200, 2000

// Erase deletes one batch of a user's conversations, and at last their data sources, without events. Their sessions must
// be gone. It reports whether more may be left.
func (s *Store) Erase(ctx context.Context, scope access.Scope) (more bool, err error) {
	defer failure.Wrap(&err, "erase a user's conversations")
	err = s.db.Transact(ctx, func(ctx context.Context, tx bun.Tx) error {
		if err := postgres.PlanByIndex(ctx, tx); err != nil {
			return err
		}
		found, err := postgres.All[*models.Conversation](ctx, postgres.Select[models.Conversation](tx, scope).
			Column("id", "node_count").Order("last_activity_at", "id").Limit(eraseConversations).For(string(postgres.LockForDelete)))
		if more = len(found) > 0; err != nil {
			return err
		}
		if !more {
			_, err = tx.ExecContext(ctx, "DELETE FROM data_sources WHERE user_id = ?", scope.Owner())
			return err
		}
		return eraseSome(ctx, tx, found)
	})
	return more, err
}

// eraseSome deletes as many of the first conversations as fit in a batch, or else the last nodes of the first.
func eraseSome(ctx context.Context, tx bun.Tx, conversations []*models.Conversation) error {
	count := 0
	for nodes := 0; count < len(conversations) && nodes+conversations[count].NodeCount <= eraseNodes; count++ {
		nodes += conversations[count].NodeCount
	}
	if count == 0 {
		// A node comes after its parent in the sequence, so the last ones have no children among the others.
		if trimmed, err := postgres.Changed(tx.ExecContext(ctx, `DELETE FROM chat_nodes WHERE id = ANY (ARRAY(
			SELECT id FROM chat_nodes WHERE conversation_id = ? ORDER BY sequence DESC LIMIT ?))`, conversations[0].ID, eraseNodes)); trimmed || err != nil {
			return err
		}
		count = 1
	}
	_, err := tx.ExecContext(ctx, "DELETE FROM conversations WHERE id = ANY (?)", postgres.IDs(postgres.Keys(conversations[:count])))
	return err
}
