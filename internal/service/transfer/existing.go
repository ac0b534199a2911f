package transfer

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/format/history/tree"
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

// rowFor returns the stored node for one of the file's nodes, or nil.
func (e *existingConversation) rowFor(node *tree.Node) *models.ChatNode {
	if row := e.nodes[importKey(node.SourceID)]; row != nil || node.FormerID == "" {
		return row
	}
	return e.nodes[importKey(node.FormerID)]
}

// wasDeleted reports whether the user deleted one of the file's nodes.
func (e *existingConversation) wasDeleted(node *tree.Node) bool {
	return e.NodeWasDeleted(importKey(node.SourceID)) || node.FormerID != "" && e.NodeWasDeleted(importKey(node.FormerID))
}

// rowsInFile returns the stored nodes that stand for something in the file's conversation.
func (e *existingConversation) rowsInFile(source *tree.Conversation) map[*models.ChatNode]bool {
	rows := make(map[*models.ChatNode]bool, len(source.Nodes))
	for _, node := range source.Nodes {
		rows[e.rowFor(node)] = true
		for _, absorbed := range node.Absorbed {
			rows[e.nodes[importKey(absorbed.FormerID)]] = true
		}
	}
	return rows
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
	found, err := thinking.FindByKeys(ctx, p.db, p.scope, keys)
	return indexByKey(found, sessionExternalID), err
}

func sessionExternalID(session *thinking.SessionRecord) *models.Text { return session.ExternalID }
