package assistant

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/format/prompt"
	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/models"
)

// ReplyContext returns the first request that GenerateReply would make for the parent. For a nil parent, it returns
// what would precede a new message of the user at the end of the worldLine. It needs no configured model.
func (a *Assistant) ReplyContext(ctx context.Context, scope access.Scope, conversation uuid.UUID, parent *uuid.UUID, given *models.ReplyOptions) (*models.ContextWindow, error) {
	resolved, err := a.completeOptions(given)
	if err != nil {
		return nil, err
	}
	options, size := promptOptions(resolved), *resolved.ContextSize
	if options.AwaitsQuestion = parent == nil; options.AwaitsQuestion {
		size = max(size-1, 0)
	}
	history, err := a.Chat.ReplyHistory(ctx, scope, conversation, parent, size)
	if err != nil {
		return nil, err
	}
	if err := a.addFiles(ctx, scope, history); err != nil {
		return nil, err
	}
	request := prompt.Build(history, options)
	messages, err := models.EncodeJSON(request.Messages)
	return &models.ContextWindow{Nodes: request.Nodes, RequestMessages: messages}, err
}

// addFiles puts the uploaded files into the user's messages of the history.
func (a *Assistant) addFiles(ctx context.Context, scope access.Scope, history prompt.History) error {
	versions := make([]*models.MessageVersion, len(history.Entries))
	for i, entry := range history.Entries {
		if models.Deref(entry.Node.Role) == models.RoleUser {
			versions[i] = entry.Version
		}
	}
	versions, err := a.Files.ForModel(ctx, scope, versions)
	for i, version := range versions {
		history.Entries[i].Version = cmp.Or(version, history.Entries[i].Version)
	}
	return err
}
