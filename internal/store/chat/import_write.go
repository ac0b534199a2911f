package chat

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"github.com/thoughtline/thoughtline/internal/platform/access"
	"github.com/thoughtline/thoughtline/internal/platform/failure"
	"github.com/thoughtline/thoughtline/internal/platform/postgres"
	"github.com/thoughtline/thoughtline/internal/store/events"
	"github.com/thoughtline/thoughtline/models"
)

// Importer stores the conversations of one import in bulk. It uses the same rules as the methods that add
// one message at a time, but far fewer statements.
type Importer struct {
	store  *Store
	scope  access.Scope
	dryRun bool
}

// NewImporter starts an import. A dry run takes no locks, and must not call Write.
func (s *Store) NewImporter(scope access.Scope, dryRun bool) *Importer {
	return &Importer{store: s, scope: scope, dryRun: dryRun}
}

// ImportBatch collects the rows of one transaction. Nothing is written until Write.
type ImportBatch struct {
	importer *Importer
	db       bun.IDB
	scope    access.Scope

	newDataSources, changedDataSources []*models.DataSource
	newConversations                   []*models.Conversation
	changedConversations               []changedConversation
	nodes                              []*models.ChatNode
	versions                           []*VersionRecord
	extendedNodes                      []extendedNode
}

type changedConversation struct {
	*models.Conversation
	// leaf, if set, is where the worldLine must end.
	leaf    *models.ChatNode
	repairs Repairs
}

// extendedNode is a stored message that gains versions.
type extendedNode struct {
	id            uuid.UUID
	addedVersions int
	hasNewCurrent bool
}

// NewBatch starts a batch that reads through db, which is the transaction that Write will get.
func (i *Importer) NewBatch(db bun.IDB) *ImportBatch {
	return &ImportBatch{importer: i, db: db, scope: i.scope}
}

// AddDataSource adds a new data source.
func (b *ImportBatch) AddDataSource(source *models.DataSource) {
	b.newDataSources = append(b.newDataSources, source)
}

// UpdateDataSource saves the name and metadata of a stored data source.
func (b *ImportBatch) UpdateDataSource(source *models.DataSource) {
	b.changedDataSources = append(b.changedDataSources, source)
}

// AddNode adds a node under the parent, or as a root if parent is nil. The node starts off the worldLine.
// The caller must have called CheckNodeCount for all the nodes that it adds to the conversation.
func (b *ImportBatch) AddNode(conversation *models.Conversation, node, parent *models.ChatNode) {
	placeUnder(node, parent)
	countNode(conversation, node)
	b.nodes = append(b.nodes, node)
}

// AddVersion adds a version of a new or a stored node.
func (b *ImportBatch) AddVersion(version *VersionRecord) { b.versions = append(b.versions, version) }

// ExtendNode notes that AddVersion has given a stored node more versions, and whether one of them is current.
func (b *ImportBatch) ExtendNode(id uuid.UUID, addedVersions int, hasNewCurrent bool) {
	b.extendedNodes = append(b.extendedNodes, extendedNode{id, addedVersions, hasNewCurrent})
}

// AddConversation adds a new conversation. worldLine lists the added nodes of its active path, from the root.
func (b *ImportBatch) AddConversation(conversation *models.Conversation, worldLine []*models.ChatNode) {
	for _, node := range worldLine {
		extendWorldLine(conversation, node)
	}
	b.newConversations = append(b.newConversations, conversation)
}

// UpdateConversation saves the title, revision and counters of a stored conversation. If leaf is set, the
// worldLine moves to end there. The repairs are made after that.
func (b *ImportBatch) UpdateConversation(conversation *models.Conversation, leaf *models.ChatNode, repairs Repairs) {
	b.changedConversations = append(b.changedConversations, changedConversation{conversation, leaf, repairs})
}

// Write stores the batch. Each conversation gets one event, however many messages it gained. Repairs have
// events of their own.
func (b *ImportBatch) Write(ctx context.Context, tx *events.Tx) (err error) {
	defer failure.Wrap(&err, "store imported conversations")
	if err := postgres.PlanByIndex(ctx, tx); err != nil {
		return err
	}
	for _, step := range []func(context.Context, *events.Tx) error{
		b.writeDataSources, b.insertConversations, b.insertNodes, b.insertVersions, b.insertFeedback, b.updateConversations,
	} {
		if err := step(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

// writeDataSources renames first, because a new data source may take a name that has just become free.
func (b *ImportBatch) writeDataSources(ctx context.Context, tx *events.Tx) error {
	for _, source := range b.changedDataSources {
		if err := updateDataSource(ctx, tx, source); err != nil {
			return err
		}
	}
	for _, source := range b.newDataSources {
		tx.Record(source.Changed())
	}
	return postgres.InsertMany(ctx, tx, b.newDataSources)
}

func (b *ImportBatch) insertConversations(ctx context.Context, tx *events.Tx) error {
	for _, conversation := range b.newConversations {
		tx.Record(conversation.Event(models.EventConversationCreated, conversation.ID))
	}
	return postgres.InsertMany(ctx, tx, b.newConversations)
}

func (b *ImportBatch) insertNodes(ctx context.Context, tx *events.Tx) error {
	return postgres.InsertMany(ctx, tx, b.nodes)
}

func (b *ImportBatch) insertVersions(ctx context.Context, tx *events.Tx) error {
	for _, node := range b.extendedNodes {
		if _, err := tx.ExecContext(ctx, "UPDATE chat_nodes SET version_count = version_count + ? WHERE id = ?", node.addedVersions, node.id); err != nil {
			return err
		}
		if node.hasNewCurrent {
			if err := unsetCurrentVersion(ctx, tx, node.id); err != nil {
				return err
			}
		}
	}
	return postgres.InsertMany(ctx, tx, b.versions, "chunk_count", "folded_count", "result_count", "folded_results", "run", "reopened_revision")
}

func (b *ImportBatch) insertFeedback(ctx context.Context, tx *events.Tx) error {
	var rows []*models.Feedback
	for _, version := range b.versions {
		if version.Feedback != nil {
			rows = append(rows, version.Feedback)
		}
	}
	if len(rows) == 0 {
		return nil
	}
	records := postgres.RecordsOf(tx.Tx, rows)
	return postgres.Prepared(tx.Tx, tx.NewRaw("INSERT INTO feedback (?) ?", records.Columns(), records)).Scan(ctx)
}

func (b *ImportBatch) updateConversations(ctx context.Context, tx *events.Tx) error {
	for _, changed := range b.changedConversations {
		// The import has already chosen the new revision, and saving a lockedTree adds one.
		conversation := *changed.Conversation
		conversation.Revision--
		t := &lockedTree{Conversation: &conversation, tx: tx, scope: b.scope, store: b.importer.store, updated: true}
		if changed.leaf != nil {
			path, err := pathEndingAt(ctx, tx, b.scope, changed.leaf)
			if err != nil {
				return err
			}
			if err := t.moveWorldLine(ctx, path); err != nil {
				return err
			}
			t.LeafID = &changed.leaf.ID
		}
		if err := t.repair(ctx, changed.repairs); err != nil {
			return err
		}
		if err := t.save(ctx); err != nil {
			return err
		}
	}
	return nil
}
