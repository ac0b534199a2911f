package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AppendMessage(ctx context.Context, input models.AppendMessageInput) (*models.ChatNode, error) {
	return r.Chat.AppendMessage(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) AppendSeparator(ctx context.Context, input models.AppendSeparatorInput) (*models.ChatNode, error) {
	return r.Chat.AppendSeparator(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) CreateBranch(ctx context.Context, input models.CreateBranchInput) (*models.ChatNode, error) {
	return r.Chat.CreateBranch(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) UpdateNode(ctx context.Context, id uuid.UUID, input models.UpdateNodeInput) (*models.ChatNode, error) {
	return r.Chat.UpdateNode(ctx, tokens.UserID(ctx), id, input)
}

func (r mutationResolver) DeleteNode(ctx context.Context, id uuid.UUID, subtree *bool) (*models.DeleteNodePayload, error) {
	return r.Chat.DeleteNode(ctx, tokens.UserID(ctx), id, models.Deref(subtree))
}

func (r nodeResolver) Conversation(ctx context.Context, node *models.ChatNode) (*models.Conversation, error) {
	return loadOwner(ctx, node, "conversation", func(n *models.ChatNode) uuid.UUID { return n.ConversationID }, r.Chat.ConversationsByID)
}

func (r nodeResolver) Parent(ctx context.Context, node *models.ChatNode) (*models.ChatNode, error) {
	return loadOne(ctx, node, "parent", func(n *models.ChatNode) uuid.UUID { return models.Deref(n.ParentID) }, r.Chat.NodesByID)
}

func (r nodeResolver) Children(ctx context.Context, node *models.ChatNode) ([]*models.ChatNode, error) {
	return loadMany(ctx, node, "children", (*models.ChatNode).Key, r.Chat.Children)
}

//nolint:revive // gqlgen spells the name.
func (r nodeResolver) SiblingIds(ctx context.Context, node *models.ChatNode) ([]uuid.UUID, error) {
	return loadValues(ctx, node, "siblingIds", (*models.ChatNode).SiblingGroup, r.Chat.ChildIDs)
}

func (r nodeResolver) CurrentVersion(ctx context.Context, node *models.ChatNode) (*models.MessageVersion, error) {
	return loadOne(ctx, node, "currentVersion", (*models.ChatNode).Key, with(r.Chat.CurrentVersions, scopeOf(ctx).columns.versions))
}

func (r nodeResolver) Versions(ctx context.Context, node *models.ChatNode) ([]*models.MessageVersion, error) {
	return loadMany(ctx, node, "versions", (*models.ChatNode).Key, with(r.Chat.Versions, scopeOf(ctx).columns.versions))
}
