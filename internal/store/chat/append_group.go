package chat

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/internal/store/quota"
	"github.com/thoughtline/thoughtline/models"
)

// pendingAppend is a node that waits to be appended in a transaction with others.
type pendingAppend struct {
	scope        access.Scope
	node         newNode
	expectedLeaf models.Optional[*uuid.UUID]

	// Neither outcome is set if the user has no such conversation, or if it was locked.
	stored  *models.ChatNode
	refusal error
}

// appendInGroup appends the node together with those that arrive at about the same time. If it returns neither a
// node nor an error, nothing is stored, and the node must go alone.
func (s *Store) appendInGroup(ctx context.Context, pending *pendingAppend) (stored *models.ChatNode, err error) {
	bytes := s.storedBytes(pending.node)
	err = s.quota.Spend(ctx, pending.scope, bytes, func() error {
		if grouped, err := s.appends.Commit(ctx, pending.scope, pending, bytes); !grouped || err != nil {
			return err
		}
		stored = pending.stored
		return pending.refusal
	})
	return stored, err
}

// storedBytes measures JSON as Postgres stores it, with its numbers written out.
func (s *Store) storedBytes(node newNode) int {
	bytes := quota.RowBytes + len(node.Metadata)
	if version := node.version; version != nil {
		check := s.limits.Check()
		bytes += quota.RowBytes + len(models.Deref(version.PlainText)) + check.JSON("metadata", &version.Metadata)
		if version.StoredParts != nil {
			// Parts that cannot be encoded fail when they are stored.
			parts, _ := models.EncodeJSON(version.StoredParts)
			bytes += check.JSON("parts", &parts)
		}
	}
	return bytes
}

func (s *Store) commitAppends(ctx context.Context, group []*pendingAppend) error {
	return s.feed.WriteForManyUsers(ctx, func(ctx context.Context, tx *events.Tx) error {
		trees, err := s.lockFreeTrees(ctx, tx, group)
		if err != nil {
			return err
		}
		return s.appendAll(ctx, tx, trees, group)
	})
}

// treeKey includes the owner, so that an append reaches only its own user's conversation.
type treeKey struct{ conversation, owner uuid.UUID }

func (p *pendingAppend) treeKey() treeKey { return treeKey{p.node.ConversationID, p.scope.Owner()} }

// growingTree is a locked conversation with only the columns that an append needs.
type growingTree struct {
	lockedTree
	// now is the database's time once it had the lock.
	now   time.Time
	grown bool
}

// A locking read returns each conversation as it is once locked. IS TRUE keeps the planner from searching all of a
// user's conversations for one id.
//
// The settings last for the transaction. It gives up on any other lock, so that no append waits for an unrelated one,
// and its plans are made once, and keep to index look-ups whatever size the tables had when they were made.
const lockFreeTreesSQL = `
SELECT conversation.*, clock_timestamp() AS now
FROM set_config('lock_timeout', '50ms', true) AS locks, set_config('jit', 'off', true) AS compiling,
	set_config('enable_seqscan', 'off', true) AS scans, set_config('enable_hashjoin', 'off', true) AS hashes,
	set_config('enable_mergejoin', 'off', true) AS merges, set_config('plan_cache_mode', 'force_generic_plan', true) AS plans,
	unnest(?, ?) AS wanted (id, owner), LATERAL (
		SELECT id, user_id, data_source_id, revision, title, title_source, leaf_id, path_length, node_count, last_sequence
		FROM conversations WHERE id = wanted.id AND (user_id = wanted.owner) IS TRUE FOR NO KEY UPDATE SKIP LOCKED
	) AS conversation`

