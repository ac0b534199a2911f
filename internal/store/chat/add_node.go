package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// nodeRequest holds what the calls that add a node have in common.
type nodeRequest struct {
	// name and input identify the request, so that a retry is recognised.
	name  string
	input any

	id           *uuid.UUID
	externalID   *models.Text
	conversation uuid.UUID
	// role and message are nil for a separator.
	role    *models.Role
	message *models.MessageInput
	// place adds the node to the locked tree. If it is nil, the node goes to the end of the worldLine, provided
	// that this is at expectedLeaf.
	place        func(context.Context, *lockedTree, newNode) error
	expectedLeaf models.Optional[*uuid.UUID]
}

// newNode is a node that has not been placed yet. If it is a message, it comes with its first version.
type newNode struct {
	*models.ChatNode
	version *models.MessageVersion
}

func (n newNode) clone() newNode {
	if n.ChatNode = new(*n.ChatNode); n.version != nil {
		n.version = new(*n.version)
	}
	return n
}

// AppendMessage adds a message at the end of the worldLine. It returns STALE_LEAF if the input expects the
// worldLine to end at another node.
func (s *Store) AppendMessage(ctx context.Context, scope access.Scope, input models.AppendMessageInput) (*models.ChatNode, error) {
	return s.addNode(ctx, scope, nodeRequest{
		name: "appendMessage", input: input, id: input.ID, externalID: input.ExternalID,
		conversation: input.ConversationID, role: &input.Role, message: &input.Message, expectedLeaf: input.ExpectedLeafID,
	})
}

// AppendSeparator adds a separator at the end of the worldLine.
func (s *Store) AppendSeparator(ctx context.Context, scope access.Scope, input models.AppendSeparatorInput) (*models.ChatNode, error) {
	return s.addNode(ctx, scope, nodeRequest{
		name: "appendSeparator", input: input, id: input.ID, conversation: input.ConversationID,
	})
}

// CreateBranch adds a message under any node, or as a new root, and switches the worldLine to it.
func (s *Store) CreateBranch(ctx context.Context, scope access.Scope, input models.CreateBranchInput) (*models.ChatNode, error) {
	return s.addNode(ctx, scope, nodeRequest{
		name: "createBranch", input: input, id: input.ID, externalID: input.ExternalID,
		conversation: input.ConversationID, role: &input.Role, message: &input.Message,
		place: func(ctx context.Context, t *lockedTree, node newNode) error {
			return t.branch(ctx, input.ParentID, node, input.BookmarkPrevious)
		},
	})
}

func (s *Store) addNode(ctx context.Context, scope access.Scope, request nodeRequest) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "add a node")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.ChatNode]{
		Scope: scope, Name: request.name, Input: request.input, IDs: []*uuid.UUID{request.id, models.Deref(request.message).ID},
		Create: func(hash []byte) (*models.ChatNode, error) {
			if err := s.files.Describe(ctx, scope, models.Deref(request.message).Parts...); err != nil {
				return nil, err
			}
			node, err := request.newNode(scope, s.limits, hash)
			if err == nil && request.place == nil {
				// Sharing a commit is cheaper, but only a node that goes alone can wait for its conversation's lock.
				if stored, err := s.appendInGroup(ctx, &pendingAppend{scope: scope, node: node, expectedLeaf: request.expectedLeaf}); stored != nil || err != nil {
					return stored, err
				}
			}
			if err := s.checkQuotaIfValid(ctx, scope, err); err != nil {
				return nil, err
			}
			_, err = s.changeTree(ctx, scope, request.conversation, func(ctx context.Context, t *lockedTree) error {
				if request.place != nil {
					return request.place(ctx, t, node)
				}
				if err := t.checkLeaf(request.expectedLeaf); err != nil {
					return err
				}
				return t.appendToWorldLine(ctx, node)
			})
			return node.ChatNode, err
		},
		LoadExisting: func(existing postgres.Object) (*models.ChatNode, error) {
			if existing.Kind == models.KindNode {
				return s.Node(ctx, scope, existing.ID)
			}
			version, err := s.Version(ctx, scope, existing.ID)
			if err != nil {
				return nil, err
			}
			return s.Node(ctx, scope, version.NodeID)
		},
	})
}

