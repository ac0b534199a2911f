package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// nodeRequest is what the calls that add a node have in common.
type nodeRequest struct {
	name  string
	input any

	id           *uuid.UUID
	externalID   *models.Text
	conversation uuid.UUID
	// role and message are nil for a separator.
	role    *models.Role
	message *models.MessageInput
	// place adds the node to the locked tree.
	place func(context.Context, *tree, newNode) error
}

// newNode is a node that has no place yet, with its first version if it is a message.
type newNode struct {
	*models.ChatNode
	version *models.MessageVersion
}

// AppendMessage adds a message at the end of the worldLine. Where that is not
// the expected leaf, it fails with STALE_LEAF.
func (s *Store) AppendMessage(ctx context.Context, user uuid.UUID, input models.AppendMessageInput) (*models.ChatNode, error) {
	return s.addNode(ctx, user, nodeRequest{
		name: "appendMessage", input: input, id: input.ID, externalID: input.ExternalID,
		conversation: input.ConversationID, role: &input.Role, message: &input.Message,
		place: func(ctx context.Context, t *tree, node newNode) error {
			if expected, given := input.ExpectedLeafID.ValueOK(); given && !t.endsAt(expected) {
				return t.errStaleLeaf()
			}
			return t.grow(ctx, node)
		},
	})
}

// AppendSeparator adds a separator at the end of the worldLine.
func (s *Store) AppendSeparator(ctx context.Context, user uuid.UUID, input models.AppendSeparatorInput) (*models.ChatNode, error) {
	return s.addNode(ctx, user, nodeRequest{
		name: "appendSeparator", input: input, id: input.ID, conversation: input.ConversationID,
		place: func(ctx context.Context, t *tree, node newNode) error { return t.grow(ctx, node) },
	})
}

// CreateBranch adds a message under any node, or as a new root, and switches the worldLine to it.
func (s *Store) CreateBranch(ctx context.Context, user uuid.UUID, input models.CreateBranchInput) (*models.ChatNode, error) {
	return s.addNode(ctx, user, nodeRequest{
		name: "createBranch", input: input, id: input.ID, externalID: input.ExternalID,
		conversation: input.ConversationID, role: &input.Role, message: &input.Message,
		place: func(ctx context.Context, t *tree, node newNode) error {
			return t.branch(ctx, input.ParentID, node, input.BookmarkPrevious)
		},
	})
}

func (s *Store) addNode(ctx context.Context, user uuid.UUID, request nodeRequest) (*models.ChatNode, error) {
	return postgres.Once(ctx, s.DB, postgres.Creation[*models.ChatNode]{
		User: user, Name: request.name, Input: request.input, IDs: []*uuid.UUID{request.id, models.Deref(request.message).ID},
		Create: func(hash []byte) (*models.ChatNode, error) {
			node, err := request.newNode(user, s.Limits, hash)
			if err := s.admit(ctx, user, err); err != nil {
				return nil, err
			}
			_, err = s.changeTree(ctx, user, request.conversation, func(ctx context.Context, t *tree) error {
				return request.place(ctx, t, node)
			})
			return node.ChatNode, err
		},
		Recall: func(made postgres.Identity) (*models.ChatNode, error) {
			if made.Kind == models.KindNode {
				return s.Node(ctx, user, made.ID)
			}
			version, err := s.Version(ctx, user, made.ID)
			if err != nil {
				return nil, err
			}
			return s.Node(ctx, user, version.NodeID)
		},
	})
}

func (r nodeRequest) newNode(user uuid.UUID, limits models.Limits, hash []byte) (newNode, error) {
	node := newNode{ChatNode: &models.ChatNode{
		Owned: models.Owned{ID: models.NewID(r.id), UserID: user}, ConversationID: r.conversation, ExternalID: r.externalID,
		Kind: models.NodeSeparator, Role: r.role, Metadata: models.EmptyObject, RequestHash: hash,
	}}
	if r.message == nil {
		return node, nil
	}
	check := limits.Check()
	check.Key("externalId", r.externalID)
	if *r.role == models.RoleTool {
		check.Fail(models.BadInput("role", "a TOOL message cannot be added; put the result in its toolCall part"))
	}
	version, err := r.message.NewVersion(user, limits)
	check.Fail(err)
	if version.ID == node.ID {
		check.Fail(models.BadInput("id", "a node and its version need different ids"))
	}
	version.ConversationID, version.NodeID, version.Position, version.RequestHash = r.conversation, node.ID, 1, hash
	node.Kind, node.VersionCount, node.version = models.NodeMessage, 1, version
	return node, check.Err()
}

// endsAt reports whether the worldLine ends at that node, or for nil is empty.
func (t *tree) endsAt(leaf *uuid.UUID) bool {
	if leaf == nil || t.LeafID == nil {
		return leaf == t.LeafID
	}
	return *leaf == *t.LeafID
}

func (t *tree) errStaleLeaf() error {
	if t.LeafID == nil {
		return models.Errorf(models.CodeStaleLeaf, "the conversation is empty, so its worldLine does not end at expectedLeafId").With("leafId", nil)
	}
	return models.Errorf(models.CodeStaleLeaf, "the worldLine ends at %s, not at expectedLeafId", t.LeafID).With("leafId", t.LeafID.String())
}

// grow puts the node at the end of the worldLine.
func (t *tree) grow(ctx context.Context, node newNode) error {
	node.ParentID, node.Depth, node.OnWorldLine = t.LeafID, t.PathLength, true
	t.LeafID, t.PathLength = &node.ID, node.Depth+1
	return t.insertNode(ctx, node)
}

// insertNode stores a node that has its parent and depth, as the last of its siblings.
func (t *tree) insertNode(ctx context.Context, node newNode) error {
	if limit := t.store.Limits.NodesPerConversation; t.NodeCount >= limit {
		return models.LimitExceeded(limit, "the conversation has reached its limit of %d nodes", limit)
	}
	t.NodeCount++
	t.LastSequence++
	node.Sequence, node.Position = t.LastSequence, t.LastSequence
	if _, err := t.tx.NewInsert().Model(node.ChatNode).Returning("created_at").Exec(ctx); err != nil {
		if postgres.Violates(err, "chat_nodes_external_id") {
			return errExternalIDTaken(node.ExternalID)
		}
		return err
	}
	t.LastActivityAt = node.CreatedAt
	t.announce(models.EventNodeAdded, node)
	if node.version == nil {
		return nil
	}
	node.version.CreatedAt = node.CreatedAt
	return t.insertVersion(ctx, node.ChatNode, node.version)
}

// branch puts the node under a parent, or for nil among the roots, and ends the worldLine there.
func (t *tree) branch(ctx context.Context, parentID *uuid.UUID, node newNode, bookmarkPrevious bool) error {
	if t.endsAt(parentID) {
		return t.grow(ctx, node)
	}
	var path route
	if parentID != nil {
		parent, err := nodeIn(ctx, t.tx, t.Conversation, "parentId", *parentID)
		if err != nil {
			return err
		}
		if path, err = routeTo(ctx, t.tx, parent); err != nil {
			return err
		}
	}
	previous := t.LeafID
	if bookmarkPrevious {
		if _, err := t.bookmark(ctx, *previous, models.Optional[*models.Text]{}); err != nil {
			return err
		}
	}
	if err := t.moveWorldLine(ctx, path); err != nil {
		return err
	}
	t.LeafID = parentID
	if err := t.grow(ctx, node); err != nil {
		return err
	}
	t.announceSwitch(previous)
	return nil
}