// lockFreeTrees locks the group's conversations, and leaves out those that another transaction has locked.
func (s *Store) lockFreeTrees(ctx context.Context, tx *events.Tx, group []*pendingAppend) (map[treeKey]*growingTree, error) {
	ids, owners := make(postgres.IDs, len(group)), make(postgres.IDs, len(group))
	for i, pending := range group {
		ids[i], owners[i] = pending.node.ConversationID, pending.scope.Owner()
	}
	type lockedRow struct {
		models.Conversation
		Now time.Time
	}
	rows, err := postgres.All[*lockedRow](ctx, postgres.Prepared(tx.Tx, tx.NewRaw(lockFreeTreesSQL, ids, owners)))
	trees := make(map[treeKey]*growingTree, len(rows))
	for _, row := range rows {
		trees[treeKey{row.ID, row.UserID}] = &growingTree{
			lockedTree: lockedTree{Conversation: &row.Conversation, tx: tx, scope: access.OnBehalfOf(row.UserID), store: s}, now: row.Now,
		}
	}
	return trees, err
}

// appendAll appends the nodes in their order, any number to each tree, and sets each one's outcome.
func (s *Store) appendAll(ctx context.Context, tx *events.Tx, trees map[treeKey]*growingTree, group []*pendingAppend) error {
	var conversations []*models.Conversation
	var nodes []*models.ChatNode
	var versions []*models.MessageVersion
	for _, pending := range group {
		pending.stored, pending.refusal = nil, nil
		tree := trees[pending.treeKey()]
		if tree == nil {
			continue
		}
		// The original stays as it was, in case the transaction fails and the node goes alone.
		node, before := pending.node.clone(), *tree.Conversation
		if pending.refusal = tree.add(node, pending.expectedLeaf); pending.refusal != nil {
			continue
		}
		if err := tree.reportNewExcerpt(ctx, &before); err != nil {
			return err
		}
		tree.endChange()
		if !tree.grown {
			tree.grown, conversations = true, append(conversations, tree.Conversation)
		}
		pending.stored, nodes = node.ChatNode, append(nodes, node.ChatNode)
		if node.version != nil {
			versions = append(versions, node.version)
		}
	}
	if len(nodes) == 0 {
		return nil
	}
	return s.storeAppended(ctx, tx.Tx, conversations, nodes, versions)
}

// add is appendToWorldLine without its statements. A refusal leaves the tree as it was.
func (t *growingTree) add(node newNode, expectedLeaf models.Optional[*uuid.UUID]) error {
	if err := t.checkLeaf(expectedLeaf); err != nil {
		return err
	}
	if err := t.admitNode(node); err != nil {
		return err
	}
	t.placeAtEnd(node)
	node.CreatedAt, t.LastActivityAt = t.now, t.now
	t.now = t.now.Add(time.Microsecond)
	if node.version != nil {
		node.version.CreatedAt = node.CreatedAt
		t.titleIfUntitled(node.ChatNode, node.version)
	}
	return nil
}

var storeAppendedSQL = `
WITH nodes AS (
	INSERT INTO chat_nodes (?0) ?1
), versions AS (
	INSERT INTO message_versions (?2, deadline) SELECT *, CASE WHEN status = 'STREAMING' THEN ?4 END FROM (?3) AS version
)
UPDATE conversations SET (` + strings.Join(treeColumns, ", ") + `) = (grown.` + strings.Join(treeColumns, ", grown.") + `)
FROM (?5) AS grown WHERE conversations.id = grown.id`

func (s *Store) storeAppended(ctx context.Context, tx bun.Tx, conversations []*models.Conversation, nodes []*models.ChatNode, versions []*models.MessageVersion) error {
	for _, version := range versions {
		s.price(version)
	}
	if err := recordNewUsage(ctx, tx, versions...); err != nil {
		return err
	}
	nodeRows, versionRows := postgres.RecordsOf(tx, nodes), postgres.RecordsOf(tx, versions)
	return postgres.Prepared(tx, tx.NewRaw(storeAppendedSQL,
		nodeRows.Columns(), nodeRows, versionRows.Columns(), versionRows, s.deadline(&models.MessageVersion{Status: models.VersionStreaming}),
		postgres.RecordsOf(tx, conversations, append([]string{"id"}, treeColumns...)...),
	)).Scan(ctx)
}
