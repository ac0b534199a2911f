package chat

import (
	"context"

	"github.com/thoughtline/thoughtline/internal/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// offerTitle titles a conversation that has none yet with a user's new message.
func (t *tree) offerTitle(node *models.ChatNode, version *models.MessageVersion) {
	if t.TitleSource == models.TitleNone && models.Deref(node.Role) == models.RoleUser && t.TitleFrom(version.Content()) {
		t.updated = true
	}
}

// refreshExcerpt keeps text that was deleted or overwritten from living on in the title.
func (t *tree) refreshExcerpt(ctx context.Context) error {
	if t.TitleSource != models.TitleExcerpt && t.TitleSource != models.TitleNone {
		return nil
	}
	before := t.Title
	err := t.titleFromFirstMessage(ctx)
	t.updated = t.updated || t.Title != before
	return err
}

// titleFromFirstMessage takes the excerpt from the earliest user message that has text.
func (t *tree) titleFromFirstMessage(ctx context.Context) error {
	t.Rename(nil)
	for after := 0; ; {
		node, err := postgres.First[models.ChatNode](ctx,
			t.nodes().Where("role = ? AND sequence > ?", models.RoleUser, after).Order("sequence").Limit(1))
		if node == nil {
			return err
		}
		version, err := postgres.First[models.MessageVersion](ctx, t.versionsOf(node.ID).Where("is_current"))
		if err != nil || t.TitleFrom(version.Content()) {
			return err
		}
		after = node.Sequence
	}
}
