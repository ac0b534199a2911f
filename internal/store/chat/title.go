package chat

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/models"
)

// titleIfUntitled titles a conversation that has no title yet with a new message.
func (t *lockedTree) titleIfUntitled(node *models.ChatNode, version *models.MessageVersion) {
	if t.TitleSource == models.TitleNone && TitleFromMessage(t.Conversation, node, version) {
		t.updated = true
	}
}

// reportNewExcerpt calls the store's hook if a change has titled the conversation with the start of a message.
func (t *lockedTree) reportNewExcerpt(ctx context.Context, before *models.Conversation) error {
	retitled := t.TitleSource != before.TitleSource || t.Title != before.Title
	if retitled && t.TitleSource == models.TitleExcerpt && t.store.onExcerpt != nil {
		return t.store.onExcerpt(ctx, t.tx, t.Conversation)
	}
	return nil
}

// refreshExcerpt makes an automatic title anew, so that deleted or overwritten text does not live on in it.
func (t *lockedTree) refreshExcerpt(ctx context.Context) error {
	if !t.hasAutomaticTitle() {
		return nil
	}
	before := t.Title
	err := t.titleFromFirstMessage(ctx)
	t.updated = t.updated || t.Title != before
	return err
}

// refreshExcerptAfter is refreshExcerpt after a change to one node. Only a user's message can affect the title.
func (t *lockedTree) refreshExcerptAfter(ctx context.Context, node *models.ChatNode) error {
	if models.Deref(node.Role) != models.RoleUser {
		return nil
	}
	if t.TitleSource != models.TitleNone {
		return t.refreshExcerpt(ctx)
	}
	// No other message of an untitled conversation can serve, so none is read.
	version, err := currentVersion(ctx, t.tx, t.scope, node)
	if version != nil {
		t.titleIfUntitled(node, version)
	}
	return err
}

// refreshExcerptAfterVersion is refreshExcerptAfter for a change to the text of a version.
func (t *lockedTree) refreshExcerptAfterVersion(ctx context.Context, version *models.MessageVersion) error {
	if !t.hasAutomaticTitle() || !version.IsCurrent {
		return nil
	}
	node, err := postgres.Get[models.ChatNode](ctx, t.tx, t.scope, version.NodeID, postgres.NoLock)
	if err != nil {
		return err
	}
	return t.refreshExcerptAfter(ctx, node)
}

// hasAutomaticTitle reports whether the title comes neither from the user nor from a model.
func (t *lockedTree) hasAutomaticTitle() bool {
	return t.TitleSource == models.TitleExcerpt || t.TitleSource == models.TitleNone
}

func (t *lockedTree) titleFromFirstMessage(ctx context.Context) error {
	text, err := firstUserText(ctx, t.tx, t.scope, t.Conversation)
	t.Rename(nil)
	t.TitleFrom(text)
	return err
}

// FirstUserText returns the text that an automatic title is made from. It is empty if no message can serve.
func (s *Store) FirstUserText(ctx context.Context, scope access.Scope, conversation *models.Conversation) (_ models.Text, err error) {
	defer failure.Wrap(&err, "load the text for a title")
	return firstUserText(ctx, s.db.Reads, scope, conversation)
}

// Messages without text, such as pictures, are passed over inside Postgres. OFFSET 0 makes it check the nodes in their
// order, and stop at the first.
const firstWithTextSQL = `
	SELECT * FROM (? OFFSET 0) AS node WHERE (
		SELECT plain_text IS NOT NULL OR parts @> '[{"kind": "text"}]' FROM message_versions WHERE node_id = node.id AND is_current)
	ORDER BY sequence LIMIT 1`

func currentVersion(ctx context.Context, db bun.IDB, scope access.Scope, node *models.ChatNode) (*models.MessageVersion, error) {
	return postgres.First[models.MessageVersion](ctx, postgres.Select[models.MessageVersion](db, scope).Where("node_id = ? AND is_current", node.ID))
}

func firstUserText(ctx context.Context, db bun.IDB, scope access.Scope, conversation *models.Conversation) (models.Text, error) {
	for after := 0; ; {
		prompts := nodesOf(db, scope, conversation.ID).Where("role = ? AND sequence > ?", models.RoleUser, after).Order("sequence")
		node, err := postgres.First[models.ChatNode](ctx, db.NewRaw(firstWithTextSQL, prompts))
		if node == nil {
			return "", err
		}
		version, err := currentVersion(ctx, db, scope, node)
		if err != nil {
			return "", err
		}
		if version != nil && TitleFromMessage(new(models.Conversation), node, version) {
			return version.Content(), nil
		}
		after = node.Sequence
	}
}

// SetModelTitle gives the conversation a model's title, unless its title has changed since `expected` was read.
func (s *Store) SetModelTitle(ctx context.Context, scope access.Scope, expected *models.Conversation, title models.Text) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "store a model's title")
	return s.changeTree(ctx, scope, expected.ID, func(_ context.Context, t *lockedTree) error {
		if t.Title == expected.Title && t.TitleSource == expected.TitleSource {
			t.Title, t.TitleSource, t.updated = title, models.TitleModel, true
		}
		return nil
	})
}
