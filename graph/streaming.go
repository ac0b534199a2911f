package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AppendChunk(ctx context.Context, input models.AppendChunkInput) (*models.MessageVersion, error) {
	scope := access.From(ctx)
	if err := r.Chat.AppendChunk(ctx, scope, input); err != nil {
		return nil, err
	}
	// Reading the text back after every chunk would take time in the square of its length, so it is read only on request.
	if slices.ContainsFunc(graphql.CollectAllFields(ctx), func(field string) bool { return field == "content" || field == "parts" || field == "toolCalls" }) {
		return r.Chat.Version(ctx, scope, input.VersionID)
	}
	return r.Chat.VersionWithoutContent(ctx, scope, input.VersionID)
}

func (r mutationResolver) SetToolResult(ctx context.Context, input models.SetToolResultInput) (*models.MessageVersion, error) {
	return r.Assistant.SetToolResult(ctx, access.From(ctx), input)
}

func (r mutationResolver) FinishVersion(ctx context.Context, input models.FinishVersionInput) (*models.MessageVersion, error) {
	return r.Chat.FinishVersion(ctx, access.From(ctx), input)
}