func (r nodeRequest) newNode(scope access.Scope, limits models.Limits, hash []byte) (newNode, error) {
	node := newNode{ChatNode: &models.ChatNode{
		Owned: models.Owned{ID: models.NewID(r.id), UserID: scope.Owner()}, ConversationID: r.conversation, ExternalID: r.externalID,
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
	version, err := r.message.NewVersion(scope.Owner(), limits)
	check.Fail(err)
	if version.ID == node.ID {
		check.Fail(models.BadInput("id", "a node and its version need different ids"))
	}
	version.ConversationID, version.NodeID, version.Position = r.conversation, node.ID, 1
	if r.message.ID != nil {
		version.RequestHash = hash
	}
	node.Kind, node.VersionCount, node.version = models.NodeMessage, 1, version
	return node, check.Err()
}

// endsAt reports whether the worldLine ends at that node. For nil, it reports whether the worldLine is empty.
func (t *lockedTree) endsAt(leaf *uuid.UUID) bool {
	if leaf == nil || t.LeafID == nil {
		return leaf == t.LeafID
	}
	return *leaf == *t.LeafID
}

// checkLeaf returns STALE_LEAF if the worldLine is expected to end somewhere else.
func (t *lockedTree) checkLeaf(expected models.Optional[*uuid.UUID]) error {
	if leaf, given := expected.ValueOK(); !given || t.endsAt(leaf) {
		return nil
	}
	if t.LeafID == nil {
		return models.Errorf(models.CodeStaleLeaf, "the conversation is empty, so its worldLine does not end at expectedLeafId").With("leafId", nil)
	}
	return models.Errorf(models.CodeStaleLeaf, "the worldLine ends at %s, not at expectedLeafId", t.LeafID).With("leafId", t.LeafID.String())
}

// appendToWorldLine stores the node as the new end of the worldLine.
func (t *lockedTree) appendToWorldLine(ctx context.Context, node newNode) error {
	t.placeAtEnd(node)
	return t.insertNode(ctx, node)
}

func (t *lockedTree) placeAtEnd(node newNode) {
	node.ParentID, node.Depth = t.LeafID, t.PathLength
	extendWorldLine(t.Conversation, node.ChatNode)
}

// admitNode counts a node, makes it the last of its siblings, and records its event.
func (t *lockedTree) admitNode(node newNode) error {
	if err := CheckNodeCount(t.store.limits, t.NodeCount+1); err != nil {
		return err
	}
	countNode(t.Conversation, node.ChatNode)
	node.Position = node.Sequence
	t.recordEvent(models.EventNodeAdded, node)
	return nil
}

// insertNode stores a node as the last of its siblings. The node's parent and depth must be set.
func (t *lockedTree) insertNode(ctx context.Context, node newNode) error {
	if err := t.admitNode(node); err != nil {
		return err
	}
	if _, err := t.tx.NewInsert().Model(node.ChatNode).Returning("created_at").Exec(ctx); err != nil {
		if postgres.Violates(err, "chat_nodes_external_id") {
			return errExternalIDTaken(node.ExternalID)
		}
		return err
	}
	t.LastActivityAt = node.CreatedAt
	if node.version == nil {
		return nil
	}
	node.version.CreatedAt = node.CreatedAt
	return t.insertVersion(ctx, node.ChatNode, node.version)
}

// branch stores the node under a parent, or as a root if parentID is nil, and ends the worldLine at it.
func (t *lockedTree) branch(ctx context.Context, parentID *uuid.UUID, node newNode, bookmarkPrevious bool) error {
	if t.endsAt(parentID) {
		return t.appendToWorldLine(ctx, node)
	}
	var path treePath
	if parentID != nil {
		parent, err := nodeIn(ctx, t.tx, t.scope, t.Conversation, "parentId", *parentID)
		if err != nil {
			return err
		}
		if path, err = pathEndingAt(ctx, t.tx, t.scope, parent); err != nil {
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
	if err := t.appendToWorldLine(ctx, node); err != nil {
		return err
	}
	t.recordSwitch(previous)
	return nil
}
