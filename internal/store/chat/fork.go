package chat

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// ForkConversation copies the path from a root to a node into a new conversation. Each node is copied with its
// versions, flags and bookmark. The thinking sessions stay with the original.
func (s *Store) ForkConversation(ctx context.Context, scope access.Scope, input models.ForkConversationInput) (_ *models.Conversation, err error) {
	defer failure.Wrap(&err, "fork a conversation")
	return postgres.CreateIdempotently(ctx, s.db, postgres.Creation[*models.Conversation]{
		Scope: scope, Name: "forkConversation", Input: input, IDs: []*uuid.UUID{input.ID},
		Create: func(hash []byte) (*models.Conversation, error) {
			check := s.limits.Check()
			check.Key("title", input.Title)
			if err := s.checkQuotaIfValid(ctx, scope, check.Err()); err != nil {
				return nil, err
			}
			var copied *models.Conversation
			err := queueIfLocked(ctx, func(lock postgres.Lock) error {
				return s.feed.Write(ctx, scope, func(ctx context.Context, tx *events.Tx) (err error) {
					copied, err = s.fork(ctx, tx, scope, input, hash, lock)
					return err
				})
			})
			return copied, err
		},
		LoadExisting: func(existing postgres.Object) (*models.Conversation, error) {
			return s.Conversation(ctx, scope, existing.ID)
		},
	})
}

func (s *Store) fork(ctx context.Context, tx *events.Tx, scope access.Scope, input models.ForkConversationInput, hash []byte, lock postgres.Lock) (*models.Conversation, error) {
	// The copy refers to the data source, which must be locked before the conversation.
	source := postgres.Select[models.Conversation](tx, scope).Column("data_source_id").
		Where("id = (?)", conversationOf[models.ChatNode](tx, scope, input.NodeID))
	if _, err := tx.ExecContext(ctx, "SELECT FROM data_sources WHERE id = (?) FOR KEY SHARE", source); err != nil {
		return nil, err
	}
	original, _, err := lockWithConversation[models.ChatNode](ctx, tx, scope, input.NodeID, lock)
	if err != nil {
		return nil, err
	}
	if err := postgres.PlanByIndex(ctx, tx); err != nil {
		return nil, err
	}
	path, err := pathIDs(ctx, tx, scope, input.NodeID)
	if err != nil {
		return nil, err
	}
	copies := newIDs(len(path))
	t := &lockedTree{tx: tx, scope: scope, store: s, Conversation: &models.Conversation{
		Owned: models.Owned{ID: models.NewID(input.ID), UserID: scope.Owner()}, DataSourceID: original.DataSourceID, Revision: 1,
		Title: original.Title, TitleSource: original.TitleSource, SystemPrompt: original.SystemPrompt,
		Tags: original.Tags, Metadata: original.Metadata, RequestHash: hash,
		LeafID: &copies[len(copies)-1], PathLength: len(path), NodeCount: len(path), LastSequence: len(path),
	}}
	if input.Title != nil {
		t.Rename(input.Title)
	}
	if err := insertConversation(ctx, tx, t.Conversation); err != nil {
		return nil, err
	}
	if err := t.copyPath(ctx, path, copies); err != nil {
		return nil, err
	}
	// The original's excerpt may come from another branch.
	if err := t.refreshExcerpt(ctx); err != nil {
		return nil, err
	}
	return t.Conversation, updateColumns(ctx, tx, t.Conversation, "title", "title_source")
}

// Copied bookmarks get negative positions, so that they keep the order of the path and come before any that are
// set later. OFFSET 0 keeps the planner to one index look-up for each row, even without statistics.
const copyPathSQL = `
	INSERT INTO chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, position,
		on_world_line, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at)
	SELECT pair.copy, user_id, ?0, external_id, kind, role, lag(pair.copy) OVER (ORDER BY depth), depth, depth + 1, depth + 1,
		true, hidden, pinned, version_count, metadata, CASE WHEN bookmarked_at IS NOT NULL THEN depth - ?1 END,
		bookmark_label, bookmarked_at, created_at
	FROM unnest(?2, ?3) AS pair (original, copy), LATERAL (SELECT * FROM chat_nodes WHERE id = pair.original OFFSET 0) AS node;

	INSERT INTO message_versions (id, user_id, conversation_id, node_id, position, is_current, revision, status, error,
		author, plain_text, parts, metadata, created_at,
		input_tokens, output_tokens, cached_input_tokens, cache_write_tokens, reasoning_tokens, cost, usage_copied)
	SELECT version.copy, user_id, ?0, node.copy, position, is_current, 1, CASE WHEN deadline IS NULL THEN status ELSE 'CANCELLED' END, error,
		author, plain_text, parts, metadata, created_at,
		input_tokens, output_tokens, cached_input_tokens, cache_write_tokens, reasoning_tokens, cost, num_nonnulls(input_tokens, output_tokens, cost) > 0
	FROM unnest(?4, ?5) AS version (original, copy)
	CROSS JOIN LATERAL (SELECT * FROM message_versions WHERE id = version.original OFFSET 0) AS stored
	JOIN unnest(?2, ?3) AS node (original, copy) ON node_id = node.original`

func (t *lockedTree) copyPath(ctx context.Context, path, copies []uuid.UUID) error {
	type sizedVersion struct {
		ID          uuid.UUID
		StoredBytes int
	}
	sized, err := postgres.All[sizedVersion](ctx, postgres.ForEach(t.tx, path, func(node any) *bun.SelectQuery {
		return postgres.Select[models.MessageVersion](t.tx, t.scope).Column("id", "stored_bytes").Where("node_id = ?", node).Order("position")
	}))
	if err != nil {
		return err
	}
	versions, bytes := make([]uuid.UUID, len(sized)), quota.RowBytes*(len(path)+len(sized))
	for i, version := range sized {
		versions[i], bytes = version.ID, bytes+version.StoredBytes
	}
	if err := t.store.quota.Expect(ctx, t.scope, bytes, quota.Creation); err != nil {
		return err
	}
	versionCopies := newIDs(len(versions))
	if _, err := t.tx.ExecContext(ctx, copyPathSQL, t.ID, len(path),
		postgres.IDs(path), postgres.IDs(copies), postgres.IDs(versions), postgres.IDs(versionCopies)); err != nil {
		return err
	}
	return t.copyStreamedText(ctx, versions, versionCopies)
}

// copyStreamedText gives a copy the chunks and results that its original has as rows. Nobody will write to the
// copy of an open version, so copyPathSQL has made it CANCELLED.
func (t *lockedTree) copyStreamedText(ctx context.Context, originals, copies []uuid.UUID) error {
	open, err := readVersions(ctx, t.tx, postgres.Select[models.MessageVersion](t.tx, t.scope).
		Where("id = ANY (?) AND (chunk_count > folded_count OR result_count > folded_results)", postgres.IDs(originals)))
	for _, version := range open {
		if err == nil {
			version.ID = copies[slices.Index(originals, version.ID)]
			err = updateColumns(ctx, t.tx, version, "plain_text", "parts")
		}
	}
	return err
}

func newIDs(count int) []uuid.UUID {
	ids := make([]uuid.UUID, count)
	for i := range ids {
		ids[i] = models.NewID(nil)
	}
	return ids
}
