package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// UpdateNode changes a node's flags or metadata.
func (s *Store) UpdateNode(ctx context.Context, user, id uuid.UUID, input models.UpdateNodeInput) (*models.ChatNode, error) {
	_, node, err := changeAt(ctx, s, user, id, func(ctx context.Context, t *tree, node *models.ChatNode) error {
		if err := input.Apply(node, s.Limits); err != nil {
			return err
		}
		t.announce(models.EventNodeUpdated, node)
		return updateColumns(ctx, t.tx, node, "hidden", "pinned", "metadata")
	})
	return node, err
}

// SetBookmark bookmarks a node, or changes the label of its bookmark.
func (s *Store) SetBookmark(ctx context.Context, user, nodeID uuid.UUID, label models.Optional[*models.Text]) (*models.Bookmark, error) {
	check := s.Limits.Check()
	if check.Name("label", label.Value()); check.Err() != nil {
		return nil, check.Err()
	}
	var bookmark *models.Bookmark
	_, _, err := changeAt(ctx, s, user, nodeID, func(ctx context.Context, t *tree, node *models.ChatNode) (err error) {
		bookmark, err = t.bookmark(ctx, node.ID, label)
		return err
	})
	return bookmark, err
}

// bookmark keeps the place and time of a bookmark that is there already, and its label unless one is given.
func (t *tree) bookmark(ctx context.Context, nodeID uuid.UUID, label models.Optional[*models.Text]) (*models.Bookmark, error) {
	node, err := postgres.First[models.ChatNode](ctx, t.tx.NewRaw(`
		UPDATE chat_nodes SET
			bookmark_position = coalesce(bookmark_position, ?),
			bookmarked_at = coalesce(bookmarked_at, clock_timestamp()),
			bookmark_label = CASE WHEN ? THEN ? ELSE bookmark_label END
		WHERE id = ? AND user_id = ? RETURNING *`, t.nextRevision(), label.IsSet(), label.Value(), nodeID, t.UserID))
	if err != nil {
		return nil, err
	}
	t.updated = true
	return node.Bookmark(), nil
}

// RemoveBookmark takes a node's bookmark away, if it has one.
func (s *Store) RemoveBookmark(ctx context.Context, user, nodeID uuid.UUID) (*models.Conversation, error) {
	conversation, _, err := changeAt(ctx, s, user, nodeID, func(ctx context.Context, t *tree, node *models.ChatNode) error {
		if node.Bookmark() == nil {
			return nil
		}
		t.updated = true
		node.BookmarkPosition, node.BookmarkLabel, node.BookmarkedAt = nil, nil, nil
		return updateColumns(ctx, t.tx, node, "bookmark_position", "bookmark_label", "bookmarked_at")
	})
	return conversation, err
}
