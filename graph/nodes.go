package graph

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/engine"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AppendMessage(ctx context.Context, input models.AppendMessageInput) (*models.ChatNode, error) {
	return r.Chat.AppendMessage(ctx, access.From(ctx), input)
}

func (r mutationResolver) AppendMessages(ctx context.Context, input models.AppendMessagesInput) ([]*models.ChatNode, error) {
	return r.Chat.AppendMessages(ctx, access.From(ctx), input)
}

func (r mutationResolver) AppendSeparator(ctx context.Context, input models.AppendSeparatorInput) (*models.ChatNode, error) {
	return r.Chat.AppendSeparator(ctx, access.From(ctx), input)
}

func (r mutationResolver) CreateBranch(ctx context.Context, input models.CreateBranchInput) (*models.ChatNode, error) {
	return r.Chat.CreateBranch(ctx, access.From(ctx), input)
}

func (r mutationResolver) UpdateNode(ctx context.Context, id uuid.UUID, input models.UpdateNodeInput) (*models.ChatNode, error) {
	return r.Chat.UpdateNode(ctx, access.From(ctx), id, input)
}

func (r mutationResolver) DeleteNode(ctx context.Context, id uuid.UUID, subtree *bool) (*models.DeleteNodePayload, error) {
	return r.Chat.DeleteNode(ctx, access.From(ctx), id, models.Deref(subtree))
}

func (r nodeResolver) Conversation(ctx context.Context, node *models.ChatNode) (*models.Conversation, error) {
	return engine.LoadRequired(ctx, node, func(n *models.ChatNode) uuid.UUID { return n.ConversationID }, r.Chat.ConversationsByID)
}

func (r nodeResolver) Parent(ctx context.Context, node *models.ChatNode) (*models.ChatNode, error) {
	return engine.LoadByID(ctx, node, func(n *models.ChatNode) uuid.UUID { return models.Deref(n.ParentID) }, r.Chat.NodesByID)
}

func (r nodeResolver) Children(ctx context.Context, node *models.ChatNode) ([]*models.ChatNode, error) {
	return engine.Load(ctx, node, (*models.ChatNode).Key, r.Chat.Children)
}

//nolint:revive // gqlgen spells the name.
func (r nodeResolver) SiblingIds(ctx context.Context, node *models.ChatNode) ([]uuid.UUID, error) {
	return engine.Load(ctx, node, (*models.ChatNode).SiblingGroup, r.Chat.ChildIDs)
}

func (r nodeResolver) CurrentVersion(ctx context.Context, node *models.ChatNode) (*models.MessageVersion, error) {
	return engine.Load(ctx, node, engine.Itself, r.Chat.CurrentVersions)
}

func (r nodeResolver) Versions(ctx context.Context, node *models.ChatNode) ([]*models.MessageVersion, error) {
	return engine.Load(ctx, node, (*models.ChatNode).Key, r.Chat.Versions)
}
