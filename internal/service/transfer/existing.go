package transfer

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/chat"
	"github.com/thoughtline/thoughtline/internal/store/thinking"
	"github.com/thoughtline/thoughtline/models"
)

// existingConversation is what is already stored of a conversation in the file.
type existingConversation struct {
	*chat.StoredTree
	// nodes and sessions are indexed by their import keys.
	nodes    map[models.Text]*models.ChatNode
	sessions map[models.Text]*thinking.SessionRecord
}

func (p *plan) findConversations(ctx context.Context, keys []models.Text) (map[models.Text]*existingConversation, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	trees, err := p.rows.FindConversations(ctx, keys)
	if err != nil || len(trees) == 0 {
		return nil, err
	}
	sessions, err := thinking.FindAttached(ctx, p.db, p.scope, postgres.Keys(trees))
	found := make([]*existingConversation, len(trees))
	for i, stored := range trees {
		found[i] = &existingConversation{
			StoredTree: stored,
			nodes:      indexByKey(stored.Nodes, func(node *models.ChatNode) *models.Text { return node.ExternalID }),
			sessions:   indexByKey(sessions[stored.ID], sessionExternalID),
		}
	}
	return indexByKey(found, func(c *existingConversation) *models.Text { return c.ExternalID }), err
}

func (p *plan) findSessions(ctx context.Context, keys []models.Text) (map[models.Text]*thinking.SessionRecord, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	found, err := thinking.FindStandalone(ctx, p.db, p.scope, keys)
	return indexByKey(found, sessionExternalID), err
}

func sessionExternalID(session *thinking.SessionRecord) *models.Text { return session.ExternalID }
