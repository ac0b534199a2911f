package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/thoughtline/thoughtline/internal/platform/tokens"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AppendChunk(ctx context.Context, input models.AppendChunkInput) (*models.MessageVersion, error) {
	user := tokens.UserID(ctx)
	if err := r.Chat.AppendChunk(ctx, user, input); err != nil {
		return nil, err
	}
	// Reading the text back after every chunk would cost the square of its length.
	if slices.ContainsFunc(graphql.CollectAllFields(ctx), func(field string) bool { return field == "content" || field == "parts" || field == "toolCalls" }) {
		return r.Chat.Version(ctx, user, input.VersionID)
	}
	return r.Chat.VersionWithoutContent(ctx, user, input.VersionID)
}

func (r mutationResolver) SetToolResult(ctx context.Context, input models.SetToolResultInput) (*models.MessageVersion, error) {
	return r.Assistant.SetToolResult(ctx, tokens.UserID(ctx), input)
}

func (r mutationResolver) FinishVersion(ctx context.Context, input models.FinishVersionInput) (*models.MessageVersion, error) {
	return r.Chat.FinishVersion(ctx, tokens.UserID(ctx), input)
}
