package transfer

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// present is what the database has of a conversation, without its text.
type present struct {
	*models.Conversation
	// nodes and sessions are filed byKey, and versions by their node, oldest first.
	nodes    map[models.Text]*models.ChatNode
	sessions map[models.Text]*sessionRow
	versions map[uuid.UUID][]*versionRow
	deleted  map[[digestBytes]byte]bool
}

func (h *present) wasDeleted(scope string, key models.Text) bool {
	return len(h.deleted) > 0 && h.deleted[keyDigest(scope, key)]
}

// findConversations locks those that are here, and reads their trees in later statements.
func (p *plan) findConversations(ctx context.Context, keys []models.Text) (map[models.Text]*present, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	found, err := postgres.All[*models.Conversation](ctx, p.lock(withKeys(
		postgres.Owned[models.Conversation](p.db, p.user).ExcludeColumn("system_prompt", "metadata"), keys), postgres.ToChange))
	if err != nil || len(found) == 0 {
		return nil, err
	}
	ids := postgres.IDs(postgres.Keys(found))
	nodes, err := postgres.Grouped(ctx, postgres.Owned[models.ChatNode](p.db, p.user).
		Column("id", "conversation_id", "external_id", "kind", "parent_id", "depth", "on_world_line").Where("conversation_id = ANY (?)", ids),
		func(node *models.ChatNode) uuid.UUID { return node.ConversationID })
	if err != nil {
		return nil, err
	}
	versions, err := postgres.Grouped(ctx, p.db.NewRaw(`
		SELECT version.* FROM chat_nodes AS node, LATERAL (
			SELECT id, node_id, external_id, position, is_current, created_at FROM message_versions WHERE node_id = node.id ORDER BY position
		) AS version WHERE node.user_id = ? AND node.conversation_id = ANY (?) ORDER BY version.position`, p.user, ids),
		func(version *versionRow) uuid.UUID { return version.NodeID })
	if err != nil {
		return nil, err
	}
	sessions, err := postgres.Grouped(ctx, sessionKeys(p.db, p.user).Where("conversation_id = ANY (?)", ids),
		func(session *sessionRow) uuid.UUID { return *session.ConversationID })
	if err != nil {
		return nil, err
	}
	type deletedKey struct {
		ConversationID uuid.UUID
		Digest         []byte
	}
	deleted, err := postgres.Grouped(ctx,
		p.db.NewRaw("SELECT conversation_id, digest FROM deleted_keys WHERE user_id = ? AND conversation_id = ANY (?)", p.user, ids),
		func(key *deletedKey) uuid.UUID { return key.ConversationID })

	all := make([]*present, len(found))
	for i, conversation := range found {
		all[i] = &present{
			Conversation: conversation, versions: versions, deleted: map[[digestBytes]byte]bool{},
			nodes:    byKey(nodes[conversation.ID], func(node *models.ChatNode) *models.Text { return node.ExternalID }),
			sessions: byKey(sessions[conversation.ID], sessionExternalID),
		}
		for _, key := range deleted[conversation.ID] {
			all[i].deleted[[digestBytes]byte(key.Digest)] = true
		}
	}
	return byKey(all, func(here *present) *models.Text { return here.ExternalID }), err
}

func (p *plan) findSessions(ctx context.Context, keys []models.Text) (map[models.Text]*sessionRow, error) {
	if len(keys) == 0 {
		return nil, nil
	}
	found, err := postgres.All[*sessionRow](ctx, withKeys(sessionKeys(p.db, p.user).Where("version_id IS NULL"), keys))
	return byKey(found, sessionExternalID), err
}

func sessionExternalID(session *sessionRow) *models.Text { return session.ExternalID }
