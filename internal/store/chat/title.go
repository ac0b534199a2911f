package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// offerTitle titles a conversation that has none yet with a user's new message.
func (t *tree) offerTitle(node *models.ChatNode, version *models.MessageVersion) {
	if t.TitleSource == models.TitleNone && models.Deref(node.Role) == models.RoleUser && !version.Status.Open() && t.TitleFrom(version.Content()) {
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

func (t *tree) titleFromFirstMessage(ctx context.Context) error {
	text, err := firstUserText(ctx, t.tx, t.Conversation)
	t.Rename(nil)
	t.TitleFrom(text)
	return err
}

// FirstUserText is what a title is made from: the earliest user message that has text. It is empty where there is none.
func (s *Store) FirstUserText(ctx context.Context, conversation *models.Conversation) (models.Text, error) {
	return firstUserText(ctx, s.DB.Reads, conversation)
}

func firstUserText(ctx context.Context, db bun.IDB, conversation *models.Conversation) (models.Text, error) {
	for after := 0; ; {
		node, err := postgres.First[models.ChatNode](ctx, nodesOf(db, conversation.UserID, conversation.ID).
			Where("role = ? AND sequence > ?", models.RoleUser, after).Order("sequence").Limit(1))
		if node == nil {
			return "", err
		}
		version, err := postgres.First[models.MessageVersion](ctx,
			postgres.Owned[models.MessageVersion](db, conversation.UserID).Where("node_id = ? AND is_current", node.ID))
		if err != nil {
			return "", err
		}
		if version != nil && !version.Status.Open() && models.Excerpt(version.Content()) != "" {
			return version.Content(), nil
		}
		after = node.Sequence
	}
}

// SetModelTitle replaces the title that `seen` has with a model's, unless it has changed since.
func (s *Store) SetModelTitle(ctx context.Context, seen *models.Conversation, title models.Text) (*models.Conversation, error) {
	return s.changeTree(ctx, seen.UserID, seen.ID, func(_ context.Context, t *tree) error {
		if t.Title == seen.Title && t.TitleSource == seen.TitleSource {
			t.Title, t.TitleSource, t.updated = title, models.TitleModel, true
		}
		return nil
	})
}
