package chat

import (
	"context"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// UpdateNode changes a node's flags or metadata.
func (s *Store) UpdateNode(ctx context.Context, scope access.Scope, id uuid.UUID, input models.UpdateNodeInput) (_ *models.ChatNode, err error) {
	defer failure.Wrap(&err, "update a node")
	_, node, err := changeTreeAt(ctx, s, scope, id, func(ctx context.Context, t *lockedTree, node *models.ChatNode) error {
		if err := input.Apply(node, s.limits); err != nil {
			return err
		}
		t.recordEvent(models.EventNodeUpdated, node)
		if err := updateColumns(ctx, t.tx, node, "hidden", "pinned", "metadata"); err != nil || !input.Hidden.IsSet() {
			return err
		}
		return t.refreshExcerptAfter(ctx, node)
	})
	return node, err
}

// SetBookmark bookmarks a node, or changes the label of its bookmark.
func (s *Store) SetBookmark(ctx context.Context, scope access.Scope, nodeID uuid.UUID, label models.Optional[*models.Text]) (_ *models.Bookmark, err error) {
	defer failure.Wrap(&err, "set a bookmark")
	check := s.limits.Check()
	if check.Name("label", label.Value()); check.Err() != nil {
		return nil, check.Err()
	}
	var bookmark *models.Bookmark
	_, _, err = changeTreeAt(ctx, s, scope, nodeID, func(ctx context.Context, t *lockedTree, node *models.ChatNode) (err error) {
		bookmark, err = t.bookmark(ctx, node.ID, label)
		return err
	})
	return bookmark, err
}

// bookmark sets a node's bookmark. An existing bookmark keeps its position and time, and also its label unless a
// new one is given.
func (t *lockedTree) bookmark(ctx context.Context, nodeID uuid.UUID, label models.Optional[*models.Text]) (*models.Bookmark, error) {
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

// RemoveBookmark removes a node's bookmark, if it has one.
func (s *Store) RemoveBookmark(ctx context.Context, scope access.Scope, nodeID uuid.UUID) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "remove a bookmark")
	conversation, _, err := changeTreeAt(ctx, s, scope, nodeID, func(ctx context.Context, t *lockedTree, node *models.ChatNode) error {
		if node.Bookmark() == nil {
			return nil
		}
		t.updated = true
		node.BookmarkPosition, node.BookmarkLabel, node.BookmarkedAt = nil, nil, nil
		return updateColumns(ctx, t.tx, node, "bookmark_position", "bookmark_label", "bookmarked_at")
	})
	return conversation, err
}
