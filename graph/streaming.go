package graph

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

func (r mutationResolver) AppendChunk(ctx context.Context, input models.AppendChunkInput) (*models.MessageVersion, error) {
	if err := r.Chat.AppendChunk(ctx, access.From(ctx), input); err != nil {
		return nil, err
	}
	return r.streamedVersion(ctx, input.VersionID)
}

func (r mutationResolver) KeepAlive(ctx context.Context, versionID uuid.UUID) (*models.MessageVersion, error) {
	if err := r.Chat.KeepAlive(ctx, access.From(ctx), versionID); err != nil {
		return nil, err
	}
	return r.streamedVersion(ctx, versionID)
}

// streamedVersion reads the text only on request, because reading it back after every chunk would take time in the
// square of its length.
func (r mutationResolver) streamedVersion(ctx context.Context, id uuid.UUID) (*models.MessageVersion, error) {
	if slices.ContainsFunc(graphql.CollectAllFields(ctx), func(field string) bool { return field == "content" || field == "parts" || field == "toolCalls" }) {
		return r.Chat.Version(ctx, access.From(ctx), id)
	}
	return r.Chat.VersionWithoutContent(ctx, access.From(ctx), id)
}

func (r mutationResolver) SetToolResult(ctx context.Context, input models.SetToolResultInput) (*models.MessageVersion, error) {
	return r.Assistant.SetToolResult(ctx, access.From(ctx), input)
}

func (r mutationResolver) FinishVersion(ctx context.Context, input models.FinishVersionInput) (*models.MessageVersion, error) {
	return r.Chat.FinishVersion(ctx, access.From(ctx), input)
}

func (r mutationResolver) ReopenVersion(ctx context.Context, id uuid.UUID, expectedRevision int) (*models.MessageVersion, error) {
	return r.Chat.ReopenVersion(ctx, access.From(ctx), id, expectedRevision)
}
